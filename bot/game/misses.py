"""The kinds of word that a player misses most."""

import re
from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import NamedTuple

from bot.game.puzzle import Puzzle
from bot.translation import mark, tr

_FEWEST_WORDS, _MOST_KINDS = 8, 3
_WORD_KINDS: dict[str, Callable[[str, Puzzle], object]] = {
    mark("Four-letter words"): lambda word, _: len(word) == 4,
    mark("Words of 7+ letters"): lambda word, _: len(word) >= 7,
    mark("Pangrams"): lambda word, puzzle: puzzle.is_pangram(word),
    mark("Words with a double letter"): lambda word, _: re.search(r"(.)\1", word),
    mark("Words that start with a vowel"): lambda word, _: word[0] in "aeiouäöü",
    mark("Words in -A, -I, -O or -U"): lambda word, _: word[-1] in "aiou",
}


class Missed(NamedTuple):
    kind: str
    missed: int
    words: int  # of that kind, in all


def _ends_in(ending: str, word: str, _: Puzzle) -> bool:
    return word.endswith(ending)


def most_missed(days: Iterable[tuple[Puzzle, Collection[str]]]) -> list[Missed]:
    """The kinds that are missed more often than other words, worst first, given puzzles and their finds."""
    answers = [(word, puzzle, word not in found) for puzzle, found in days for word in puzzle.required]
    all_missed, kinds = sum(is_missed for *_, is_missed in answers), []
    tests = {tr(kind): has for kind, has in _WORD_KINDS.items()} | {
        tr("Words in -{ending}", ending=ending.upper()): partial(_ends_in, ending)
        for _, puzzle, _ in answers[-1:]
        for ending in puzzle.language.common_endings
    }
    for kind, has in tests.items():
        of_kind = [is_missed for word, puzzle, is_missed in answers if has(word, puzzle)]
        if len(of_kind) >= _FEWEST_WORDS and sum(of_kind) * len(answers) > all_missed * len(of_kind):
            kinds.append(Missed(kind, sum(of_kind), len(of_kind)))
    return sorted(kinds, key=lambda each: -each.missed / each.words)[:_MOST_KINDS]
