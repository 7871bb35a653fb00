"""What players are told of a puzzle's difficulty, and how the league allows for it."""

from bot.translation import mark

NAMES = {1: mark("Gentle"), 2: mark("Easy"), 3: mark("Medium"), 4: mark("Tough"), 5: mark("Hard")}
_ALLOWANCE_A_LEVEL = 5


def allowance_for(difficulty: int) -> int:
    """By how many percent a daily's points count for more in a share, and so in scores and against par."""
    return _ALLOWANCE_A_LEVEL * (difficulty - 1)


EXTRA_IN_BRIEF = mark("Harder days count up to 20% extra.")
