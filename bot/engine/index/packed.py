"""A clean word list as one block of bytes, which NumPy reads without making a string of each word."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bot.languages.alphabet import Alphabet

Masks = NDArray[np.uint32]
# A word's id is its place in alphabetical order.
Ids = NDArray[np.int32]

# Scratch arrays for this many words stay in the processor's cache, whatever the size of the list.
_BLOCK = 16_384
_PAGE = 32  # words
_FEW = 40  # words, which are quicker to cut out one by one
# Spaces after the last word, so that this many bytes can be read from any place in any word.
_PADDING = 16
_KEEP_FIRST_BYTES = np.array([2**64 - 2 ** (64 - 8 * count) for count in range(9)], np.uint64)


class PackedWords:
    """Words in an alphabet's bytes, each followed by a newline."""

    def __init__(self, lines: bytes, alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self._data = lines + b" " * _PADDING
        self.characters = np.frombuffer(self._data, np.uint8)
        bounds = np.concatenate([[0], np.flatnonzero(self.characters == ord("\n")) + 1], dtype=np.int32)
        self.starts = bounds[:-1]
        self.lengths = np.diff(bounds) - 1

    @classmethod
    def of(cls, words: Iterable[str], alphabet: Alphabet) -> Self:
        return cls(alphabet.encode("\n".join([*words, ""])), alphabet)

    def __len__(self) -> int:
        return len(self.lengths)

    def unpack(self) -> list[str]:
        return self.alphabet.decode(self._data).split()

    def words_at(self, ids: Ids) -> list[str]:
        if len(ids) <= _FEW:
            places = zip(self.starts.take(ids).data, self.lengths.take(ids).data, strict=True)
            return [self.alphabet.decode(self._data[start : start + length]) for start, length in places]
        return self.alphabet.decode(
            b"".join(self._lines_at(each).tobytes() for each in _in_blocks(ids))
        ).split()

    def strings(self, ids: Ids) -> NDArray[np.object_]:
        """These words in an array by id, with None for the rest. They lie in memory in the order given."""
        words = np.empty(len(self), np.object_)
        for block in _in_blocks(ids):
            words[block] = self.words_at(block)
        return words

    def with_runs_in(self, allowed: NDArray[np.bool_], ids: Ids) -> Ids:
        """Those of the words in which every run of letters is allowed.

        The table has an axis for each letter of a run, so `allowed[0, 1]` tells whether B may follow A.
        """
        newline = len(self.alphabet)
        barred = np.pad(~allowed, (0, 1)).ravel()  # a run that crosses a newline is in no word
        kept = [ids[:0]]
        for block in _in_blocks(ids):
            letters = np.minimum(self._lines_at(block) - np.uint8(ord("a")), newline)
            runs = letters.astype(np.int32)
            for offset in range(1, allowed.ndim):
                runs *= newline + 1
                runs[:-offset] += letters[offset:]
            sizes = self.lengths.take(block) + 1
            kept.append(block.compress(~np.logical_or.reduceat(barred.take(runs), sizes.cumsum() - sizes)))
        return np.concatenate(kept)

    def longest_first(self, ids: Ids, min_length: int = 1) -> Ids:
        """Those of the words that are long enough, longest first. Those of one length keep their order."""
        lengths = self.lengths[ids].astype(np.int8)
        sizes = range(lengths.max(initial=min_length), min_length - 1, -1)
        return np.concatenate([ids.compress(lengths == size) for size in sizes])

    def has(self, word: str) -> bool:
        return word.isalpha() and f"\n{word}\n" in self._page_of(word)[1]

    def id_of(self, word: str) -> int | None:
        page, lines = self._page_of(word)
        before, found, _ = lines.partition(f"\n{word}\n")
        return page * _PAGE + before.count("\n") if found and word.isalpha() else None

    def _page_of(self, word: str) -> tuple[int, str]:
        """The page that would have the word, found by its guide word as in a dictionary, and its text."""
        page = bisect_right(self._guide_words, word) - 1
        if page < 0:
            return page, ""
        start, end = self._page_bounds[page : page + 2].tolist()
        return page, "\n" + self.alphabet.decode(self._data[start:end])

    @cached_property
    def _guide_words(self) -> list[str]:
        """The first word of each page."""
        return self.words_at(np.arange(0, len(self), _PAGE, dtype=np.int32))

    @cached_property
    def _page_bounds(self) -> NDArray[np.int64]:
        return np.append(self.starts[::_PAGE], len(self._data))

    def is_clean(self) -> bool:
        """Whether the lines really are words, in alphabetical order and without duplicates."""
        letter_count = np.count_nonzero(self.characters - ord("a") < len(self.alphabet))
        return bool(
            letter_count == self.lengths.sum()
            and self.lengths.all()
            and all(self._is_rising(max(first - 1, 0), last) for first, last in self._blocks())
        )

    @cached_property
    def masks(self) -> Masks:
        """Each word's set of letters."""
        masks = np.empty(len(self), np.uint32)
        for first, last in self._blocks():
            starts, letters = self._letters(first, last)
            np.bitwise_or.reduceat(_bits(letters), starts, out=masks[first:last])
        return masks

    def repeats(self) -> list[Masks]:
        """For each word, the letters it has at least twice, at least three times, and so on."""
        copies: list[Masks] = []
        for first, last in self._blocks():
            starts, letters = self._letters(first, last)
            bits, lengths = _bits(letters), self.lengths[first:last]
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
        return copies[1:]

    def sums(self, weights: list[int]) -> NDArray[np.int64]:
        """For each word, the sum of its letters' weights, which wraps around if it is too large."""
        sums, table = np.empty(len(self), np.int64), np.array([*weights, 0], np.int64)
        for first, last in self._blocks():
            starts, letters = self._letters(first, last)
            np.add.reduceat(table.take(letters, mode="clip"), starts, out=sums[first:last])
        return sums

    def _lines_at(self, ids: Ids) -> NDArray[np.uint8]:
        sizes = self.lengths.take(ids) + 1
        return self.characters.take(ranges(self.starts.take(ids) + sizes, sizes))

    def _blocks(self) -> Iterator[tuple[int, int]]:
        return ((first, min(first + _BLOCK, len(self))) for first in range(0, len(self), _BLOCK))

    def _letters(self, first: int, last: int) -> tuple[Ids, NDArray[np.uint8]]:
        """Where each of these words starts, and each letter's place in the alphabet. A newline's is 169."""
        start, end = self.starts[first], self.starts[last - 1] + self.lengths[last - 1] + 1
        return self.starts[first:last] - start, self.characters[start:end] - np.uint8(ord("a"))

    def _is_rising(self, first: int, last: int) -> bool:
        """Compares each word with the one before, eight letters at a time."""
        ids, offset = np.arange(first, last), 0
        keys = self._eight_letters(ids, offset)
        ids, earlier, later = ids[1:], keys[:-1], keys[1:]
        while len(ids):
            ids, offset = ids.compress(earlier == later), offset + 8
            if (earlier > later).any() or (self.lengths.take(ids) <= offset).any():
                return False
            earlier, later = self._eight_letters(ids - 1, offset), self._eight_letters(ids, offset)
        return True

    def _eight_letters(self, ids: NDArray[np.intp], offset: int) -> NDArray[np.uint64]:
        keep: NDArray[np.uint64] = _KEEP_FIRST_BYTES.take(self.lengths.take(ids) - offset, mode="clip")
        keep &= self._windows(8)[self.starts.take(ids) + offset].view(">u8")
        return keep

    def _windows(self, width: int) -> NDArray[np.void]:
        """For each place in the block, the bytes that start there. Nothing is copied."""
        return np.ndarray(len(self._data) - width + 1, f"V{width}", self._data, strides=(1,))


def ranges(ends: NDArray[np.integer], sizes: NDArray[np.integer]) -> NDArray[np.intp]:
    """For each end, that many numbers just below it, all in one array."""
    places: NDArray[np.intp] = (ends - np.add.accumulate(sizes)).repeat(sizes)
    places += np.arange(len(places))
    return places


def set_sums(masks: Masks, weights: list[int]) -> NDArray[np.int64]:
    """For each set of letters, the sum of its letters' weights. Each half of a mask is looked up."""
    half = -(-len(weights) // 2)
    weights = [*weights, 0][: 2 * half]
    digits = np.arange(2**half)[:, None] >> np.arange(half) & 1
    sums: NDArray[np.int64] = (digits @ weights[:half])[masks & (2**half - 1)]
    sums += (digits @ weights[half:])[masks >> half]
    return sums


def radix_order(keys: Masks) -> NDArray[np.intp]:
    """Like argsort, but in linear time: NumPy sorts 16-bit numbers by radix."""
    return np.lexsort((keys.astype(np.uint16), (keys >> 16).astype(np.uint16)))


def _in_blocks(ids: Ids) -> Iterator[Ids]:
    return (ids[first : first + _BLOCK] for first in range(0, len(ids), _BLOCK))


def _bits(letters: NDArray[np.uint8]) -> Masks:
    # A newline's bit is shifted out, to 0.
    return np.uint32(1) << letters.astype(np.uint32)
