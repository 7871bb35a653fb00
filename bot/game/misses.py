"""The kinds of word that a player misses most."""

import re
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from bot.game.puzzle import Puzzle

_FEWEST_WORDS, _MOST_KINDS = 8, 3
_WORD_KINDS: dict[str, Callable[[str, Puzzle], object]] = {
    "Four-letter words": lambda word, _: len(word) == 4,
    "Words of 7+ letters": lambda word, _: len(word) >= 7,
    "Pangrams": lambda word, puzzle: puzzle.is_pangram(word),
    "Words with a double letter": lambda word, _: re.search(r"(.)\1", word),
    "Words that start with a vowel": lambda word, _: word[0] in "aeiou",
    "Words in -A, -I, -O or -U": lambda word, _: word[-1] in "aiou",
    "Words in -ING": lambda word, _: word.endswith("ing"),
    "Words in -ED": lambda word, _: word.endswith("ed"),
    "Words in -ER": lambda word, _: word.endswith("er"),
    "Words in -Y": lambda word, _: word.endswith("y"),
}


class Missed(NamedTuple):
    kind: str
    missed: int
    words: int  # of that kind, in all


def most_missed(days: Iterable[tuple[Puzzle, Collection[str]]]) -> list[Missed]:
    """The kinds that are missed more often than other words, worst first, given puzzles and their finds."""
    answers = [(word, puzzle, word not in found) for puzzle, found in days for word in puzzle.required]
    all_missed, kinds = sum(is_missed for *_, is_missed in answers), []
    for kind, has in _WORD_KINDS.items():
        of_kind = [is_missed for word, puzzle, is_missed in answers if has(word, puzzle)]
        if len(of_kind) >= _FEWEST_WORDS and sum(of_kind) * len(answers) > all_missed * len(of_kind):
            kinds.append(Missed(kind, sum(of_kind), len(of_kind)))
    return sorted(kinds, key=lambda each: -each.missed / each.words)[:_MOST_KINDS]
