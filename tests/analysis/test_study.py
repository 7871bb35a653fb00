import csv
import math
from collections import Counter
from itertools import combinations
from string import ascii_lowercase

import numpy as np
import pytest

from bot.analysis.lines import fit_line
from bot.analysis.pairs import fit_pairs
from bot.analysis.report import write_report
from bot.analysis.sample import Sample
from bot.analysis.significance import two_sided_p
from bot.analysis.study import Study
from bot.engine import InputError, Lexicon, wordlists


@pytest.fixture(scope="module")
def enable(test_data):
    return Study.of(Lexicon.from_file(test_data / "enable1.txt"))


@pytest.fixture(scope="module")
def small():
    return Study.of(Lexicon(list(wordlists.required())[::4]))


def test_the_reference_regressions(enable):
    rounded = [
        (
            line.name,
            round(line.intercept, 3),
            round(line.slope, 3),
            round(line.r_squared, 4),
            round(line.residual_se, 1),
        )
        for line in enable.lines
    ]
    assert rounded == [
        ("combined_frequency", -1703.874, 53.727, 0.4367, 281.7),
        ("center_frequency", 163.308, 57.512, 0.1776, 340.4),
        ("rarest_frequency", 222.509, 140.764, 0.1304, 350.1),
    ]


def test_the_pair_model_predicts_unseen_letter_sets(enable):
    assert enable.pair_model.r_squared_log >= 0.89
    assert enable.pair_model.r_squared_points >= 0.89


def test_standard_errors_match_the_textbook():
    line = fit_line("x", np.array([1.0, 2, 3, 4, 5]), np.array([2, 4, 5, 4, 5]))
    assert (line.intercept, line.slope, line.r_squared) == pytest.approx((2.2, 0.6, 0.6))
    assert (line.intercept_se, line.slope_se, line.residual_se) == pytest.approx(np.sqrt([0.88, 0.08, 0.8]))
    assert (line.intercept_t, line.slope_t, line.f_value) == pytest.approx((2.3452, 2.1213, 4.5), abs=1e-4)
    assert (line.intercept_p, line.slope_p, line.f_p) == pytest.approx((0.1007, 0.1240, 0.1240), abs=1e-4)
    assert list(line.residual_quartiles.values()) == pytest.approx([-0.8, -0.6, -0.2, 0.6, 1.0])


@pytest.mark.parametrize(
    ("t", "freedom", "p"),
    [
        (0, 5, 1),
        (1, 1, 0.5),
        (0.5, 33, 0.620393),
        (-2, 55_900, 0.04550509),
        (10, 1000, 1.66707e-22),
        (200, 55_900, 0),
    ],
)
def test_p_values_agree_with_scipy(t, freedom, p):
    assert two_sided_p(t, freedom) == pytest.approx(p, rel=1e-6, abs=0)


def test_the_report_has_each_words_points_and_each_letters_frequency(enable, tmp_path):
    write_report(enable, tmp_path)
    with (tmp_path / "words.csv").open() as file:
        points = {row["word"]: int(row["points"]) for row in csv.DictReader(file)}
    with (tmp_path / "letters.csv").open() as file:
        frequencies = {row["letter"]: float(row["frequency"]) for row in csv.DictReader(file)}
    assert (len(points), points["game"], points["aardvark"], points["aardwolf"]) == (44_585, 1, 8, 15)
    counts = Counter(letter for word in points for letter in set(word))
    assert frequencies == pytest.approx(
        {letter: 100 * counts[letter] / counts.total() for letter in ascii_lowercase}
    )


def test_a_letter_sets_own_scores_do_not_reach_its_prediction(small):
    points = small.sample.points.copy()
    points[:7] *= 100
    changed = fit_pairs(Sample(**{**vars(small.sample), "points": points}))
    assert changed.held_out[:7] == pytest.approx(small.pair_model.held_out[:7], rel=1e-4)
    assert changed.held_out != pytest.approx(small.pair_model.held_out, rel=1e-4)


def test_the_published_factors_multiply_to_the_scores(small, tmp_path):
    write_report(small, tmp_path)
    with (tmp_path / "factors.csv").open() as file:
        factors = {(row["term"], row["letters"]): float(row["factor"]) for row in csv.DictReader(file)}
    with (tmp_path / "honeycombs.csv").open() as file:
        rows = list(csv.DictReader(file))
    errors = []
    for row in rows:
        letters, center = row["letters"], row["center"]
        pairs = ["".join(pair) for pair in combinations(letters, 2)]
        terms = [("base", ""), ("center", center), *(("letter", letter) for letter in letters)]
        terms += [("pair", pair) for pair in pairs] + [
            ("center_pair", pair) for pair in pairs if center in pair
        ]
        terms += [("triple", "gin")] * set("ing").issubset(letters)
        errors.append(math.log(math.prod(factors[term] for term in terms) / int(row["points"])))
    assert len(rows) == len(small.sample)
    assert np.mean(errors) == pytest.approx(0, abs=1e-3)
    assert np.mean(np.square(errors)) < np.mean(np.log(small.pair_model.held_out / small.sample.points) ** 2)


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["game", "drawing"], "at least 5"), ([f"abcdef{letter}" for letter in "ghijk"], "too alike")],
)
def test_a_list_with_too_little_to_fit_is_refused(words, cause):
    with pytest.raises(InputError, match=cause):
        Study.of(Lexicon(words))
