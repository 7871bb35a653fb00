"""A year of picks, as an editor would check it."""

import statistics
from functools import cache

import pytest

from bot.engine import Honeycomb, wordlists
from bot.engine.selection import pick_honeycomb
from bot.game.kinds import HONEYCOMB, KINDS
from bot.game.puzzle import Puzzle
from bot.languages import ENGLISH
from scripts.measure_picks import MONDAY, inflected_pangram_days, least_climb, most_tired_word, picks


@cache
def classic_year():
    return picks(HONEYCOMB, "classic", "us", "an editor")


@pytest.mark.parametrize(("size", "spelling"), [("small", "uk"), ("classic", "us"), ("large", "uk")])
@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
@pytest.mark.exhaustive
def test_every_week_climbs_and_few_pangrams_are_inflected(kind, size, spelling):
    year = picks(kind, size, spelling, "every size")
    assert least_climb(year) >= 2
    assert inflected_pangram_days(year) <= 18
    assert len({frozenset(each.letters) for each in year}) == 365


def test_saturdays_words_are_less_known_than_mondays_and_not_just_more():
    mondays, saturdays = classic_year()[::7], classic_year()[5::7]
    assert ({each.difficulty for each in mondays}, {each.difficulty for each in saturdays}) == ({1}, {5})
    rarities = [
        [statistics.mean(map(wordlists.rarity, each.required)) for each in some]
        for some in (mondays, saturdays)
    ]
    assert all(monday < saturday for monday, saturday in zip(*rarities, strict=False))
    assert max(len(each.required) for each in mondays) > min(len(each.required) for each in saturdays)


def test_rare_centers_turn_up_and_no_short_word_wears_out():
    centers = [each.center for each in classic_year()]
    assert "z" in centers
    assert 20 <= sum(center in "kvwy" for center in centers) <= 80
    assert most_tired_word(classic_year())[0] <= 5


def test_a_pick_can_be_asked_for_a_difficulty_on_any_day():
    for level in range(1, 6):
        assert Puzzle.of(pick_honeycomb("seed", MONDAY, {}, difficulties=[level]), "us").difficulty == level


def test_any_letters_have_a_difficulty():
    assert Puzzle.of(Honeycomb("d", "aginrw"), "us").difficulty == 1
    assert Puzzle.of(Honeycomb("j", "kmvxzb"), "us").difficulty == 1  # no word at all


def test_nearly_all_required_words_have_a_rarity_of_their_own():
    known, required = (
        wordlists._rarities(ENGLISH, "rarity").keys(),
        wordlists.required_set("us") | wordlists.required_set("uk"),
    )
    assert len(required - known) < 200, "run scripts.build_rarity"
    assert wordlists.rarity("room") < wordlists.rarity("taunt") < wordlists.rarity("probity")
