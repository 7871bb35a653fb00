"""Known results on the ENABLE word list."""

from string import ascii_lowercase

import numpy as np
import pytest

from bot.engine import Honeycomb, Wheel, score_all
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
