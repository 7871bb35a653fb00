"""The French lists and grammar."""

import pytest

from bot.chat.messages.copies import quote
from bot.engine import Honeycomb, wordlists
from bot.game.chatter import is_small_talk, may_be_chat
from bot.game.sorting import Sort, sort_message
from bot.game.spoilers import Spoilers
from bot.game.typed import SPOILER
from bot.languages.fr import LANGUAGE as FRENCH
from tests.languages.tiers import tier


def folded(text: str) -> list[str]:
    return FRENCH.alphabet.fold(text).split()


@pytest.mark.parametrize(
    ("expected", "text"),
    [
        ("required", "maison cœur garçon manger été marché retraite plante souris heureux oignon"),
        ("bonus", "maisons mangeons heureuse chevaux étant ouais septante pantoute"),
        ("bonus", "ognon nénufar portemonnaie weekend ruissèle assoir"),  # the spellings of 1990
        ("bonus", "fous violons bandes fions"),  # which are forms of crude verbs too
        ("crude", "merde putain chiaient couilles tabarnak teub viol"),
        ("blocked", "bougnoules nègre youpine tarlouze enculaient"),
        ("refused", "marseille nicolas sncf janv with jusqu"),
    ],
)
def test_tiers(expected: str, text: str) -> None:
    assert {word: tier(word, FRENCH) for word in text.split()} == dict.fromkeys(text.split(), expected)


def test_words_are_shown_in_their_commonest_spelling() -> None:
    spellings = ["côté", "tâche", "pêche", "élève", "forêt", "cœur", "garçon", "noël", "des", "retraite"]
    assert [wordlists.spelled(FRENCH.alphabet.fold(each), FRENCH) for each in spellings] == spellings


@pytest.mark.parametrize(
    ("expected", "text"),
    [
        (True, "chats bateaux chevaux travaux bijoux cheveux grandes opéras balais"),
        (False, "souris tapis prix heureux fois dans parlais mangeras parlions vends"),
    ],
)
def test_plurals(expected: bool, text: str) -> None:
    accepted = wordlists.accepted(FRENCH)
    assert [word for word in folded(text) if accepted.is_plural(word) != expected] == []


@pytest.mark.parametrize(
    ("answer", "held_back", "free"),
    [
        ("chanter", "chante chantées chantions chanteraient rechanter", "chance"),
        ("finir", "finie finissons finira", "finance"),
        ("vendre", "vends vendu vendrait revendre", "venir"),
        ("manger", "mangeons mangeait", "manche"),
        ("jeter", "jette jetteront", "jeune"),
        ("payer", "paie paieront", "paix"),
        ("tuer", "tuait tuées", "tuile"),
        ("cheval", "chevaux", "cheveu"),
        ("acteur", "actrices", "actuel"),
        ("doux", "douce", "douze"),
    ],
)
def test_forms_of_an_answer_are_held_back(answer: str, held_back: str, free: str) -> None:
    spoilers = Spoilers([answer], FRENCH)
    assert [word for word in folded(f"{held_back} {free}") if word in spoilers] == folded(held_back)


def test_small_talk() -> None:
    assert all(is_small_talk(word, FRENCH) for word in folded("salut désolé merciii mdrrr héhéhé ouiii lol"))
    assert not any(is_small_talk(word, FRENCH) for word in folded("maison salue mercerie vraiment"))
    assert may_be_chat("vraiment", FRENCH, is_alone=True)
    assert may_be_chat("dans", FRENCH, is_alone=False)
    assert not may_be_chat("dans", FRENCH, is_alone=True)


@pytest.mark.parametrize(
    ("typed", "sort", "words"),
    [
        ("l'escroc", Sort.REMARK, ["escroc"]),
        ("c’est l’écouteur", Sort.REMARK, ["ecouteur"]),
        ("t'es sûr", Sort.CHAT, []),
    ],
)
def test_an_answer_after_an_apostrophe_scores_and_is_copied(typed, sort, words):
    result = sort_message(typed, Honeycomb("e", "courts", FRENCH))
    assert (result.sort, list(result.words)) == (sort, words)
    assert not any(
        word in FRENCH.alphabet.fold(SPOILER.sub("", quote(typed, result.secrets, FRENCH))) for word in words
    )


def test_a_set_phrase_with_an_apostrophe_is_chat():
    assert sort_message("d'accord", Honeycomb("a", "cdeort", FRENCH)).sort is Sort.CHAT
