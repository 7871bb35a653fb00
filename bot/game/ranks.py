"""Ranks, and how far a team has climbed them."""

from bisect import bisect_right
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from bot.game.puzzle import Puzzle
from bot.game.rounds import Find
from bot.translation import mark

PERCENTS = {
    mark("Beginner"): 0,
    mark("Good Start"): 2,
    mark("Moving Up"): 5,
    mark("Good"): 8,
    mark("Solid"): 15,
    mark("Nice"): 25,
    mark("Great"): 40,
    mark("Amazing"): 50,
    mark("Genius"): 70,
}
RANKS = (*PERCENTS, mark("Queen Bee"))
GENIUS, QUEEN_BEE = RANKS.index("Genius"), RANKS.index("Queen Bee")


def thresholds(total: int) -> list[int]:
    """The points at which each rank up to Genius starts, rounded half up."""
    return [(total * percent + 50) // 100 for percent in PERCENTS.values()]


def rank_for(points: int, total: int, *, has_all: bool) -> int:
    """The rank that the points reach, as an index into RANKS. Queen Bee takes every word instead."""
    if not points:
        return 0
    return QUEEN_BEE if has_all else bisect_right(thresholds(total), points) - 1


def _total(puzzle: Puzzle, blocked: frozenset[str]) -> int:
    """The puzzle's points, less those of the words that were blocked after the round opened."""
    return puzzle.total - sum(map(puzzle.points, blocked & puzzle.required))


@dataclass(frozen=True)
class Progress:
    """How far a team has come in a round."""

    total: int
    points: int
    found: frozenset[str]
    left: frozenset[str]  # the required words that can still be found
    revealed: frozenset[str] = frozenset()  # given away, so neither found nor left

    @classmethod
    def of(cls, puzzle: Puzzle, finds: Collection[Find], blocked: frozenset[str] = frozenset()) -> "Progress":
        revealed = frozenset(find.word for find in finds if find.revealed)
        found = frozenset(find.word for find in finds) - revealed
        left = puzzle.required - found - revealed - blocked
        return cls(_total(puzzle, blocked), sum(find.points for find in finds), found, left, revealed)

    @classmethod
    def of_meter(cls, puzzle: Puzzle, words: Iterable[str], blocked: frozenset[str]) -> "Progress":
        """A server's shared meter, given the words that anyone has found. Only required words move it."""
        found = puzzle.required.intersection(words)
        return cls(
            _total(puzzle, blocked), sum(map(puzzle.points, found)), found, puzzle.required - found - blocked
        )

    def with_find(self, find: Find) -> "Progress":
        left = self.left - {find.word} if find.word in self.left else self.left
        if find.revealed:
            return Progress(self.total, self.points, self.found, left, self.revealed | {find.word})
        return Progress(self.total, self.points + find.points, self.found | {find.word}, left, self.revealed)

    @cached_property
    def rank(self) -> int:
        """The rank reached, as an index into RANKS."""
        return rank_for(self.points, self.total, has_all=not (self.left or self.revealed))

    @property
    def points_to_next(self) -> int | None:
        """The points to the next rank. None from Genius on, as Queen Bee is counted in words."""
        return max(1, thresholds(self.total)[self.rank + 1] - self.points) if self.rank < GENIUS else None
