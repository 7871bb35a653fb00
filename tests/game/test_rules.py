"""Verdicts, ranks and hints."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine import Honeycomb, Wheel, wordlists
from bot.game.hints import hints_for
from bot.game.kinds import HONEYCOMB
from bot.game.puzzle import Puzzle
from bot.game.ranks import RANKS, Progress, thresholds
from bot.game.rounds import Find
from bot.game.verdicts import HouseWords, Verdict, judge

PUZZLE = Puzzle.of(Honeycomb("d", "aginrw"), "us")


def progress(words, puzzle=PUZZLE):
    return Progress.of(puzzle, [Find(1, 1, word, puzzle.points(word), 1, 1) for word in words])


@pytest.mark.parametrize(
    ("word", "verdict"),
    [
        ("xyz", Verdict.TOO_SHORT),
        ("arix", Verdict.WRONG_LETTERS),
        ("rrrr", Verdict.NO_CENTER),
        ("dddd", Verdict.NOT_A_WORD),
        ("darn", Verdict.ALREADY_FOUND),
        ("award", Verdict.SCORED),
    ],
)
def test_verdicts_in_order(word, verdict):
    assert judge(word, PUZZLE, HouseWords(), {"darn": None}) is verdict


def test_a_built_in_block_beats_everything():
    word = min(word for word in wordlists.blocked() if len(set(word)) == 7)
    letters = "".join(sorted(set(word)))
    stored_earlier = Puzzle(HONEYCOMB, letters[0], letters[1:], frozenset([word]), frozenset())
    assert judge(word, stored_earlier, HouseWords(allowed=frozenset([word])), {}) is Verdict.NOT_A_WORD


def test_only_a_servers_own_spelling_is_required():
    us, uk = (Puzzle.of(Honeycomb("c", "olruad"), spelling) for spelling in ("us", "uk"))
    assert "color" in us.required & uk.bonus
    assert "colour" in uk.required & us.bonus


def test_a_wheels_nine_letter_word_is_its_pangram():
    wheel = Puzzle.of(Wheel("education", "e"), "us")
    assert "education" in wheel.pangrams
    assert (wheel.points("education"), wheel.points("counted"), wheel.points("date")) == (16, 7, 1)


def test_rank_thresholds_round_half_up():
    assert thresholds(101) == [0, 2, 5, 8, 15, 25, 40, 51, 71]
    assert thresholds(50)[2] == 3


def test_bonus_points_climb_the_ranks_but_queen_bee_is_every_required_word():
    assert RANKS[progress(PUZZLE.required).rank] == "Queen Bee"
    nearly = progress(PUZZLE.bonus | PUZZLE.required - {"darn"})
    assert nearly.points > PUZZLE.total
    assert RANKS[nearly.rank] == "Genius"
    assert progress(PUZZLE.bonus).rank > 0


@given(st.sets(st.sampled_from(sorted(PUZZLE.required | PUZZLE.bonus))))
def test_hints_count_exactly_what_is_left(found):
    hints, left = hints_for(PUZZLE, progress(found)), PUZZLE.required - found
    assert hints.grid.total() == hints.starts.total() == len(left)
    assert hints.grid["d", 4] == sum(word[0] == "d" and len(word) == 4 for word in left)
    assert hints.pangrams == sum(len(set(word)) == 7 for word in left)
    assert hints.perfect_pangrams == sum(len(set(word)) == len(word) == 7 for word in left)


def test_bingo():
    words = ["aaad", "gggd", "dddd"]
    full = Puzzle(HONEYCOMB, "d", "aginrw", frozenset([*words, "iiid", "nnnd", "rrrd", "wwwd"]), frozenset())
    assert hints_for(full, progress(words, full)).bingo_needs == "inrw"
    assert hints_for(full, progress(full.required, full)).bingo_needs == ""
    short = Puzzle(HONEYCOMB, "d", "aginrw", frozenset(words), frozenset())
    assert hints_for(short, progress([], short)).bingo_needs is None
