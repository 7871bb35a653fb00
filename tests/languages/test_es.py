"""Spanish: its shipped lists, word forms and small talk."""

import pytest

from bot.engine import wordlists
from bot.game.chatter import is_small_talk, may_be_chat
from bot.game.spoilers import Spoilers
from bot.languages.es import LANGUAGE as SPANISH
from tests.languages.tiers import tier

fold = SPANISH.alphabet.fold


@pytest.mark.parametrize(
    ("expected", "words"),
    [
        ("required", "casa niño año cantar árbol hija vida jamás anillo pollo vergüenza"),
        ("bonus", "casas buena cantamos tuviera perrito buenísimo chévere pibe guay selfi"),
        ("bonus", "dime hacerlo déjame dámelo vámonos tenés vení decime hacelo sentate"),
        ("crude", "culo culitos coger cogió concha pendejas boludo suicidio"),
        ("blocked", "puta maricón maricones sudaca joto jodiendo"),
        ("refused", "madrid carlos lópez john the etc dpto"),
    ],
)
def test_words_are_in_their_tiers(expected: str, words: str) -> None:
    assert {word: tier(word, SPANISH) for word in words.split()} == dict.fromkeys(words.split(), expected)


@pytest.mark.parametrize("spelled", ["canción", "pingüino", "año", "ano", "déjame", "tenés", "música"])
def test_a_word_is_shown_as_it_is_spelled(spelled: str) -> None:
    assert wordlists.spelled(fold(spelled), SPANISH) == spelled


def test_plurals_are_told_from_words_that_look_like_them() -> None:
    plurals, others = (
        "casas luces leones canciones rubíes robots rojas",
        "lunes crisis país jamás tienes cantabas",
    )
    words = fold(f"{plurals} {others}").split()
    assert list(filter(wordlists.accepted(SPANISH).is_plural, words)) == fold(plurals).split()


@pytest.mark.parametrize(
    ("answer", "forms", "unrelated"),
    [
        ("cantar", "cantamos cantaría cantándola", "cantina"),
        ("gato", "gatos gata gatito", "gastar"),
        ("lapiz", "lápices", "lápida"),
        ("tocar", "toqué retocado", "tocino"),
        ("pensar", "pienso piénsalo", "península"),
        ("poner", "pongo pondré", "ponche"),
        ("usar", "usamos usaba", "usted"),
    ],
)
def test_an_answers_forms_are_held_back(answer: str, forms: str, unrelated: str) -> None:
    spoilers = Spoilers([answer], SPANISH)
    assert [form for form in forms.split() if fold(form) not in spoilers] == []
    assert fold(unrelated) not in spoilers


@pytest.mark.parametrize(
    "word", ["hola", "holaaa", "gracias", "órale", "nooo", "jajaja", "jsjsjs", "xddd", "lol"]
)
def test_small_talk(word: str) -> None:
    assert is_small_talk(fold(word), SPANISH)


@pytest.mark.parametrize("word", ["casa", "jaula", "ajedrez", "valle", "olla"])
def test_an_ordinary_word_is_no_chat(word: str) -> None:
    assert not may_be_chat(word, SPANISH, is_alone=False)
