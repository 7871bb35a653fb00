"""What a server's shared meter aims at once every word has been found."""

from collections.abc import Collection
from math import ceil
from typing import NamedTuple

TURNOUT_DAILIES = 7  # whose median number of players is the usual turnout
_PARTS = (0.25, 0.5)  # of that turnout, in turn


class Goal(NamedTuple):
    finders: int  # that each word needs
    words: int  # that have so many
    done: float  # from 0 to 1; unlike `words`, it moves long before any word has enough


def next_goal(finders: Collection[int], turnout: int) -> Goal | None:
    """The goal, given how many have found each word. None while one is unfound, or too few play."""
    steps = [needed for part in _PARTS if (needed := ceil(turnout * part)) > 1]
    if not (steps and (fewest := min(finders, default=0))):
        return None
    needed = next((each for each in steps if each > fewest), steps[-1])
    done = sum(min(each, needed) for each in finders) / (needed * len(finders))
    return Goal(needed, sum(each >= needed for each in finders), done)
