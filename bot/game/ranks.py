"""Ranks, and how far a team has climbed them."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.game.puzzle import Puzzle
from bot.game.rounds import Find

PERCENTS = {
    "Beginner": 0,
    "Good Start": 2,
    "Moving Up": 5,
    "Good": 8,
    "Solid": 15,
    "Nice": 25,
    "Great": 40,
    "Amazing": 50,
    "Genius": 70,
}
RANKS = (*PERCENTS, "Queen Bee")
GENIUS, QUEEN_BEE = RANKS.index("Genius"), RANKS.index("Queen Bee")


def thresholds(total: int) -> list[int]:
    """The points at which each rank up to Genius starts, rounded half up."""
    return [(total * percent + 50) // 100 for percent in PERCENTS.values()]


@dataclass(frozen=True)
class Progress:
    """A team's standing in a round."""

    total: int
    points: int
    found: frozenset[str]
    left: frozenset[str]  # the required words that can still be found

    @classmethod
    def of(cls, puzzle: Puzzle, finds: Iterable[Find], blocked: frozenset[str] = frozenset()) -> "Progress":
        points = {find.word: find.points for find in finds}
        found = frozenset(points)
        return cls(puzzle.total, sum(points.values()), found, puzzle.required - found - blocked)

    @property
    def rank(self) -> int:
        """An index into RANKS."""
        if not self.points:
            return 0
        if not self.left:
            return QUEEN_BEE
        return sum(self.points >= threshold for threshold in thresholds(self.total)) - 1

    @property
    def points_to_next(self) -> int | None:
        """None from Genius on: Queen Bee is counted in words."""
        return max(1, thresholds(self.total)[self.rank + 1] - self.points) if self.rank < GENIUS else None
