"""What each shape of word list gives, and the tests by which a shape is recognized."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple, TypeVar

from bot.engine.letters import LETTER, fold

T = TypeVar("T")

# A shape is judged by up to this many lines, taken from all over the file.
SAMPLE_SIZE = 2000
QUOTES = "\"'“”‘’`"
# A word with an apostrophe or a hyphen fits a list's shape, though no puzzle can use it.
WORD = rf"{LETTER}+(?:['’-]{LETTER}+)*"
# Stands for a cell or a value that is no word, so that it is counted as skipped.
NO_WORD = "?"
# A word and the mark that starts its definition: a colon, a dash, or a part of speech.
DEFINED = re.compile(
    rf"{WORD}[{QUOTES}*]*(?:\s*[:=–—]|\s+-+\s|\s+[(\[](?:n|v|adj|adv|noun|verb|adjective|adverb)\b)"
)

_BARE = re.compile(rf"-?{WORD}[.-]?")


class Entries(NamedTuple):
    """What a file holds in place of each word, not yet cleaned, and how it was read unless it is plain."""

    words: list[str]
    read_as: str | None = None


def is_word(text: str) -> bool:
    """Whether the text is one word, perhaps with an apostrophe or a hyphen."""
    return bool(_BARE.fullmatch(fold(text).strip()))


def is_sorted(words: list[str]) -> bool:
    """Whether the words are in alphabetical order, but for one in twenty."""
    return 20 * sum(fold(first) > fold(second) for first, second in pairwise(words)) < len(words)


def sample_of(items: Sequence[T]) -> Sequence[T]:
    """Some of the items, in order and the same each time. A fixed step could fall in with a pattern."""
    if len(items) <= SAMPLE_SIZE:
        return items
    return [items[place] for place in sorted(Random(0).sample(range(len(items)), SAMPLE_SIZE))]


def share(sample: Sequence[str], test: Callable[[str], object]) -> float:
    """The part of the sample that passes the test, from 0 to 1."""
    return sum(map(bool, map(test, sample))) / max(len(sample), 1)
