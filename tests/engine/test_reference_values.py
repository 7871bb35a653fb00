"""Known results on the ENABLE word list."""

from string import ascii_lowercase

import numpy as np
import pytest

from bot.engine import Anagram, Boxed, Grid, Honeycomb, Pattern, Wheel, grid_points, score_all
from bot.engine.ranking import playable_words


def test_counts(enable):
    ranking = score_all(enable)
    masks, _ = playable_words(enable)
    assert (len(masks), np.sum(ranking.pangram_counts), len(ranking.letter_sets)) == (44_585, 14_741, 7_986)
    assert len(ranking) == 55_902


def test_the_best_honeycombs(enable):
    assert score_all(enable).top(1) == [("r", "aeginrt", 3_898, 537, 50)]
    assert score_all(enable, allow_s=True).top(1) == [("e", "aeinrst", 8_681, 1_179, 86)]


@pytest.mark.parametrize(
    ("letters", "points", "word_count", "pangrams"),
    [("daginrw", 471, 89, ["awarding", "drawing", "warding"]), ("gaelmpx", 153, 43, [])],
)
def test_honeycombs(enable, letters, points, word_count, pangrams):
    honeycomb = Honeycomb.parse(letters)
    words = honeycomb.solve(enable)
    assert (sum(map(honeycomb.points, words)), len(words)) == (points, word_count)
    assert list(filter(honeycomb.is_pangram, words)) == pangrams
    assert (honeycomb.flaw(words) is None) == bool(pangrams)


@pytest.mark.parametrize(
    ("letters", "center", "word_count"),
    [
        ("triangles", "g", 342),
        ("education", "e", 146),
        ("nightgown", "i", 37),
        ("internationalization", "t", 508),
        (ascii_lowercase, "e", 21_021),
        ("triangle?", "g", 1_292),
    ],
)
def test_wheels(enable, letters, center, word_count):
    assert len(Wheel(letters, center).solve(enable)) == word_count


def test_bulk_scores_agree_with_solving_one_by_one(enable):
    for item in list(score_all(enable))[::97]:
        honeycomb = Honeycomb.parse(item.letters, item.center)
        words = honeycomb.solve(enable)
        assert (sum(map(honeycomb.points, words)), len(words)) == (item.points, item.word_count)


@pytest.mark.parametrize(("text", "word_count"), [("c?o??e?", 70), ("??x??g", 15), ("q*k", 8)])
def test_patterns(enable, text, word_count):
    assert len(Pattern(text).solve(enable)) == word_count


@pytest.mark.parametrize(
    ("phrase", "counts"),
    [("dormitory", [14, 218]), ("clint eastwood", [83, 34_392]), ("william shakespeare", [1, 11_849])],
)
def test_anagrams(enable, phrase, counts):
    found = [Anagram(phrase).solve(enable, max_words=most, limit=10**6) for most in (2, 3)]
    assert [each.count for each in found] == [len(set(each.best)) for each in found] == counts
    assert not any(each.is_cut_short for each in found)


def test_letter_boxed(enable):
    usual, hard = Boxed.parse("vrq-wue-isl-dmo"), Boxed.parse("tjo-feb-cuy-hil")
    assert (len(usual.words(enable)), list(map(len, usual.solve(enable).best))) == (898, [2] * 10)
    assert (len(hard.words(enable)), hard.solve(enable).best) == (275, [("objectify", "youthful")])


@pytest.mark.parametrize(
    ("rows", "word_count", "points"),
    [("str eae dlp", 267, 545), ("pers latg sine ters", 1_044, 3_623), ("qaic drne etas nnil", 450, 1_376)],
)
def test_grids(enable, rows, word_count, points):
    words = Grid.parse(rows).solve(enable).paths
    assert (len(words), sum(map(grid_points, words))) == (word_count, points)
