"""In a large server, each week's players are drawn into divisions of like strength, numbered from 1."""

from bot.translation import tr

OPEN = 0  # the division of those who did not play the week before, and of everyone in a small server
_MOST_UNDIVIDED, _USUAL_SIZE = 20, 10
LARGEST = 12  # of those that are drawn


def how_many(players: int) -> int:
    """The number of divisions for a week after one with that many players."""
    return (players + _USUAL_SIZE // 2) // _USUAL_SIZE if players > _MOST_UNDIVIDED else 0


def name_of(division: int) -> str:
    return tr("Open division") if division == OPEN else tr("Division {division}", division=division)
