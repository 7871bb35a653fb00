"""The German lists and grammar."""

import pytest

from bot.engine import Honeycomb, wordlists
from bot.game.chatter import is_small_talk, may_be_chat
from bot.game.puzzle import Puzzle
from bot.game.spoilers import Spoilers
from bot.languages.de import LANGUAGE as GERMAN
from tests.languages.tiers import tier


@pytest.mark.parametrize(
    ("expected", "words"),
    [
        ("required", "Haus Käse Straße lachen schön aber weil Hund Ameise spannend"),
        ("bonus", "Häuser gelacht schönste anzurufen komplette Haaren Tages Albums Sandwichs Vögel"),
        ("refused", "Berlin Matthias Deutschland Einstein Microsoft bzw the fuer"),
        ("crude", "Arsch Ärsche Scheiße verarscht Endlösung Selbstmord Piefke"),
        ("blocked", "Neger Negerküsse Kanaken Tschusch Tschingg Judensau Schwuchteln gefickt"),
    ],
)
def test_words_have_their_tier(expected: str, words: str) -> None:
    assert {word: tier(word, GERMAN) for word in words.split()} == dict.fromkeys(words.split(), expected)


def test_words_are_shown_in_todays_spelling() -> None:
    words = "Straße Fluss dass muss süß gießen aussehen größte Masse Café aber ich ist nein für Häuser"
    assert [wordlists.spelled(GERMAN.alphabet.fold(word), GERMAN) for word in words.split()] == words.split()


@pytest.mark.parametrize(
    ("expected", "words"),
    [
        (True, "hunde frauen kinder häuser bäume väter äpfel autos hotels museen ärztinnen kindern"),
        (False, "hund lehrer kuchen messer lachen sagte gute schönen tages lehrers hause"),
    ],
)
def test_only_nouns_are_plurals(expected: bool, words: str) -> None:
    assert [word for word in words.split() if wordlists.accepted(GERMAN).is_plural(word) != expected] == []


@pytest.mark.parametrize(
    ("answer", "forms", "others"),
    [
        ("haus", "häuser häuschen hauses haustür", "hauch"),
        ("lachen", "lacht gelacht lachtest ausgelacht auszulachen", "flach"),
        ("anrufen", "angerufen anzurufen anruft", "anrede"),
        ("dunkel", "dunkle dunkleren", "dünkt"),
        ("sonne", "sonnen sonnig sonnenhut", "sonst"),
        ("arzt", "ärzte ärztinnen", "schwarz"),
        ("museum", "museen", "musik"),
    ],
)
def test_forms_of_an_answer_are_held_back(answer: str, forms: str, others: str) -> None:
    spoilers = Spoilers([answer], GERMAN)
    assert [word for word in f"{forms} {others}".split() if word in spoilers] == forms.split()


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("kaese", {"käse"}),
        ("tuerhueter", {"türhueter", "tuerhüter", "türhüter"}),
        ("haus", set()),
    ],
)
def test_typed_pairs_may_be_umlauts(typed: str, readings: set[str]) -> None:
    assert set(GERMAN.other_readings(typed)) == readings


def test_a_word_that_is_spelled_with_such_a_pair_is_read_as_itself() -> None:
    assert Puzzle.of(Honeycomb("l", "equtnü", GERMAN), "us").read("Quelle") == "quelle"


def test_a_word_has_few_readings_however_long() -> None:
    assert len(list(GERMAN.other_readings("ae" * 50))) == 7


def test_small_talk_is_told_from_guesses() -> None:
    talk, guesses = "hallo moin servus grüezi tschüss daaanke neiiin jaaaa hahaha hihi lol", "haus hohe halle"
    assert [word for word in f"{talk} {guesses}".split() if is_small_talk(word, GERMAN)] == talk.split()
    assert may_be_chat("vielleicht", GERMAN, is_alone=True)
    assert may_be_chat("eine", GERMAN, is_alone=False)
    assert not may_be_chat("eine", GERMAN, is_alone=True)
