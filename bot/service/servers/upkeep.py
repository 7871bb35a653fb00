"""What the tick asks the database, and the comings and goings of servers."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.service.rounds import timer
from bot.service.servers import erasing
from bot.storage import boards, rounds, servers
from bot.storage.boards import LiveRound
from bot.storage.database import Database, RoundChange
from bot.storage.servers import Shards

KEEP_AFTER_REMOVAL = timedelta(days=30)
_ROUNDS_AT_ONCE = 10


@dataclass(frozen=True)
class Agenda:
    live_rounds: list[LiveRound]  # new ones, which another process may have opened
    due_servers: list[int]
    stale_boards: list[RoundChange]
    expired_server: int | None


async def agenda(database: Database, shards: Shards, now: datetime, since: datetime) -> Agenda:
    due = await timer.tick(database, shards, now)
    async with database.read() as connection:
        return Agenda(
            await boards.live_rounds(connection, shards, since),
            due,
            await boards.stale(connection, shards),
            await servers.left_before(connection, now - KEEP_AFTER_REMOVAL, shards),
        )


async def delete_expired(database: Database, guild_id: int, now: datetime) -> bool:
    """Delete all the data of a server that removed the bot long enough ago, in many small transactions.

    Returns False if the server was gone already, or has just invited the bot back.
    """
    await erasing.reset(database, guild_id, now)
    while True:
        async with database.write() as connection:
            await servers.lock(connection, [guild_id])
            server = await servers.get(connection, guild_id)
            if server is None or server.left_at is None:
                return False
            if round_ids := await rounds.some_of_server(connection, guild_id, _ROUNDS_AT_ONCE):
                await rounds.delete(connection, round_ids)
            else:
                await servers.delete(connection, guild_id)
                return True


async def reconcile(database: Database, shards: Shards, present: Collection[int], now: datetime) -> None:
    """Note the servers that removed the bot, or took it back, given those it is in."""
    async with database.write() as connection:
        believed = await servers.membership(connection, shards)
        changed = [guild_id for guild_id, was in believed.items() if was != (guild_id in present)]
        await servers.lock(connection, changed)
        for guild_id in changed:
            if server := await servers.get(connection, guild_id):
                left_at = None if guild_id in present else now
                await timer.reschedule(connection, replace(server, left_at=left_at, failures=0), now)
