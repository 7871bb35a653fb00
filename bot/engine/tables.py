"""Hash tables for puzzles with so few letters that every subset can be looked up."""

import numpy as np
from numpy.typing import NDArray

from bot.engine.letters import BIT
from bot.engine.packed import Ids, PackedWords, radix_order
from bot.engine.scoring import HONEYCOMB_SIZE, MIN_WORD_LENGTH

# The largest product, 101 to the ninth power, just fits in 63 bits.
MAX_ANAGRAM_LENGTH = 9

_PRIMES = [number for number in range(2, 102) if all(number % divisor for divisor in range(2, number))]
_PRIME = dict(zip(BIT, _PRIMES, strict=True))


class LetterSetTable:
    """Words that fit a honeycomb, by their set of letters. A query is 64 lookups."""

    def __init__(self, packed: PackedWords) -> None:
        playable = (packed.lengths >= MIN_WORD_LENGTH) & (np.bitwise_count(packed.masks) <= HONEYCOMB_SIZE)
        ids = np.flatnonzero(playable).astype(np.int32)
        ids = ids.take(radix_order(packed.masks.take(ids)))
        masks = packed.masks.take(ids)
        firsts = np.flatnonzero(np.diff(masks, prepend=np.uint32(0)) != 0)
        # Ids are kept as bytes, which join faster than arrays do and take less room.
        data, cuts = ids.tobytes(), (np.append(firsts, len(ids)) * ids.itemsize).data
        runs = zip(masks.take(firsts).data, cuts, cuts[1:], strict=False)
        self._ids = {mask: data[start:end] for mask, start, end in runs}

    def find(self, center: str, outer: str) -> Ids:
        subsets = [BIT[center]]
        for letter in outer:
            bit = BIT[letter]
            subsets += [subset | bit for subset in subsets]
        return np.frombuffer(bytearray().join(filter(None, map(self._ids.get, subsets))), np.int32)


class AnagramTable:
    """Words of up to nine letters, by the product of a prime for each letter.

    Letters spell a word exactly when its product divides theirs, so a query looks up at most 512 divisors.
    The table is three flat arrays, far smaller than a dict.
    """

    def __init__(self, packed: PackedWords) -> None:
        ids = np.flatnonzero(packed.lengths <= MAX_ANAGRAM_LENGTH).astype(np.int32)
        products = packed.products(_PRIMES).take(ids)
        self._slot_count = 2 * len(ids) + 1
        slots = self._slots(products)
        order = radix_order(slots.astype(np.uint32))
        self._ids, self._products = ids.take(order), products.take(order)
        self._starts = np.zeros(self._slot_count + 1, np.int32)
        np.cumsum(np.bincount(slots, minlength=self._slot_count), out=self._starts[1:])

    def find(self, letters: str, center: str | None) -> Ids:
        divisors = _divisors(letters, center)
        slots = self._slots(divisors)
        ends = self._starts[1:].take(slots)
        sizes = ends - self._starts.take(slots)
        places = (ends - sizes.cumsum()).repeat(sizes)
        places += np.arange(len(places))
        ids: Ids = self._ids.take(places)
        return ids.compress(self._products.take(places) == divisors.repeat(sizes))

    def _slots(self, products: NDArray[np.int64]) -> NDArray[np.int64]:
        # Products share small factors with most moduli, and would crowd into a few slots if left unmixed.
        return (products ^ (products >> 5)) % self._slot_count


def _divisors(letters: str, center: str | None) -> NDArray[np.int64]:
    """The product for each choice of letters that has the center, as a table of two short lists."""
    outer = letters.replace(center, "", 1) if center else letters
    rows, columns = [_PRIME[center] if center else 1], [1]
    for letter in set(outer):
        prime, copies = _PRIME[letter], outer.count(letter)
        multiples = rows
        for _ in range(copies):
            multiples = [product * prime for product in multiples]
            rows += multiples
        rows, columns = columns, rows
    return np.multiply.outer(rows, columns, dtype=np.int64).ravel()
