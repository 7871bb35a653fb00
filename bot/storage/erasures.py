"""Queries on the erasures that were asked for and are not yet finished."""

from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection, put
from bot.storage.servers import Shards, on_shards
from bot.storage.tables import erasures

EVERYWHERE = EVERYONE = 0


class Erasure(NamedTuple):
    guild_id: int  # or EVERYWHERE
    user_id: int  # or EVERYONE
    keeps_places: bool  # as at a player's own wish, and unlike an admin's removal


_UNFINISHED = sa.select(*erasures.c[Erasure._fields]).where(on_shards(erasures.c.guild_id))


async def add(connection: Connection, erasure: Erasure) -> None:
    await put(connection, erasures, erasure._asdict())


async def unfinished(connection: Connection, shards: Shards) -> list[Erasure]:
    return list(map(Erasure._make, await connection.execute(_UNFINISHED, shards.values)))


async def delete(connection: Connection, erasure: Erasure) -> None:
    await connection.execute(erasures.delete().filter_by(**erasure._asdict()))
