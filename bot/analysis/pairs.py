"""The pair model: a score is a product of factors for the letters and for how well they go together.

It is least squares of log score on indicators for each letter, the center, each pair of letters, each pair
that includes the center, and I+N+G.
"""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from bot.analysis.lines import r_squared
from bot.analysis.sample import Floats, Integers, Sample
from bot.engine.scoring import HONEYCOMB_SIZE

FOLDS = 5

_ALPHABET = 26
_PAIR_COUNT = _ALPHABET * (_ALPHABET - 1) // 2
_PAIR_NUMBER = np.zeros((_ALPHABET, _ALPHABET), np.int64)
_PAIR_NUMBER[np.triu_indices(_ALPHABET, 1)] = np.arange(_PAIR_COUNT)
_PAIR_NUMBER += _PAIR_NUMBER.T

# Where each kind of term starts among the weights. The first two are the base without and with I+N+G.
_LETTERS = 2
_CENTERS = _LETTERS + _ALPHABET
_PAIRS = _CENTERS + _ALPHABET
_CENTER_PAIRS = _PAIRS + _PAIR_COUNT
_TERM_COUNT = _CENTER_PAIRS + _PAIR_COUNT


@dataclass(frozen=True, eq=False)
class PairModel:
    """Factors multiply the base. The 26 by 26 tables are symmetric; NaN marks what no honeycomb has."""

    base: float
    ing: float
    letters: Floats
    centers: Floats
    pairs: Floats
    center_pairs: Floats
    # Each honeycomb's score as predicted by a fit that saw no honeycomb with the same letters.
    held_out: Floats
    r_squared_log: float
    r_squared_points: float
    median_error: float


def fit_pairs(sample: Sample) -> PairModel:
    terms, log_points = _terms(sample), np.log(sample.points)
    # The seven centers of a letter set share most of their words, so they are held out together.
    set_count = len(sample) // HONEYCOMB_SIZE
    folds = (np.random.default_rng(0).permutation(set_count) % FOLDS).repeat(HONEYCOMB_SIZE)
    parts = [_normal_equations(terms[folds == fold], log_points[folds == fold]) for fold in range(FOLDS)]
    whole = np.sum(parts, axis=0)
    held_out = np.empty(len(sample))
    for fold, part in enumerate(parts):
        held_out[folds == fold] = _solve(whole - part)[terms[folds == fold]].sum(axis=1)

    weights = _solve(whole)
    factors = np.where(np.diag(whole) > 0, np.exp(weights), np.nan)
    return PairModel(
        base=float(np.exp(weights[0])),
        ing=float(np.exp(weights[1] - weights[0])) if whole[1, 1] else 1.0,
        letters=factors[_LETTERS:_CENTERS],
        centers=factors[_CENTERS:_PAIRS],
        pairs=_table(factors[_PAIRS:_CENTER_PAIRS]),
        center_pairs=_table(factors[_CENTER_PAIRS:]),
        held_out=np.exp(held_out),
        r_squared_log=r_squared(log_points, held_out),
        r_squared_points=r_squared(sample.points, np.exp(held_out)),
        median_error=float(np.median(np.abs(np.exp(held_out) / sample.points - 1))),
    )


def _terms(sample: Sample) -> Integers:
    """For each honeycomb, the numbers of the 36 terms that apply to it."""
    letters, centers = sample.letters, sample.centers[:, None]
    outer = letters[letters != centers].reshape(len(sample), -1)
    first, second = zip(*combinations(range(HONEYCOMB_SIZE), 2), strict=True)
    has_ing = np.isin(letters, [ord(letter) - ord("a") for letter in "ing"]).sum(axis=1, keepdims=True) == 3
    return np.hstack(
        [
            has_ing,
            _LETTERS + letters,
            _CENTERS + centers,
            _PAIRS + _PAIR_NUMBER[letters[:, first], letters[:, second]],
            _CENTER_PAIRS + _PAIR_NUMBER[centers, outer],
        ]
    )


def _normal_equations(terms: Integers, targets: Floats) -> Floats:
    """XᵀX with Xᵀy as a last column, counted directly because X is nearly all zeros."""
    equations = np.zeros((_TERM_COUNT, _TERM_COUNT + 1))
    for column in terms.T:
        np.add.at(equations.ravel(), (column[:, None] * (_TERM_COUNT + 1) + terms).ravel(), 1.0)
        np.add.at(equations[:, -1], column, targets)
    return equations


def _solve(equations: Floats) -> Floats:
    # The terms overlap. A ridge that is far heavier on pairs leaves them only what single letters cannot
    # explain, and keeps rare pairs near 1.
    ridge = np.full(_TERM_COUNT, 1.0)
    ridge[:_PAIRS] = 1e-3
    ridge[:_LETTERS] = 1e-9
    return np.asarray(np.linalg.solve(equations[:, :-1] + np.diag(ridge), equations[:, -1]), np.float64)


def _table(factors: Floats) -> Floats:
    table = factors[_PAIR_NUMBER]
    np.fill_diagonal(table, np.nan)
    return table
