"""What the solvers that combine words share: a search in bounded steps, which keeps only its best finds.

A combination is a row of numbers, each the place of a word in a list.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bot.engine.index.packed import ranges
from bot.errors import InputError

Rows = NDArray[np.int32]
Numbers = NDArray[np.integer]

MOST_KEPT = 100_000  # combinations, finished or not
MOST_TRIES = 20_000_000  # for each word of a combination
_TRIES_AT_ONCE = 65_536  # so that scratch arrays stay small, and other threads get their turn
_NO_WORD = -1


@dataclass(frozen=True)
class Combinations:
    """The best of the `count` that were found. If the search was cut short, there may be more."""

    count: int
    best: list[tuple[str, ...]]
    is_cut_short: bool


class Cheapest:
    """Counts rows of up to `width` words, and keeps so many of those that cost least."""

    def __init__(self, costs: Sequence[int], width: int, most: int = MOST_KEPT) -> None:
        if most < 0:
            raise InputError("The limit can't be less than 0.")
        self._costs, self._most = np.array([*costs, 0], np.int16), min(most, MOST_KEPT)
        self._parts, self._held = [np.zeros((0, width), np.int32)], 0
        self.count = 0

    def add(self, rows: Rows) -> None:
        padded = np.full((len(rows), self._parts[0].shape[1]), _NO_WORD, np.int32)
        padded[:, : rows.shape[1]] = rows
        self._parts.append(padded)
        self.count, self._held = self.count + len(rows), self._held + len(rows)
        if self._held > 2 * self._most + _TRIES_AT_ONCE:
            self._parts, self._held = [self.rows()], self._most

    @property
    def has_dropped_some(self) -> bool:
        return self.count > self._most

    def rows(self) -> Rows:
        """The cheapest first, and those of one cost in the order in which they came."""
        rows = np.concatenate(self._parts)
        order = self._costs.take(rows).sum(axis=1, dtype=np.int16).argsort(kind="stable")
        kept: Rows = rows.take(order[: self._most], axis=0)
        return kept

    def spelled(self, words: Sequence[str]) -> list[tuple[str, ...]]:
        return [tuple(words[each] for each in row if each != _NO_WORD) for row in self.rows().tolist()]


class Tries:
    """Pairs each row with every word from its start to just before its end, a batch at a time.

    The rows that would take it past the limit on tries are left out.
    """

    def __init__(self, starts: Numbers, ends: Numbers) -> None:
        self._ends, self._sizes = ends, np.maximum(ends - starts, 0)
        self._totals = self._sizes.cumsum()
        self._row_count = int(self._totals.searchsorted(MOST_TRIES, "right"))
        self.is_cut_short = self._row_count < len(ends)

    def __iter__(self) -> Iterator[tuple[Numbers, Numbers]]:
        """The number of a row and the number of a word, for each try."""
        first = 0
        while first < self._row_count:
            last = min(int(self._totals.searchsorted(self._totals[first] + _TRIES_AT_ONCE)), self._row_count)
            sizes = self._sizes[first:last]
            yield np.arange(first, last).repeat(sizes), ranges(self._ends[first:last], sizes)
            first = last


def extended(rows: Rows, row_numbers: Numbers, words: Numbers) -> Rows:
    """Those rows, each with its word added."""
    return np.concatenate([rows.take(row_numbers, axis=0), words[:, None]], axis=1, dtype=np.int32)
