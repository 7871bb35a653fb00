"""Finds the words that some letters can spell, without looking at most of the list.

Words are radix-sorted by their set of letters, in linear time, and reached in two ways. A few letters have
few subsets, and each is looked up in a table. Many letters, or blanks, go down a tree whose every node holds
the letters common to all words below it, so that one missing letter rules out a whole branch.
"""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from bot.engine.letters import BIT, copy_masks
from bot.engine.packed import Ids, Masks, PackedWords
from bot.engine.scoring import MIN_WORD_LENGTH

_MAX_TABLE_LETTERS = 9
_FANOUT = 32
_ALL_LETTERS = sum(BIT.values())
_NO_WORD = 2**32 - 1
# Sorting by the rarest letters first gathers their words into branches that most queries skip.
_COMMON_FIRST = "esiarntolcdupmghbyfvkwzxqj"


class WordIndex:
    """Each part is built when first needed, so one query on the command line pays only for its own."""

    def __init__(self, packed: PackedWords) -> None:
        self._packed = packed

    def prepare(self) -> None:
        _ = self._table, self._tree, self._packed.copies

    def made_of(self, center: str | None, others: str) -> Ids:
        """Words of four or more letters with the center and no letter but these, in no order.

        The letters must be distinct, and at most nine.
        """
        subsets = [BIT[center] if center else 0]
        for letter in others:
            bit = BIT[letter]
            subsets += [subset | bit for subset in subsets]
        return np.frombuffer(bytearray().join(filter(None, map(self._table.get, subsets))), np.int32)

    def spelled_by(self, letters: str, center: str | None, blanks: int, min_length: int) -> Ids:
        """Words that use each letter at most as often as given, longest first and then alphabetically."""
        given = copy_masks(letters)
        if not blanks and min_length >= MIN_WORD_LENGTH and given[0].bit_count() <= _MAX_TABLE_LETTERS:
            ids = self.made_of(center, "".join(set(letters) - {center or ""}))
        else:
            ids = self._descend(given[0], center, blanks)
        ids = self._with_enough_copies(ids, given, blanks)
        ids.sort()
        lengths = self._packed.lengths.take(ids).astype(np.int8)
        longest_first = (-lengths).argsort(kind="stable")
        return ids.take(longest_first[: np.count_nonzero(lengths >= min_length)])

    def _descend(self, letters: int, center: str | None, blanks: int) -> Ids:
        """Words with the center that have at most `blanks` different letters outside the given set."""
        absent = np.uint32(_NO_WORD - letters)
        places = np.zeros(1, np.intp)
        for level in self._tree:
            children = level.take(places, axis=0).ravel()
            possible = np.bitwise_count(children & absent) <= blanks
            if center and level is self._tree[-1]:
                possible &= children & BIT[center] != 0
            found = np.flatnonzero(possible)
            places = places.take(found // _FANOUT) * _FANOUT + (found & (_FANOUT - 1))
        return self._by_letter_set.take(places)

    def _with_enough_copies(self, ids: Ids, given: list[int], blanks: int) -> Ids:
        # A word that needs copies deeper than these has run out of blanks before that.
        depths = zip(self._packed.copies, given + [0] * (blanks + 1), strict=False)
        if not blanks:
            next(depths)
            for needed, held in depths:
                ids = ids.compress(needed.take(ids) & (_ALL_LETTERS - held) == 0)
            return ids
        lacking = np.zeros(len(ids), np.uint8)
        for needed, held in depths:
            lacking += np.bitwise_count(needed.take(ids) & (_ALL_LETTERS - held))
        return ids.compress(lacking <= blanks)

    @cached_property
    def _by_letter_set(self) -> Ids:
        masks = self._packed.masks
        low, high = (_sort_digit(masks, letters) for letters in (_COMMON_FIRST[:13], _COMMON_FIRST[13:]))
        return np.lexsort((low, high)).astype(np.int32)

    @cached_property
    def _table(self) -> dict[int, bytes]:
        """The ids of each letter set's words, as bytes: they join faster than arrays, and are smaller."""
        masks, ids = self._packed.masks, self._by_letter_set
        wanted = (self._packed.lengths >= MIN_WORD_LENGTH) & (np.bitwise_count(masks) <= _MAX_TABLE_LETTERS)
        ids = ids.compress(wanted.take(ids))
        masks = masks.take(ids)
        firsts = np.flatnonzero(np.diff(masks, prepend=np.uint32(0)) != 0)
        data, cuts = ids.tobytes(), (np.append(firsts, len(ids)) * ids.itemsize).data
        return {
            mask: data[start:end]
            for mask, start, end in zip(masks.take(firsts).data, cuts, cuts[1:], strict=False)
        }

    @cached_property
    def _tree(self) -> list[Masks]:
        """Levels from the root down to the words. Row n of a level holds the children of node n above."""
        levels: list[Masks] = []
        nodes = self._packed.masks.take(self._by_letter_set)
        while not levels or len(nodes) > 1:
            padding = np.full(_FANOUT - len(nodes) % _FANOUT, _NO_WORD, np.uint32)
            levels.insert(0, np.concatenate([nodes, padding]).reshape(-1, _FANOUT))
            nodes = np.bitwise_and.reduce(levels[0], axis=1)
        return levels


def _sort_digit(masks: Masks, letters: str) -> NDArray[np.uint16]:
    """Which of these letters each mask has, with the last letter in the highest bit."""
    digit = np.zeros(len(masks), np.uint16)
    for letter in reversed(letters):
        digit += digit
        digit += masks & BIT[letter] != 0
    return digit
