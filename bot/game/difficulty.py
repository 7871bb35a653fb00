"""What players are told of a puzzle's difficulty, and how the league allows for it."""

NAMES = {1: "Gentle", 2: "Easy", 3: "Medium", 4: "Tough", 5: "Hard"}
_ALLOWANCE_A_LEVEL = 5


def allowance_for(difficulty: int) -> int:
    """By how many percent a daily's points count for more in a share, and so in scores and against par."""
    return _ALLOWANCE_A_LEVEL * (difficulty - 1)


EXTRA_IN_BRIEF = f"Harder days count up to {allowance_for(max(NAMES))}% extra."
