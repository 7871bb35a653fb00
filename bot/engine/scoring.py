"""What a word is worth, and how many words make a good wheel."""

from typing import NamedTuple

MIN_WORD_LENGTH = 4
HONEYCOMB_SIZE = 7
PANGRAM_BONUS = 7


def word_points(word: str, *, pangram: bool) -> int:
    """One point for up to four letters, else a point a letter; a pangram earns seven more."""
    length = len(word)
    return (length if length > MIN_WORD_LENGTH else 1) + (PANGRAM_BONUS if pangram else 0)


class Targets(NamedTuple):
    """How many words to find, as a newspaper prints under its wheel."""

    good: int
    very_good: int
    excellent: int


def targets(word_count: int) -> Targets:
    """50, 70 and 90 percent of the words, rounded up."""
    return Targets(*((word_count * percent + 99) // 100 for percent in (50, 70, 90)))
