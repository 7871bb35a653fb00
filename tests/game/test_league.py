"""The league's rules, apart from any database."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine import Honeycomb
from bot.errors import InputError
from bot.game import divisions
from bot.game.badges import BADGES, Day, DayInBrief, earned_on, earned_over
from bot.game.goal import next_goal
from bot.game.misses import most_missed
from bot.game.par import WHOLE, Par, par_of
from bot.game.periods import before, holding
from bot.game.puzzle import Puzzle
from bot.game.ranks import GENIUS, QUEEN_BEE
from bot.game.seasons import parse_teams

PUZZLE = Puzzle.of(Honeycomb("d", "aginrw"), "us")
WORDS = sorted(PUZZLE.required)


def test_five_days_in_seven_count_rounded_up():
    months = [
        holding("month", date(year, month, 9)) for year, month in [(2027, 2), (2028, 2), (2027, 4), (2027, 5)]
    ]
    assert [each.counted for each in months] == [20, 21, 22, 23]
    assert before("week", date(2027, 1, 4))[1:] == (date(2026, 12, 28), date(2027, 1, 3), 5)


def test_par_is_the_median_of_three_days_or_more():
    assert [par_of(shares) for shares in ([], [1, 9], [1, 9, 2], [10, 20, 40, 900])] == [None, None, 2, 30]


@settings(derandomize=True)
@given(st.integers(0, WHOLE - 1), st.integers(1, 2000))
def test_one_point_more_than_par_beats_it(share, total):
    par = Par(share, total)
    assert (par.is_beaten_by(par.points), par.is_beaten_by(par.points + 1)) == (False, True)


def test_bonus_points_do_not_beat_a_par_of_the_whole_puzzle():
    assert (Par(WHOLE, 100).points, Par(WHOLE, 100).is_beaten_by(150)) == (100, False)


def test_divisions_have_about_ten_players():
    assert (divisions.how_many(20), divisions.how_many(21), divisions.how_many(300)) == (0, 2, 30)
    for players in range(21, 2000):
        assert 8 <= players / divisions.how_many(players) <= divisions.LARGEST


@pytest.mark.parametrize(
    ("finders", "turnout", "goal"),
    [
        ([0, 22, 22], 22, None),
        ([1, 1, 2], 2, None),
        ([1, 1, 4], 4, (2, 2, 1, 0.75)),
        ([1, 3, 9], 22, (6, 2, 1, 0.75)),
        ([1, 6, 22], 22, (11, 2, 1, 17 / 22)),
        ([1, 11, 22], 22, (11, 2, 2, 1)),
    ],
)
def test_the_goal_goes_on_to_a_quarter_and_then_half_of_the_turnout(finders, turnout, goal):
    assert next_goal(finders, turnout) == goal


@pytest.mark.parametrize(
    "typed",
    [
        "Red Ants,Blue",
        " Red  Ants , Blue, ",
        "Red Ants; Blue",
        "Red Ants vs. Blue",
        "Red Ants and Blue",
        "Red Ants/Blue",
    ],
)
def test_teams_as_people_type_them(typed):
    assert parse_teams(typed) == ("Red Ants", "Blue")


def test_teams_by_their_number():
    assert [len(parse_teams(typed)) for typed in ("", "none", "yes", "3", "8 teams")] == [0, 0, 2, 3, 8]
    assert (
        parse_teams("Red, Blue and Green") == parse_teams("Red, Blue, and Green") == ("Red", "Blue", "Green")
    )
    assert parse_teams("Salt and Pepper, Oil") == ("Salt and Pepper", "Oil")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Red Blue", "commas"),
        ("1", "2 to 8"),
        ("9", "2 to 8"),
        ("red, RED", "of its own"),
        ("a," + "b" * 33, "32"),
    ],
)
def test_teams_that_are_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_teams(typed)


BONUS_PANGRAM = min(filter(PUZZLE.is_pangram, PUZZLE.bonus))
LONG_FIRST = sorted(WORDS, key=len, reverse=True)


@pytest.mark.parametrize(
    ("badge", "earns", "misses"),
    [
        ("pangram", (["darn", "drawing"],), (["darn"],)),
        ("opening", (["drawing", "darn"],), (["darn", "drawing"],)),
        ("bonus-pangram", ([BONUS_PANGRAM],), (["drawing"],)),
        ("every-pangram", (sorted(PUZZLE.pangrams),), (["drawing"],)),
        ("bingo", (WORDS,), ([word for word in WORDS if word[0] != "n"],)),
        ("long-word", (["a" * 10],), (["a" * 9],)),
        ("collector", (sorted(PUZZLE.bonus)[:10],), (sorted(PUZZLE.bonus)[:9] + WORDS,)),
        ("genius", (WORDS, GENIUS), (WORDS, GENIUS - 1)),
        ("long-genius", (LONG_FIRST, GENIUS), (LONG_FIRST[::-1], GENIUS)),
        ("queen-bee", (WORDS, QUEEN_BEE, 3), (WORDS, GENIUS)),
        ("unaided", (WORDS, QUEEN_BEE), (WORDS, QUEEN_BEE, 1)),
    ],
)
def test_badges_of_one_day(badge, earns, misses):
    def earned(words, rank=0, clues=0):
        return earned_on([Day(PUZZLE, words, rank, clues)])

    assert badge in earned(*earns) - earned(*misses)


def test_badges_over_time():
    def days(numbers, beat_par=False):
        return [DayInBrief(number, GENIUS, beat_par) for number in numbers]

    assert earned_over(days([1, 2, 3, 4, 5, 6, 8]), 6) == set()
    assert earned_over(days(range(3, 10)), 7) == {"genius-week", "streak-7"}
    assert earned_over(days([1, 2], True) + days([3]) + days([5, 7, 9, 11], True), 3) == set()
    assert earned_over(days([1, 3, 5, 7, 9], True), 1) == {"rising"}
    assert earned_over(days(range(0, 200, 2)), 30) == {"streak-7", "streak-30", "hundred"}
    assert all(badge.name == name for name, badge in BADGES.items())


def test_the_kind_that_is_missed_most_comes_first():
    found = [word for word in WORDS if not word.endswith("ing")]
    missed = len(WORDS) - len(found)
    kinds = most_missed([(PUZZLE, found)])
    assert kinds[0] == ("Words in -ING", missed, missed)
    assert "Four-letter words" not in [each.kind for each in kinds]
    assert most_missed([(PUZZLE, WORDS)]) == most_missed([]) == []
