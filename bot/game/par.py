"""Shares of a puzzle, and par: the share that a player usually gets."""

import statistics
from collections.abc import Sequence
from typing import NamedTuple

WHOLE = 1_000_000  # shares, scores and pars are whole numbers of millionths of a puzzle
PAR_DAILIES, PAR_NEEDS = 14, 3


def share_of(points: int, total: int, allowance: int = 0) -> int:
    """Points as a part of the puzzle's total, raised by the allowance in percent, up to the whole."""
    return min(WHOLE, points * WHOLE * (100 + allowance) // (100 * max(total, 1)))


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
    allowance: int = 0

    @property
    def points(self) -> int:
        """The most points that do not yet beat it or, if none can, the fewest that make it."""
        below = (min(self.share + 1, WHOLE) * 100 * self.total - 1) // (WHOLE * (100 + self.allowance))
        return below if self.can_be_beaten else below + 1

    @property
    def can_be_beaten(self) -> bool:
        return self.share < WHOLE

    def is_beaten_by(self, points: int) -> bool:
        return share_of(points, self.total, self.allowance) > self.share
