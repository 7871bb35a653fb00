"""Letters and fixtures for the tests of practices, replays and challenges."""

import pytest

from bot.engine import Honeycomb, selection
from bot.game.puzzle import Puzzle
from bot.game.spoilers import Spoilers

DRAWING = Honeycomb("d", "aginrw")
CHOCOLATE = Honeycomb("c", "aehlot")  # has no word in common with DRAWING
PARDONED = Honeycomb("d", "aenopr")  # shares four letters with DRAWING, and such words as "darn"


def answers_to(tiles):
    puzzle = Puzzle.of(tiles, "us")
    return puzzle.required | puzzle.bonus


def spoilers_among(words, tiles=DRAWING):
    spoilers = Spoilers(answers_to(tiles))
    return {word for word in words if word in spoilers}


@pytest.fixture
def dailies(monkeypatch):
    """The tiles of the dailies to come; the last one repeats. Practices are left to the real engine."""
    coming, pick = [DRAWING], selection.pick_honeycomb

    picked = {}

    def pick_or_next(seed, day, *args, **options):
        if "/" not in seed:  # a daily's seed names its server
            return pick(seed, day, *args, **options)
        if (daily := (seed.rstrip("+"), day)) not in picked:  # another try at the same daily ends in +
            picked[daily] = coming.pop(0) if len(coming) > 1 else coming[0]
        return picked[daily]

    monkeypatch.setattr(selection, "pick_honeycomb", pick_or_next)
    return coming
