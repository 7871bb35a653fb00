"""Shares of a puzzle, and par: the share that a player usually gets."""

import statistics
from collections.abc import Sequence
from typing import NamedTuple

WHOLE = 1_000_000  # shares, scores and pars are whole numbers of millionths of a puzzle
PAR_DAILIES, PAR_NEEDS = 14, 3


def share_of(points: int, total: int) -> int:
    """Points as a part of the puzzle's total. Bonus words can't take it past the whole."""
    return min(WHOLE, points * WHOLE // max(total, 1))


def par_of(shares: Sequence[int]) -> int | None:
    """The median of a player's last PAR_DAILIES shares, or None if they have too few."""
    return int(statistics.median(shares)) if len(shares) >= PAR_NEEDS else None


def in_percent(share: int) -> float:
    """A share or a score as players see it, with one decimal."""
    return round(100 * share / WHOLE, 1)


class Par(NamedTuple):
    """A player's par for one daily."""

    share: int
    total: int  # of the puzzle

    @property
    def points(self) -> int:
        """The most points that do not yet beat it."""
        return ((self.share + 1) * self.total - 1) // WHOLE

    @property
    def can_be_beaten(self) -> bool:
        return self.share < WHOLE

    def is_beaten_by(self, points: int) -> bool:
        return share_of(points, self.total) > self.share
