"""A clean word list as one block of bytes, which NumPy reads without making a string of each word."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Masks = NDArray[np.uint32]
# A word's id is its place in alphabetical order.
Ids = NDArray[np.int32]

# Scratch arrays for this many words stay in the processor's cache, whatever the size of the list.
_BLOCK = 16_384
_KEEP_FIRST_BYTES = np.array([2**64 - 2 ** (64 - 8 * count) for count in range(9)], np.uint64)


class PackedWords:
    """Words of the letters a to z, each followed by a newline."""

    def __init__(self, lines: bytes) -> None:
        # The padding lets eight bytes be read from any place in a word.
        self._data = lines + b" " * 8
        self._characters = np.frombuffer(self._data, np.uint8)
        self._bounds = np.concatenate(
            [[0], np.flatnonzero(self._characters == ord("\n")) + 1], dtype=np.int32
        )
        self.lengths = np.diff(self._bounds) - 1

    def __len__(self) -> int:
        return len(self.lengths)

    def unpack(self) -> list[str]:
        return self._data.decode("ascii").split()

    def is_sorted_and_distinct(self) -> bool:
        """Compares each word with the next, eight letters at a time."""
        windows = np.ndarray(len(self._data) - 7, ">u8", self._data, strides=(1,))

        def letters_from(ids: NDArray[np.intp], offset: int) -> NDArray[np.uint64]:
            left = np.minimum(self.lengths.take(ids) - offset, 8)
            return windows[self._bounds.take(ids) + offset] & _KEEP_FIRST_BYTES.take(left)

        for first, last in self._blocks():
            tied, offset = np.arange(max(first, 1), last), 0
            while len(tied):
                earlier, later = letters_from(tied - 1, offset), letters_from(tied, offset)
                if (earlier > later).any() or not later.all():
                    return False
                tied, offset = tied[earlier == later], offset + 8
                if (self.lengths.take(tied) < offset).any():
                    return False
        return True

    @cached_property
    def masks(self) -> Masks:
        """Each word's set of letters."""
        masks = np.empty(len(self), np.uint32)
        for first, last in self._blocks():
            starts, bits = self._bits(first, last)
            np.bitwise_or.reduceat(bits, starts, out=masks[first:last])
        return masks

    @cached_property
    def copies(self) -> list[Masks]:
        """For each word, the letters it has at least once, at least twice, and so on."""
        copies = [np.zeros(len(self), np.uint32)]
        for first, last in self._blocks():
            starts, bits = self._bits(first, last)
            lengths = self.lengths[first:last]
            for place in range(lengths.max()):
                rows = np.flatnonzero(lengths > place)
                carried, ids, depth = bits.take(starts.take(rows) + place), rows + first, 0
                while len(ids):
                    if depth == len(copies):
                        copies.append(np.zeros(len(self), np.uint32))
                    seen = copies[depth].take(ids)
                    copies[depth][ids] = seen | carried
                    again = np.flatnonzero(seen & carried != 0)
                    carried, ids, depth = carried.take(again), ids.take(again), depth + 1
        return copies

    def ending_in(self, letter: str) -> NDArray[np.intp]:
        return np.flatnonzero(self._characters[self._bounds[1:] - 2] == ord(letter))

    def _blocks(self) -> Iterator[tuple[int, int]]:
        return ((first, min(first + _BLOCK, len(self))) for first in range(0, len(self), _BLOCK))

    def _bits(self, first: int, last: int) -> tuple[Ids, Masks]:
        """Where each of these words starts, and each character's bit. A newline's is shifted out, to 0."""
        start, end = self._bounds[first], self._bounds[last]
        places = (self._characters[start:end] - ord("a")).astype(np.uint32)
        return self._bounds[first:last] - start, np.uint32(1) << places
