import re
from datetime import date, timedelta
from itertools import combinations, pairwise
from pathlib import Path

import pytest

from bot.engine import wordlists
from bot.engine.selection import SIZE_BANDS, pick_honeycomb
from scripts import build_words

DATA = Path(build_words.ROOT, "bot", "data")
TIER_FILES = ["required", "required-us", "required-uk", "bonus", "blocked"]


def words(name):
    return set((DATA / f"{name}.txt").read_text("ascii").split())


@pytest.mark.parametrize("name", [*TIER_FILES, "familiar"])
def test_a_list_is_sorted_lowercase_words_one_a_line(name):
    text = (DATA / f"{name}.txt").read_bytes().decode("ascii")
    assert re.fullmatch(r"([a-z]{3,}\n)+", text)
    assert text.split() == sorted(set(text.split()))


def test_a_word_has_one_tier():
    for first, second in combinations(map(words, TIER_FILES), 2):
        assert not first & second


def test_familiar_words_are_required_and_can_headline():
    assert words("familiar") <= words("required") | words("required-us") | words("required-uk")
    assert all(map(build_words.can_headline, words("familiar")))


@pytest.mark.parametrize(
    ("name", "examples"),
    [
        ("required", "darn award arid drawing ward draw game amalgam going noting address dress redress"),
        ("required", "emoji selfie podcast podcasts ramen kimchi admin tech upload uploaded"),
        ("required-us", "color center traveled realize sanitizer"),
        ("required-uk", "colour centre travelled realise sanitiser"),
        ("bonus", "aardwolf hath eviler inhere gochujang doomscrolling"),
        ("blocked", "nigger niggers faggot kike wetbacks fuck fucking motherfuckers shitty cunts"),
        ("blocked", "fuckwit towelhead shemale"),
        ("familiar", "drawing education nightgown chocolate"),
    ],
)
def test_examples_are_in_their_list(name, examples):
    assert set(examples.split()) - words(name) == set()


def test_a_crude_word_with_an_everyday_sense_scores_but_is_never_required():
    assert {"ass", "bitch", "chink", "cock", "dike", "pussy", "tit"} <= words("bonus")


def test_innocent_words_that_contain_a_blocked_one_are_required():
    assert {"raccoon", "spice", "homogeneous", "swanky", "shiitake", "cumin"} <= words("required")


def test_grim_words_are_required_but_never_the_days_pangram():
    grim = {"abortion", "genocide", "holocaust", "homicide", "murdering", "slaughter", "terrorism"}
    assert all(map(build_words.can_headline, grim))
    assert grim <= words("required") - words("familiar")


def test_scowls_notice_is_shipped():
    assert "Kevin Atkinson" in (DATA / "LICENSE-SCOWL.txt").read_text("utf-8")


@pytest.mark.parametrize("spelling", ["us", "uk"])
@pytest.mark.parametrize("size", SIZE_BANDS)
def test_there_are_puzzles_for_a_year_that_keeps_every_rule(size, spelling):
    history = {}
    fewest, most = SIZE_BANDS[size]
    for offset in range(366):
        day = date(2030, 1, 1) + timedelta(offset)
        puzzle = pick_honeycomb("a year", day, history, size=size, spelling=spelling)
        history[day] = puzzle.center + puzzle.outer
        assert fewest <= len(puzzle.solve(wordlists.required(spelling))) <= most
    letter_sets = [frozenset(letters) for letters in history.values()]
    suffix_days = [
        day for day, letters in enumerate(letter_sets) if letters >= set("ing") or letters >= set("ed")
    ]
    assert len(set(letter_sets)) == 366
    assert all(len(first & second) <= 5 for first, second in pairwise(letter_sets))
    assert all(second - first >= 4 for first, second in pairwise(suffix_days))
