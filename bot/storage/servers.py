"""Queries on servers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from bot.game.servers import Server
from bot.languages import LANGUAGES, Language
from bot.storage.database import Connection, put
from bot.storage.tables import installation, servers

_SECRET = sa.select(installation.c.secret)
_GET = servers.select().where(servers.c.guild_id == sa.bindparam("guild"))
_SAVE = servers.update().where(servers.c.guild_id == sa.bindparam("guild"))
_AMONG = servers.c.guild_id.in_(sa.bindparam("guilds"))
_DUE_AMONG = servers.select().where(_AMONG, servers.c.due_at <= sa.bindparam("now"))
_LOCK = (
    sa.select(servers.c.guild_id).where(_AMONG).order_by(servers.c.guild_id).with_for_update(key_share=True)
)


@dataclass(frozen=True)
class Shards:
    """The servers that one process looks after, by Discord's own sharding rule."""

    ids: tuple[int, ...] = (0,)
    count: int = 1

    @property
    def values(self) -> dict[str, object]:
        """The parameters of a statement that uses `on_shards`."""
        return {"shard_ids": list(self.ids), "shard_count": self.count}


def on_shards(guild_id: sa.ColumnElement[int]) -> sa.ColumnElement[bool]:
    """The condition that the server is on some shards. Run its statement with `Shards.values`."""
    shard_id = (guild_id // (1 << 22)) % sa.bindparam("shard_count", type_=sa.BigInteger)
    return shard_id.in_(sa.bindparam("shard_ids", expanding=True))


_OWN_IDS = sa.select(servers.c.guild_id).where(on_shards(servers.c.guild_id))
_DUE = _OWN_IDS.where(servers.c.due_at <= sa.bindparam("now")).order_by(servers.c.due_at)
_LEFT_BEFORE = _OWN_IDS.where(servers.c.left_at <= sa.bindparam("moment")).limit(1)


async def secret(connection: Connection) -> str:
    return str(await connection.scalar(_SECRET))


async def get(connection: Connection, guild_id: int) -> Server | None:
    row = (await connection.execute(_GET, {"guild": guild_id})).first()
    return Server(**row._asdict()) if row else None


async def lock(connection: Connection, guild_ids: Collection[int]) -> None:
    """Make other processes wait until this transaction ends. On SQLite they already do."""
    if connection.dialect.name != "sqlite":
        await connection.execute(_LOCK, {"guilds": list(guild_ids)})


async def add(connection: Connection, server: Server) -> None:
    await put(connection, servers, vars(server))


async def save(connection: Connection, changed: Sequence[Server]) -> None:
    if changed:
        rows = [dict(vars(server)) for server in changed]
        for row in rows:  # setting the key, even to itself, has SQLite check every row that refers to it
            row["guild"] = row.pop("guild_id")
        await connection.execute(_SAVE, rows)


async def due_among(connection: Connection, guild_ids: Collection[int], now: datetime) -> list[Server]:
    rows = await connection.execute(_DUE_AMONG, {"guilds": list(guild_ids), "now": now})
    return [Server(**row._asdict()) for row in rows]


async def due(connection: Connection, now: datetime, shards: Shards) -> list[int]:
    return list(await connection.scalars(_DUE, shards.values | {"now": now}))


async def membership(connection: Connection, shards: Shards) -> dict[int, bool]:
    """Whether the bot is believed to be in each server."""
    query = sa.select(servers.c.guild_id, servers.c.left_at.is_(None)).where(on_shards(servers.c.guild_id))
    return dict((await connection.execute(query, shards.values)).all())


async def left_before(connection: Connection, moment: datetime, shards: Shards) -> int | None:
    guild_id: int | None = await connection.scalar(_LEFT_BEFORE, shards.values | {"moment": moment})
    return guild_id


async def delete(connection: Connection, guild_id: int) -> None:
    """Delete a server. Its players and words go with it, by cascade."""
    await connection.execute(servers.delete().where(servers.c.guild_id == guild_id))


async def languages(connection: Connection, shards: Shards) -> dict[int, Language]:
    query = sa.select(servers.c.guild_id, servers.c.language).where(on_shards(servers.c.guild_id))
    return {guild_id: LANGUAGES[code] for guild_id, code in await connection.execute(query, shards.values)}
