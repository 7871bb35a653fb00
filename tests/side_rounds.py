"""Letters and fixtures for the tests of practices, replays and challenges."""

import pytest

from bot.engine import Honeycomb, selection
from bot.game.formats import PRACTICE
from bot.game.puzzle import Puzzle
from bot.game.rounds import Round
from bot.game.spoilers import Spoilers
from bot.storage import rounds

DRAWING = Honeycomb("d", "aginrw")
CHOCOLATE = Honeycomb("c", "aehlot")  # has no word in common with DRAWING
PARDONED = Honeycomb("d", "aenopr")  # shares four letters with DRAWING, and such words as "darn"


async def open_practice(database, user_id, puzzle, now, started_in=0):
    """Store a practice on exactly this puzzle, which the player might not be given."""
    round_ = Round(
        format=PRACTICE, puzzle=puzzle, mode="solo", day=now.date(), opens_at=now,
        closes_at=now + PRACTICE.lasts, owner_id=user_id, started_in=started_in,
    )  # fmt: skip
    async with database.write() as connection:
        return await rounds.add(connection, round_)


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
