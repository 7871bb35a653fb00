"""Queries on the messages that are still to be removed from their channels."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection, put
from bot.storage.servers import Shards, on_shards
from bot.storage.tables import removals

_MOST_READ = 5000


class Removal(NamedTuple):
    message_id: int
    guild_id: int
    channel_id: int
    due_at: datetime


_EARLIEST = (
    sa.select(*removals.c[Removal._fields])
    .where(on_shards(removals.c.guild_id))
    .order_by(removals.c.due_at)
    .limit(_MOST_READ)
)


async def enqueue(connection: Connection, new: Collection[Removal]) -> None:
    await put(connection, removals, *(removal._asdict() for removal in new))


async def earliest(connection: Connection, shards: Shards) -> list[Removal]:
    return list(map(Removal._make, await connection.execute(_EARLIEST, shards.values)))


async def delete(connection: Connection, message_ids: Collection[int]) -> None:
    await connection.execute(removals.delete().where(removals.c.message_id.in_(message_ids)))
