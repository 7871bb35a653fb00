"""Queries on who has been given a server's champion role, and on when to check that again."""

from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection, put
from bot.storage.servers import Shards, on_shards
from bot.storage.tables import role_holders, servers

_DUE = sa.select(servers.c.guild_id).where(
    servers.c.role_check_at <= sa.bindparam("now"), on_shards(servers.c.guild_id)
)


class Holder(NamedTuple):
    user_id: int
    role_id: int


async def holders(connection: Connection, guild_id: int) -> set[Holder]:
    query = sa.select(*role_holders.c[Holder._fields]).where(role_holders.c.guild_id == guild_id)
    return set(map(Holder._make, await connection.execute(query)))


async def add(connection: Connection, guild_id: int, holder: Holder) -> None:
    await put(connection, role_holders, {"guild_id": guild_id, **holder._asdict()})


async def delete(connection: Connection, guild_id: int, holder: Holder) -> None:
    await connection.execute(role_holders.delete().filter_by(guild_id=guild_id, **holder._asdict()))


async def check_at(connection: Connection, guild_id: int, moment: datetime | None) -> None:
    await connection.execute(servers.update().filter_by(guild_id=guild_id).values(role_check_at=moment))


async def due(connection: Connection, now: datetime, shards: Shards) -> list[int]:
    """The servers whose role is to be checked."""
    return list(await connection.scalars(_DUE, shards.values | {"now": now}))
