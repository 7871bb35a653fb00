"""Hash tables for puzzles with so few letters that every choice of them can be looked up."""

from functools import lru_cache
from hashlib import sha256
from itertools import product

import numpy as np
from numpy.typing import NDArray

from bot.engine.index.packed import Ids, PackedWords, radix_order, ranges
from bot.engine.letters import BIT
from bot.engine.scoring import HONEYCOMB_SIZE, MIN_WORD_LENGTH

MAX_ANAGRAM_LENGTH = 9

# Arbitrary 59-bit numbers. No two choices of up to nine letters have the same sum, which
# `scripts/bench_solvers.py --only keys` checks by trying them all. Run it after changing these.
WEIGHT = {letter: int.from_bytes(sha256(letter.encode()).digest()) % 2**59 for letter in BIT}

_LOW_HALF = np.array(2**32 - 1)


class LetterSetTable:
    """Words that fit a honeycomb, by their set of letters. A query is 64 lookups."""

    def __init__(self, packed: PackedWords) -> None:
        playable = (packed.lengths >= MIN_WORD_LENGTH) & (np.bitwise_count(packed.masks) <= HONEYCOMB_SIZE)
        ids = np.flatnonzero(playable).astype(np.int32)
        # The words of one set lie together in memory, which saves a query many cache misses.
        ids = ids.take(radix_order(packed.masks.take(ids)))
        self._words, masks = packed.strings(ids), packed.masks.take(ids)
        firsts = np.flatnonzero(np.diff(masks, prepend=np.uint32(0)) != 0)
        # An entry has a word's id in its high half, to sort by, and its place in `_words` in its low half.
        entries = (ids.astype(np.int64) << 32) + np.arange(len(ids))
        # They are kept as bytes, which join faster than arrays do and take less room.
        data, cuts = entries.tobytes(), (np.append(firsts, len(ids)) * entries.itemsize).data
        runs = zip(masks.take(firsts).data, cuts, cuts[1:], strict=False)
        self._entries = {mask: data[start:end] for mask, start, end in runs}

    def words(self, center: str, outer: str) -> list[str]:
        """The words that have the center and no letters but these, in alphabetical order."""
        subsets = _choices((1,) * len(outer), 0).dot([BIT[letter] for letter in outer + center]).tolist()
        entries = np.frombuffer(bytearray().join(filter(None, map(self._entries.get, subsets))), np.int64)
        entries.sort()
        words: list[str] = self._words[entries & _LOW_HALF].tolist()
        return words


class AnagramTable:
    """Words of up to nine letters, by a key that anagrams share: the sum of their letters' weights.

    A query looks up the key of each choice of tiles, at most 512, all at once. The table is a few flat
    arrays, far smaller than a dict. It numbers words from the longest, so one sort puts a result in order.
    """

    def __init__(self, packed: PackedWords) -> None:
        short = np.flatnonzero(packed.lengths <= MAX_ANAGRAM_LENGTH).astype(np.int32)
        self._ids = packed.longest_first(short)
        self._words = packed.fixed_width(self._ids, MAX_ANAGRAM_LENGTH)
        keys = packed.sums(list(WEIGHT.values())).take(self._ids)
        # A key's lowest bits choose its slot. An array, since NumPy converts a plain int on every call.
        self._last_slot = np.array(2 ** len(keys).bit_length() - 1)
        slots = keys & self._last_slot
        numbers = radix_order(slots.astype(np.uint32))
        # XOR with the right key turns an entry back into its word's number. Any other key in the same
        # slot differs in a higher bit, and leaves a value above the last slot's number.
        self._entries = keys.take(numbers) ^ numbers
        sizes = np.bincount(slots, minlength=self._last_slot + 1)
        self._ends, self._sizes = np.column_stack([sizes.cumsum(), sizes]).T

    def words(self, letters: str, center: str | None, min_length: int) -> list[str]:
        """The words that these tiles spell, longest first and then in alphabetical order."""
        words: list[str] = self._words.take(self._numbers(letters, center, min_length)).tolist()
        return words

    def ids(self, letters: str, center: str | None, min_length: int) -> Ids:
        """The same words as ids."""
        return self._ids.take(self._numbers(letters, center, min_length))

    def _numbers(self, letters: str, center: str | None, min_length: int) -> NDArray[np.int64]:
        outer = letters.replace(center, "", 1) if center else letters
        distinct = set(outer)
        choices = _choices(tuple(map(outer.count, distinct)), min_length - 1 if center else min_length)
        keys = choices.dot([*map(WEIGHT.__getitem__, distinct), WEIGHT[center] if center else 0])
        slots = keys & self._last_slot
        sizes = self._sizes[slots]
        numbers: NDArray[np.int64] = keys.repeat(sizes)
        numbers ^= self._entries[ranges(self._ends[slots], sizes)]
        numbers.sort()
        return numbers[: numbers.searchsorted(self._last_slot, "right")]


@lru_cache(maxsize=256)
def _choices(copies: tuple[int, ...], fewest: int) -> NDArray[np.int64]:
    """A row for each way to take `fewest` tiles or more, when there are so many copies of each letter.

    A row holds how many of each letter are taken, and then a 1 for the center.
    """
    rows = np.array(list(product(*(range(count + 1) for count in copies), [1])), np.int64)
    return rows.compress(rows.sum(axis=1) > fewest, axis=0)
