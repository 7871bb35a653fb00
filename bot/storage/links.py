"""Queries on the keys that sign players' links to the web board."""

from collections.abc import Collection

import sqlalchemy as sa

from bot.storage.database import Connection, upsert
from bot.storage.tables import link_keys, players

_KEYS = link_keys.select().where(link_keys.c.user_id.in_(sa.bindparam("users")))
_THE_PLAYER = (players.c.guild_id == sa.bindparam("guild")) & (players.c.user_id == sa.bindparam("user"))
_KEY_AND_NAME = sa.select(
    link_keys.c.key, sa.select(players.c.name).where(_THE_PLAYER).scalar_subquery()
).where(link_keys.c.user_id == sa.bindparam("user"))


async def keys(connection: Connection, user_ids: Collection[int]) -> dict[int, str]:
    """The keys of those players who have one."""
    return {row.user_id: row.key for row in await connection.execute(_KEYS, {"users": list(user_ids)})}


async def key_and_name(connection: Connection, user_id: int, guild_id: int) -> tuple[str | None, str | None]:
    """The player's key, and the name under which they have scored in the server."""
    row = (await connection.execute(_KEY_AND_NAME, {"user": user_id, "guild": guild_id})).first()
    return (row[0], row[1]) if row else (None, None)


async def add_key(connection: Connection, user_id: int, key: str) -> None:
    """Store a key, unless the player has one."""
    insert = upsert(connection.dialect.name, link_keys).on_conflict_do_nothing()
    await connection.execute(insert, {"user_id": user_id, "key": key})


async def rename(connection: Connection, user_id: int, guild_id: int, name: str) -> None:
    await connection.execute(
        players.update().where(_THE_PLAYER), {"user": user_id, "guild": guild_id, "name": name}
    )
