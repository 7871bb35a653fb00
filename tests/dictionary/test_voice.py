import re

import pytest

from bot.dictionary import clue, is_plain, senses, trimming
from bot.dictionary.trimming import with_fitting_articles
from bot.dictionary.vocabulary import PATH
from bot.engine import wordlists
from scripts.dictionary_parts import vocabulary
from scripts.measure_dictionary import clues_by_word, fault_shares, faults, year_of_answers


@pytest.mark.parametrize(("puzzle", "spelling"), [("honeycomb", "us"), ("wheel", "uk")])
def test_few_clues_have_a_blank_or_are_long_and_none_has_a_rare_word(puzzle, spelling):
    shares = fault_shares(clues_by_word(year_of_answers(puzzle, spelling, "voice", days=90)))
    assert max(shares["Blank"]) <= 1
    assert max(shares["Long"]) <= 3
    assert shares["Rare word"] == (0, 0)


def test_each_fault_is_seen():
    assert faults("The part that a dog wags") == (False, False, False)
    assert faults("To ___ public opinion") == (True, False, False)
    assert faults("A " + "very " * 14 + "long one") == (False, True, False)
    assert faults("A gallinaceous bird") == (False, False, True)


@pytest.mark.parametrize(
    ("word", "told"),
    [
        ("agitate", "stir up"),
        ("fowl", "bird"),
        ("wall", "room"),
        ("nettle", "stings"),
        ("tenement", "apartment"),
    ],
)
def test_a_clue_is_plain(word, told):
    assert told in clue(word)
    assert not any(faults(clue(word)))


@pytest.mark.parametrize("word", ["gallinaceous", "Urticaceae", "genus", "deciduous", "Zaire", "appendage"])
def test_latin_technical_words_and_little_known_names_are_not_plain(word):
    assert not is_plain(word)


def test_a_clue_word_is_required_or_listed_and_is_not_technical():
    words = set(PATH.read_text("ascii").split())
    assert words - wordlists.required_set("us") - wordlists.required_set("uk") <= vocabulary.listed(
        vocabulary.PLAIN
    )
    assert not words & vocabulary.listed(vocabulary.TECHNICAL)


def test_even_a_bonus_words_clue_has_no_rare_word():
    clues = list(filter(None, map(clue, sorted(wordlists.accepted())[::500])))
    assert len(clues) > 100
    assert [text for text in clues if not all(map(is_plain, re.findall(r"\b[A-Za-z]+", text)))] == []


def test_our_second_wording_is_used_before_a_blank():
    assert clue("wall", ["room"]) == "A barrier of bricks"


def test_a_blank_is_used_before_an_obscure_sense():
    assert "money" not in clue("kale", ["green", "cabbage", "leafy"])


@pytest.mark.parametrize(
    ("clause", "shorter"),
    [
        ("a tall pillar, as in a temple", ["a tall pillar"]),
        ("a small boat especially for racing", ["a small boat"]),
        ("a tool used especially for digging", []),
        ("a piece of wood for a fence", []),
    ],
)
def test_only_a_detail_is_cut_off(clause, shorter):
    assert list(trimming.without_details(clause)) == shorter


@pytest.mark.parametrize(
    ("clause", "shorter"),
    [
        ("a cup or bowl", "a bowl"),
        ("a cup or urn", "an urn"),
        ("a mug or a cup", "a mug"),
        ("hold or cup the hands", "hold or cup the hands"),
    ],
)
def test_a_barred_choice_is_dropped_where_the_rest_stands(clause, shorter):
    assert trimming.without_barred_choice(clause, lambda word: word == "cup") == shorter


def test_a_word_that_only_looks_like_a_form_has_its_own_meaning():
    for word in ("bother", "butcher", "owner", "fiver", "topper"):
        assert not [sense for sense in senses(word) if "comparative" in sense.text], word
    assert "of singe" in senses("singed")[0].text


def test_a_second_wording_is_not_shown_beside_the_first():
    assert clue("loon").count("diving") == senses("loon")[0].text.count("diving") == 1


def test_only_the_article_before_a_changed_word_is_changed():
    assert with_fitting_articles("an heir to a item", "an heir to a thing") == "an heir to an item"
