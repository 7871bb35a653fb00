"""Deletes the rounds that their formats keep no longer. A match keeps only its results."""

from datetime import datetime

from bot.game.formats import FORMATS
from bot.storage import matches, rounds, side_rounds
from bot.storage.database import Database

_SOLO_AT_ONCE, _OTHERS_AT_ONCE = 50, 2  # in one transaction; a server's round has many players


async def prune(database: Database, now: datetime) -> bool:
    """Delete some old rounds, and keep the sums of the solo ones. Tells if more may wait."""
    may_have_more = False
    for format_ in FORMATS.values():
        if format_.kept_for is None:
            continue
        most = _SOLO_AT_ONCE if format_.is_solo else _OTHERS_AT_ONCE
        old = await database.ask(side_rounds.ended_before, format_, now - format_.kept_for, most)
        if old:
            async with database.write() as connection:
                await rounds.lock(connection, old)
                if format_.is_solo:
                    await side_rounds.add_to_totals(connection, old)
                await rounds.delete(connection, old)
        may_have_more |= len(old) == most
    if not may_have_more:
        await database.commit(matches.delete_empty)
    return may_have_more
