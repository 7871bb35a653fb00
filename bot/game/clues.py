"""The three steps of a clue: a word's meaning, more of its letters, and the word itself."""

import zlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from bot import dictionary
from bot.engine import wordlists

MEANING, LETTERS, REVEALED = 1, 2, 3

# The word that a clue is for: by its place in the order, the last one that was clued, or one that was not.
Aim = int | Literal["latest", "new"]


@dataclass(frozen=True)
class Clue:
    """What a player may see at one step. Before the last, it does not hold the word."""

    step: int
    meaning: str | None  # None if the dictionary has no fair one
    letters: str  # with _ for each that is not shown


def clue_for(word: str, step: int, answers: Collection[str]) -> Clue:
    """The clue at a step. Its meaning gives away none of the puzzle's answers."""
    # Every other letter, since a run of them would spell the stem or a shorter answer.
    shown = {MEANING: range(1), LETTERS: range(0, len(word), 2), REVEALED: range(len(word))}[step]
    letters = "".join(letter if place in shown else "_" for place, letter in enumerate(word))
    return Clue(step, dictionary.clue(word, [other for other in answers if other != word]), letters)


def in_clue_order(words: Iterable[str], seed: object) -> list[str]:
    """The words that may be hinted, in a seeded order, with those that have no meaning last."""
    hintable = (word for word in words if word not in wordlists.crude())
    return sorted(
        hintable, key=lambda word: (not dictionary.meaning(word), zlib.crc32(f"{seed}/{word}".encode()), word)
    )


def choose(aim: Aim, left: Mapping[int, str], steps: Mapping[str, int]) -> int | None:
    """The number of the word that is meant, among those left. With none clued, the latest is a new one."""
    if isinstance(aim, int):
        return aim if aim in left else None
    clued = [number for number, word in left.items() if word in steps and aim == "latest"]
    return clued[-1] if clued else next((number for number, word in left.items() if word not in steps), None)
