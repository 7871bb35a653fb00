"""Hash tables for puzzles with so few letters that every choice of them can be looked up.

The key of some letters is the sum of their weights, so their order does not matter.
"""

from functools import cache, lru_cache
from hashlib import sha256
from itertools import product

import numpy as np
from numpy.typing import NDArray

from bot.engine.index.packed import Ids, PackedWords, radix_order, ranges, set_sums
from bot.engine.scoring import HONEYCOMB_SIZE, MIN_WORD_LENGTH
from bot.languages.alphabet import Alphabet

Keys = NDArray[np.int64]

MAX_ANAGRAM_LENGTH = 9


@cache
def weights_of(alphabet: Alphabet) -> dict[str, int]:
    """Arbitrary 59-bit numbers, of which no two choices of up to nine have the same sum.

    `python -m scripts.bench_solvers --only keys` checks that by trying them all. Run it for a new alphabet.
    """
    return {each: int.from_bytes(sha256(each.encode()).digest()) % 2**59 for each in alphabet.letters}


class WordTable:
    """Words by their keys, in a few flat arrays, which are far smaller than a dict.

    A query looks up many keys at once. Its words come in the order in which the table was given them.
    """

    def __init__(self, ids: Ids, words: NDArray[np.object_], keys: Keys) -> None:
        self._ids, self._words = ids, words
        # A key's lowest bits choose its slot. An array, since NumPy converts a plain int on every call.
        self._last_slot = np.array(2 ** len(keys).bit_length() - 1)
        slots = keys & self._last_slot
        places = radix_order(slots.astype(np.uint32))
        # XOR with the right key turns an entry back into its word's place in `ids`. Any other key in the
        # same slot differs in a higher bit, and leaves a value above the last slot's number.
        self._entries = keys.take(places) ^ places
        bounds = np.bincount(slots + 1, minlength=self._last_slot + 2).cumsum()
        self._starts, self._ends = bounds[:-1], bounds[1:]

    def words(self, keys: Keys) -> list[str]:
        words: list[str] = self._words[self._places(keys)].tolist()
        return words

    def ids(self, keys: Keys) -> Ids:
        return self._ids[self._places(keys)]

    def _places(self, keys: Keys) -> NDArray[np.int64]:
        slots = keys & self._last_slot
        ends = self._ends[slots]
        sizes = ends - self._starts[slots]
        places = keys.repeat(sizes)
        places ^= self._entries[ranges(ends, sizes)]
        places.sort()
        return places[: places.searchsorted(self._last_slot, "right")]


class Tables:
    """The table for honeycombs and the one for small wheels, which share their words' strings.

    `by_letter_set` is in alphabetical order, and its key counts each of a word's letters once.
    `by_anagram` starts with the longest words, and its key counts every letter.
    """

    def __init__(self, packed: PackedWords) -> None:
        masks, lengths = packed.masks, packed.lengths
        playable = (lengths >= MIN_WORD_LENGTH) & (np.bitwise_count(masks) <= HONEYCOMB_SIZE)
        short = lengths <= MAX_ANAGRAM_LENGTH
        # Most answers are short words, and having those together in memory saves a query many cache misses.
        strings = packed.strings(packed.longest_first(_ids_where(playable | short)))
        weights = list(weights_of(packed.alphabet).values())

        ids = _ids_where(playable)
        self.by_letter_set = WordTable(ids, strings.take(ids), set_sums(masks.take(ids), weights))
        ids = packed.longest_first(_ids_where(short))
        self.by_anagram = WordTable(ids, strings.take(ids), packed.sums(weights).take(ids))


def keys_of_choices(letters: str, center: str | None, min_length: int, weight: dict[str, int]) -> Keys:
    """The key of each way to take so many tiles or more, with the center among them if there is one."""
    outer = letters.replace(center, "", 1) if center else letters
    distinct = set(outer)
    choices = _choices(tuple(map(outer.count, distinct)), min_length - 1 if center else min_length)
    weights = [*map(weight.__getitem__, distinct), weight[center] if center else 0]
    return choices @ np.array(weights, np.int64)


@lru_cache(maxsize=256)
def _choices(copies: tuple[int, ...], fewest: int) -> NDArray[np.int64]:
    """A row for each way to take `fewest` tiles or more, when there are so many copies of each letter.

    A row holds how many of each letter are taken, and then a 1 for the center.
    """
    rows = np.array(list(product(*(range(count + 1) for count in copies), [1])), np.int64)
    return rows.compress(rows.sum(axis=1) > fewest, axis=0)


def _ids_where(chosen: NDArray[np.bool_]) -> Ids:
    return np.flatnonzero(chosen).astype(np.int32)
