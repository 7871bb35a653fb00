"""A search tree for wheels of any size, with or without blanks."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bot.engine.index.packed import Ids, Masks, PackedWords, radix_order, set_sums

_FANOUT = 32
_ROWS_AT_ONCE = 1024  # or a wheel that spells the whole list would take scratch arrays of that size
# Padding has every bit, so only a wheel with the whole of a long alphabet reaches it.
_EVERY_BIT = 2**32 - 1
_NO_WORD = -1


class LetterTree:
    """Each node holds the letters common to all words below it, so a missing letter rules out a branch."""

    def __init__(self, packed: PackedWords) -> None:
        self._bit = packed.alphabet.bit
        ids = radix_order(_rare_letters_highest(packed)).astype(np.int32)
        repeats = packed.repeats()
        # Popping frees each array as soon as its smaller form is made.
        self._repeats = [_SparseRows(repeats.pop(0).take(ids)) for _ in range(len(repeats))]
        # From the root down to the words. Row n of a level holds the children of node n above.
        self._levels = [_rows(packed.masks.take(ids))]
        while len(self._levels[0]) > 1:
            self._levels.insert(0, _rows(np.bitwise_and.reduce(self._levels[0], axis=1)))
        padding = (0, self._levels[-1].size - len(ids))
        self._ids = np.pad(ids, padding, constant_values=_NO_WORD).reshape(-1, _FANOUT)  # as the words are

    def find(self, letters: str, center: str | None, blanks: int) -> Ids:
        # A word that needs more copies of a letter than these cover has already run out of blanks.
        copies = _copy_masks(map(self._bit.__getitem__, letters))
        absent, *absent_repeats = [_EVERY_BIT - held for held in copies + [0] * (blanks + 1)]
        rows = np.zeros(1, np.intp)
        for level, below in pairwise(self._levels):
            lacking = np.bitwise_count(level.take(rows, axis=0) & absent)
            rows = _children(rows, lacking <= blanks)
            rows = rows[: rows.searchsorted(len(below))]

        def spelled_in(rows: NDArray[np.intp]) -> Ids:
            words = self._levels[-1].take(rows, axis=0)
            lacking = np.bitwise_count(words & absent).astype(np.uint16)
            for repeats, absent_copies in zip(self._repeats, absent_repeats, strict=False):
                lacking += np.bitwise_count(repeats.take(rows) & absent_copies)
            fits = lacking <= blanks
            if center:
                fits &= words & self._bit[center] != 0
            return self._ids.take(rows, axis=0).compress(fits.ravel())

        firsts = range(0, len(rows) + 1, _ROWS_AT_ONCE)
        ids = np.concatenate([spelled_in(rows[first : first + _ROWS_AT_ONCE]) for first in firsts])
        return ids.compress(ids != _NO_WORD)


class _SparseRows:
    """Rows of masks in which the empty rows are one and the same. Few words have a letter four times."""

    def __init__(self, masks: Masks) -> None:
        rows = _rows(masks)
        used = rows.any(axis=1)
        self._numbers: NDArray[np.intp] = used.cumsum() * used
        self._rows: Masks = np.concatenate([np.zeros((1, _FANOUT), np.uint32), rows[used]])

    def take(self, rows: NDArray[np.intp]) -> Masks:
        return self._rows.take(self._numbers.take(rows), axis=0)


def _children(rows: NDArray[np.intp], chosen: NDArray[np.bool_]) -> NDArray[np.intp]:
    found = np.flatnonzero(chosen)
    return rows.take(found // _FANOUT) * _FANOUT + (found & (_FANOUT - 1))


def _rows(nodes: Masks) -> Masks:
    padding = np.full(_FANOUT - len(nodes) % _FANOUT, _EVERY_BIT, np.uint32)
    return np.concatenate([nodes, padding]).reshape(-1, _FANOUT)


def _copy_masks(bits: Iterable[int]) -> list[int]:
    """The letters given at least once, at least twice, and so on."""
    copies = [0]
    for bit in bits:
        depth = 0
        while copies[depth] & bit:
            depth += 1
            if depth == len(copies):
                copies.append(0)
        copies[depth] |= bit
    return copies


def _rare_letters_highest(packed: PackedWords) -> Masks:
    """Sorting by these gathers the words with rare letters into branches that most queries skip."""
    sample = packed.masks[::_FANOUT]
    counts = np.array([np.count_nonzero(sample & bit) for bit in packed.alphabet.bit.values()])
    return set_sums(packed.masks, (2 ** (-counts).argsort().argsort()).tolist()).astype(np.uint32)
