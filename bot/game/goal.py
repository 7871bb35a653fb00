"""What a server's shared meter aims at once every word has been found."""

from collections.abc import Collection
from math import ceil
from typing import NamedTuple

TURNOUT_DAILIES = 7  # whose median number of players is the usual turnout
_OF_TURNOUT = (1 / 4, 1 / 2)  # in turn
_OF_WORDS = 2 / 3  # since the hardest words would keep any goal out of reach


class Goal(NamedTuple):
    finders: int  # that a word needs
    wanted: int  # how many such words
    words: int  # that have so many finders
    done: float  # from 0 to 1; unlike `words`, it moves long before any word has enough


def next_goal(finders: Collection[int], turnout: int) -> Goal | None:
    """The goal, given how many have found each word. None while one is unfound, or too few play."""
    steps = [needed for part in _OF_TURNOUT if (needed := ceil(turnout * part)) > 1]
    if not steps or min(finders, default=0) == 0:
        return None
    best = sorted(finders, reverse=True)[: ceil(len(finders) * _OF_WORDS)]
    needed = next((each for each in steps if each > best[-1]), steps[-1])
    done = sum(min(each, needed) for each in best) / (needed * len(best))
    return Goal(needed, len(best), sum(each >= needed for each in best), done)
