"""Starts and ends a player's own rounds. A player has at most one open."""

from datetime import datetime, timedelta

from bot.game.puzzle import Puzzle
from bot.game.rounds import Round
from bot.service.rounds import named
from bot.storage import rounds
from bot.storage.database import Connection, Database

LONGEST_ROUND = timedelta(days=365)


async def start(
    database: Database, user_id: int, puzzle: Puzzle, now: datetime, started_in: int = 0
) -> Round:
    """Open a practice round, and end the player's previous one."""
    round_ = Round(
        purpose="practice",
        puzzle=puzzle,
        mode="solo",
        day=now.date(),
        opens_at=now,
        closes_at=now + LONGEST_ROUND,
        owner_id=user_id,
        started_in=started_in,
    )
    async with database.write() as connection:
        if previous := await rounds.latest_solo(connection, user_id):
            await _end(connection, previous, now)
        return await rounds.add(connection, round_)


async def give_up(database: Database, round_id: int, user_id: int, now: datetime) -> None:
    """End the player's own round."""
    async with database.write() as connection:
        await _end(connection, await named(connection, round_id, user_id, guild_id=-1), now)


async def _end(connection: Connection, round_: Round, now: datetime) -> None:
    if not round_.closed:
        await rounds.change(connection, round_.id, closed=True, closes_at=min(now, round_.closes_at))
