"""Rations a round's posts other than its board and its recap: announcements, and the board's moves."""

from enum import IntEnum

FEW = 4  # so six with the board and the recap


class Importance(IntEnum):
    MINOR = 0  # a pangram, or a rank on the way
    USEFUL = 1  # the server reaches Genius; a buried board moves down
    RARE = 2  # a player is Queen Bee
    TOP = 3  # the server is Queen Bee


def allowance(announce: str, importance: Importance, elapsed: float, is_crowned: bool) -> int | None:
    """How many extra posts a round may have made, with this one, once that share of it is over. None is any.

    One is kept back until the server is Queen Bee. Useful ones come free through the day, so that the
    morning does not spend them all.
    """
    if announce == "all":
        return None
    if announce == "none" or importance is Importance.MINOR:
        return 0
    if importance is Importance.TOP:
        return FEW
    unreserved = FEW - 1 if importance is Importance.RARE else min(FEW - 1, 1 + int(FEW * elapsed))
    return unreserved + is_crowned
