"""Notes which servers have removed the bot, and later deletes their data."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime, timedelta

from bot.service.rounds import timer
from bot.service.servers import erasing
from bot.storage import rounds, servers
from bot.storage.database import Database
from bot.storage.servers import Shards

KEEP_AFTER_REMOVAL = timedelta(days=30)
_ROUNDS_AT_ONCE = 10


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
