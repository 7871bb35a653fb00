"""Finds the words that some letters can spell, without looking at most of the list.

A few letters have few subsets, and each is looked up in a table. Many letters, or blanks, go down a tree.
All three structures are built by radix sort, in linear time.
"""

from functools import cached_property

import numpy as np

from bot.engine.letters import BIT, mask_of
from bot.engine.packed import Ids, PackedWords
from bot.engine.scoring import MIN_WORD_LENGTH
from bot.engine.tables import MAX_ANAGRAM_LENGTH, AnagramTable, LetterSetTable
from bot.engine.tree import LetterTree


class WordIndex:
    """Each part is built when first needed, so one query on the command line pays only for its own."""

    def __init__(self, packed: PackedWords) -> None:
        self._packed = packed

    def prepare(self) -> None:
        _ = self._letter_sets, self._anagrams, self._tree

    def made_of(self, center: str, outer: str) -> Ids:
        """A honeycomb's words, in alphabetical order."""
        ids = self._letter_sets.find(center, outer)
        ids.sort()
        return ids

    def spelled_by(self, letters: str, center: str | None, blanks: int, min_length: int) -> Ids:
        """A wheel's words, longest first and then in alphabetical order."""
        ids = self._find(letters, center, blanks)
        ids.sort()
        lengths = self._packed.lengths.take(ids).astype(np.int8)
        longest_first = (-lengths).argsort(kind="stable")
        return ids.take(longest_first[: np.count_nonzero(lengths >= min_length)])

    def _find(self, letters: str, center: str | None, blanks: int) -> Ids:
        if blanks or len(letters) > MAX_ANAGRAM_LENGTH:
            return self._tree.find(letters, center, blanks)
        return self._anagrams.find(letters, center)

    @cached_property
    def _letter_sets(self) -> LetterSetTable:
        return LetterSetTable(self._packed)

    @cached_property
    def _anagrams(self) -> AnagramTable:
        return AnagramTable(self._packed)

    @cached_property
    def _tree(self) -> LetterTree:
        return LetterTree(self._packed)


class SmallIndex(WordIndex):
    """Does without the tables, which are most of an index's memory and save under a millisecond."""

    def prepare(self) -> None:
        _ = self._tree

    def made_of(self, center: str, outer: str) -> Ids:
        others = ~np.uint32(mask_of(outer))
        ids = np.flatnonzero(self._packed.masks & others == BIT[center]).astype(np.int32)
        return ids.compress(self._packed.lengths.take(ids) >= MIN_WORD_LENGTH)

    def _find(self, letters: str, center: str | None, blanks: int) -> Ids:
        return self._tree.find(letters, center, blanks)
