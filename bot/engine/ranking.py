"""Scores every valid honeycomb at once.

A honeycomb's words are those whose letter set is a subset of its own and has the center. So points are
totaled per letter set, and each pangram's 128 subsets are looked up once to serve all seven centers.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.engine.honeycomb import Honeycomb
from bot.engine.index.packed import Masks
from bot.engine.lexicon import Lexicon
from bot.engine.scoring import HONEYCOMB_SIZE, MIN_WORD_LENGTH, PANGRAM_BONUS
from bot.errors import InputError
from bot.languages.alphabet import Alphabet

# One 64-bit tally carries points in its upper half and a count of words in its lower.
_ONE_POINT = 2**32
# This many letter sets' subsets fit in the processor's cache.
_BLOCK = 256


class ScoredHoneycomb(NamedTuple):
    center: str
    letters: str
    points: int
    word_count: int
    pangram_count: int


@dataclass(frozen=True, eq=False)
class Ranking:
    """Every valid honeycomb. Iteration is best first, with ties in order of letters and then center.

    The arrays have a row for each letter set and, where they have columns, one for each letter as center.
    """

    letter_sets: Masks
    points: NDArray[np.int64]
    word_counts: NDArray[np.int64]
    pangram_counts: NDArray[np.int64]
    alphabet: Alphabet

    def __len__(self) -> int:
        return self.points.size

    def __iter__(self) -> Iterator[ScoredHoneycomb]:
        return iter(self.top(len(self)))

    def top(self, n: int) -> list[ScoredHoneycomb]:
        if n < 0:
            raise InputError("The number of honeycombs to show cannot be negative.")
        if n == 0 or not len(self):
            return []
        points = self.points.ravel()
        cut = max(len(points) - n, 0)
        contenders = np.flatnonzero(points >= np.partition(points, cut)[cut])
        rows, columns = np.divmod(contenders, HONEYCOMB_SIZE)
        codes = letter_places(self.letter_sets[rows]) + ord("a")
        letters = codes.view(f"S{HONEYCOMB_SIZE}").ravel()
        order = np.lexsort((columns, letters, -points[contenders]))[:n]
        rows, columns = rows[order], columns[order]
        fields = (
            self.alphabet.decode(codes[order, columns].tobytes()),
            list(map(self.alphabet.decode, letters[order].tolist())),
            self.points[rows, columns].tolist(),
            self.word_counts[rows, columns].tolist(),
            self.pangram_counts[rows].tolist(),
        )
        return list(map(ScoredHoneycomb, *fields))

    def place_of(self, honeycomb: Honeycomb) -> int | None:
        """1 for the best, with ties sharing a place. None for a honeycomb that is not valid."""
        rows = np.flatnonzero(self.letter_sets == self.alphabet.mask_of(honeycomb.letters))
        if not len(rows):
            return None
        points = self.points[rows[0], honeycomb.letters.index(honeycomb.center)]
        return int(np.count_nonzero(self.points > points)) + 1


def score_all(lexicon: Lexicon, *, allow_s: bool = False) -> Ranking:
    masks, lengths = playable_words(lexicon, allow_s=allow_s)
    pangrams = np.bitwise_count(masks) == HONEYCOMB_SIZE
    points = np.where(lengths > MIN_WORD_LENGTH, lengths, 1) + PANGRAM_BONUS * pangrams
    slots = _slots_for(len(lexicon.language.alphabet))
    tallies = np.zeros(slots.size, np.int64)
    np.add.at(tallies, slots.of(masks), points.astype(np.int64) * _ONE_POINT + 1)

    letter_sets, pangram_counts = np.unique(masks[pangrams], return_counts=True)
    bits = np.uint32(1) << letter_places(letter_sets)
    totals = np.empty(bits.shape, np.int64)
    for first in range(0, len(bits), _BLOCK):
        block = slice(first, first + _BLOCK)
        totals[block] = _sum_per_center(tallies.take(slots.of(_subsets(bits[block]))))
    return Ranking(
        letter_sets, totals >> 32, totals & (_ONE_POINT - 1), pangram_counts, lexicon.language.alphabet
    )


def playable_words(lexicon: Lexicon, *, allow_s: bool = False) -> tuple[Masks, NDArray[np.int32]]:
    """The letter sets and lengths of the words that fit some honeycomb."""
    masks, lengths = lexicon.packed.masks, lexicon.packed.lengths
    playable = (lengths >= MIN_WORD_LENGTH) & (np.bitwise_count(masks) <= HONEYCOMB_SIZE)
    if not allow_s:
        playable &= masks & lexicon.language.alphabet.mask_of(lexicon.language.barred_tile) == 0
    return masks.compress(playable), lengths.compress(playable)


def letter_places(letter_sets: Masks) -> NDArray[np.uint8]:
    """A row for each set of seven letters, with their places in the alphabet, from 0 and rising."""
    places = np.empty((len(letter_sets), HONEYCOMB_SIZE), np.uint8)
    for column in range(HONEYCOMB_SIZE):
        without_lowest = letter_sets & (letter_sets - 1)
        places[:, column] = np.bitwise_count((letter_sets ^ without_lowest) - 1)
        letter_sets = without_lowest
    return places


def _subsets(bits: Masks) -> NDArray[np.intp]:
    """A column for each row of bits. Row n is the subset that the binary digits of n choose."""
    subsets = np.zeros((2**HONEYCOMB_SIZE, len(bits)), np.intp)
    for column in range(HONEYCOMB_SIZE):
        count = 2**column
        np.bitwise_or(subsets[:count], bits[:, column].astype(np.intp), out=subsets[count : 2 * count])
    return subsets


def _sum_per_center(tallies: NDArray[np.int64]) -> NDArray[np.int64]:
    """The later half of the subsets has the last letter: sum it, fold it onto the first half, and repeat."""
    sums = np.empty((HONEYCOMB_SIZE, tallies.shape[1]), np.int64)
    for column in reversed(range(HONEYCOMB_SIZE)):
        tallies, with_letter = tallies[: 2**column], tallies[2**column :]
        with_letter.sum(axis=0, out=sums[column])
        tallies += with_letter
    return sums.T


class _Slots:
    """A perfect hash of the sets of up to seven letters, 971,712 in English, from the two halves of a mask.

    With low halves numbered from fewest letters to most, those that can join a given high half come first,
    so each high half needs just one run of slots.
    """

    def __init__(self, letter_count: int) -> None:
        self._half = -(-letter_count // 2)
        sizes = np.bitwise_count(np.arange(2**self._half)).astype(np.intp)
        runs = np.searchsorted(np.sort(sizes), HONEYCOMB_SIZE - sizes, side="right")
        self._high: NDArray[np.intp] = runs.cumsum() - runs
        self._low, self.size = sizes.argsort(kind="stable").argsort(), int(runs.sum())

    def of(self, masks: Masks | NDArray[np.intp]) -> NDArray[np.intp]:
        slots = self._high.take(masks >> self._half)
        slots += self._low.take(masks & (2**self._half - 1))
        return slots


_slots_for = cache(_Slots)
