"""Prunes old side rounds: practices, replays and challenges."""

from datetime import datetime, timedelta

from bot.storage import rounds, side_rounds
from bot.storage.database import Database

SOLO_ROUNDS_KEPT = timedelta(days=7)
CHALLENGES_KEPT = timedelta(days=30)
_SOLO_ROUNDS_AT_ONCE, _CHALLENGES_AT_ONCE = 50, 2  # in one transaction; a challenge has many players


async def prune(database: Database, now: datetime) -> bool:
    """Turn some old solo rounds into totals, and delete some old challenges. Tells if more may wait."""
    async with database.read() as connection:
        solo = await side_rounds.old_solo_rounds(connection, now - SOLO_ROUNDS_KEPT, _SOLO_ROUNDS_AT_ONCE)
        challenges = await side_rounds.old_challenges(connection, now - CHALLENGES_KEPT, _CHALLENGES_AT_ONCE)
    if solo or challenges:
        async with database.write() as connection:
            await rounds.lock(connection, [*solo, *challenges])
            await side_rounds.add_to_totals(connection, solo)
            await rounds.delete(connection, [*solo, *challenges])
    return len(solo) == _SOLO_ROUNDS_AT_ONCE or len(challenges) == _CHALLENGES_AT_ONCE
