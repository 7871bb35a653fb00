"""Chooses the structure that answers a query, and puts its words in order.

A few letters have few subsets, and each is looked up in a table. Many letters, or blanks, go down a tree.
All three structures are built by radix sort, in linear time.
"""

from functools import cached_property

import numpy as np

from bot.engine.index.packed import Ids, Masks, PackedWords
from bot.engine.index.tables import MAX_ANAGRAM_LENGTH, Tables, keys_of_choices, weights_of
from bot.engine.index.tree import LetterTree


class WordIndex:
    """Finds words by their letters. Each part is built on first use, so a query pays only for its own."""

    def __init__(self, packed: PackedWords) -> None:
        self._packed, self._weights = packed, weights_of(packed.alphabet)
        self._by_length: dict[int, tuple[Ids, Masks]] = {}

    def prepare(self) -> None:
        """Builds every part now."""
        _ = self._tables, self._tree

    def made_of(self, center: str, outer: str) -> list[str]:
        """A honeycomb's words, in alphabetical order."""
        return self._tables.by_letter_set.words(keys_of_choices(center + outer, center, 1, self._weights))

    def spelled_by(self, letters: str, center: str | None, blanks: int, min_length: int) -> list[str]:
        """A wheel's words, longest first and then in alphabetical order."""
        if not blanks and len(letters) <= MAX_ANAGRAM_LENGTH:
            return self._tables.by_anagram.words(keys_of_choices(letters, center, min_length, self._weights))
        return self._packed.words_at(self.ids_spelled_by(letters, center, blanks, min_length))

    def ids_spelled_by(self, letters: str, center: str | None, blanks: int, min_length: int) -> Ids:
        """The same words as ids, for a caller that will narrow them further."""
        if not blanks and len(letters) <= MAX_ANAGRAM_LENGTH:
            return self._tables.by_anagram.ids(keys_of_choices(letters, center, min_length, self._weights))
        ids = self._tree.find(letters, center, blanks)
        ids.sort()
        return self._packed.longest_first(ids, min_length)

    def count_spelled_by(self, letters: str, center: str | None, blanks: int) -> int:
        """How many words a wheel has, of any length."""
        return len(self._tree.find(letters, center, blanks))

    def having(self, wanted: int, unwanted: int, length: int | None) -> Ids:
        """In alphabetical order, the words that have one set of letters and, beyond it, none of another."""
        if length is None:
            return np.flatnonzero(self._packed.masks & (wanted | unwanted) == wanted).astype(np.int32)
        if length not in self._by_length:
            ids = np.flatnonzero(self._packed.lengths == length).astype(np.int32)
            self._by_length[length] = ids, self._packed.masks.take(ids)
        ids, masks = self._by_length[length]
        return ids.compress(masks & (wanted | unwanted) == wanted)

    @cached_property
    def _tables(self) -> Tables:
        return Tables(self._packed)

    @cached_property
    def _tree(self) -> LetterTree:
        return LetterTree(self._packed)
