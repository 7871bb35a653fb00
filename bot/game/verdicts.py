"""Decides what a guess is worth."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from bot.engine import is_plural, wordlists
from bot.game.puzzle import Puzzle
from bot.game.rounds import Find
from bot.game.typed import MIN_LENGTH


class Verdict(Enum):
    TOO_SHORT = auto()
    WRONG_LETTERS = auto()
    NO_CENTER = auto()
    NOT_A_WORD = auto()
    PLURAL = auto()
    ALREADY_FOUND = auto()
    OVER_LIMIT = auto()
    SCORED = auto()


@dataclass(frozen=True)
class Judgment:
    word: str
    verdict: Verdict
    points: int = 0


@dataclass(frozen=True)
class HouseWords:
    """A server's changes to the word lists."""

    allowed: frozenset[str] = frozenset()
    blocked: frozenset[str] = frozenset()

    def bars(self, word: str) -> bool:
        return word in self.blocked or word in wordlists.blocked()

    def taints(self, word: str) -> bool:
        """Whether a typed word must not be repeated: it is blocked, or made up around a blocked one."""
        if word in wordlists.accepted():
            return self.bars(word)
        letters = "".join(filter(str.isalpha, word))
        ends = range(len(letters) + 1)
        return any(self.bars(letters[start:end]) for end in ends for start in range(end - 2))

    def barred_in(self, puzzle: Puzzle) -> frozenset[str]:
        """Required words that were blocked after the round opened."""
        return frozenset(filter(self.bars, puzzle.required))


def judge(word: str, puzzle: Puzzle, house: HouseWords, found: Mapping[str, Find]) -> Verdict:
    if len(word) < MIN_LENGTH:
        return Verdict.TOO_SHORT
    if not puzzle.tiles.can_spell(word):
        return Verdict.WRONG_LETTERS
    if puzzle.center not in word:
        return Verdict.NO_CENTER
    if house.bars(word):
        return Verdict.NOT_A_WORD
    if not (word in puzzle.required or word in puzzle.bonus or word in house.allowed):
        accepted = wordlists.accepted()
        barred_plural = puzzle.kind == "wheel" and word in accepted and is_plural(word, accepted)
        return Verdict.PLURAL if barred_plural else Verdict.NOT_A_WORD
    return Verdict.ALREADY_FOUND if word in found else Verdict.SCORED
