"""Patterns that narrow a wheel's words: how they start, how they end, a letter at a place."""

import numpy as np
from numpy.typing import NDArray

from bot.engine.index.packed import Ids, PackedWords
from bot.engine.letters import BIT
from bot.engine.typed import fold_typed
from bot.errors import InputError, describe

PATTERN_HELP = "* is any letters, ? is one: tr* starts with TR, *ing ends in ING, ??a* has A third"

_OTHER_WILDCARDS = str.maketrans({".": "?", "_": "?"})


def read_pattern(text: str) -> str:
    """The pattern as lowercase letters, * and ?. If nothing was typed, it matches every word."""
    pattern = "".join(fold_typed(text).split()).translate(_OTHER_WILDCARDS) or "*"
    for character in pattern:
        if character not in BIT and character not in "*?":
            raise InputError(
                f"A pattern takes letters, asterisks and question marks, not {describe(character)}."
            )
    if pattern.isalpha():
        raise InputError("The pattern needs an asterisk or a question mark where other letters may go.")
    return pattern


def matching(pattern: str, packed: PackedWords, ids: Ids) -> Ids:
    """Matches all the words at once, and without backtracking, however many asterisks there are."""
    head, *pieces = pattern.split("*")
    lengths, shortest = packed.lengths.take(ids), len(pattern) - len(pieces)
    ids = ids.compress(lengths >= shortest if pieces else lengths == shortest)
    ids = ids.compress(_is_at(head, packed, packed.starts.take(ids)))
    if not pieces:
        return ids
    *middle, tail = pieces
    starts = packed.starts.take(ids)
    cursors, limits = starts + len(head), starts + packed.lengths.take(ids) - len(tail)
    found = _is_at(tail, packed, limits)

    # Taking each piece as early as it occurs leaves the most room for the rest.
    for piece in filter(None, middle):
        ids, cursors, limits = ids.compress(found), cursors.compress(found), limits.compress(found)
        searching = np.flatnonzero(cursors + len(piece) <= limits)
        while len(searching):
            searching = searching.compress(~_is_at(piece, packed, cursors.take(searching)))
            cursors[searching] += 1
            searching = searching.compress(cursors.take(searching) + len(piece) <= limits.take(searching))
        cursors += len(piece)
        found = cursors <= limits
    return ids.compress(found)


def _is_at(piece: str, packed: PackedWords, places: Ids) -> NDArray[np.bool_]:
    matches = np.ones(len(places), np.bool_)
    for offset, character in enumerate(piece):
        if character != "?":
            matches &= packed.characters[offset:].take(places) == ord(character)
    return matches
