"""Queries on the keys that sign players' links to the web board."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection, upsert
from bot.storage.tables import link_keys, players

_KEYS = link_keys.select().where(link_keys.c.user_id.in_(sa.bindparam("users")))
_THE_PLAYER = (players.c.guild_id == sa.bindparam("guild")) & (players.c.user_id == sa.bindparam("user"))
_IN_THE_SERVERS = (players.c.user_id == link_keys.c.user_id) & players.c.guild_id.in_(sa.bindparam("guilds"))
_KEYS_AND_NAMES = _KEYS.add_columns(players.c.guild_id, players.c.name).outerjoin(players, _IN_THE_SERVERS)


class Holder(NamedTuple):
    """A player's key, and the name under which they have scored in a server."""

    key: str | None
    name: str | None


async def keys(connection: Connection, user_ids: Collection[int]) -> dict[int, str]:
    """The keys of those players who have one."""
    return {row.user_id: row.key for row in await connection.execute(_KEYS, {"users": list(user_ids)})}


async def holders(connection: Connection, wanted: Sequence[tuple[int, int]]) -> list[Holder]:
    """One for each (user id, server id)."""
    values = {"users": list({user for user, _ in wanted}), "guilds": list({guild for _, guild in wanted})}
    rows = (await connection.execute(_KEYS_AND_NAMES, values)).all()
    key_of = {row.user_id: row.key for row in rows}
    name_of = {(row.user_id, row.guild_id): row.name for row in rows}
    return [Holder(key_of.get(user), name_of.get((user, guild))) for user, guild in wanted]


async def add_key(connection: Connection, user_id: int, key: str) -> None:
    """Store a key, unless the player has one."""
    insert = upsert(connection.dialect.name, link_keys).on_conflict_do_nothing()
    await connection.execute(insert, {"user_id": user_id, "key": key})


async def rename(connection: Connection, user_id: int, guild_id: int, name: str) -> None:
    await connection.execute(
        players.update().where(_THE_PLAYER), {"user": user_id, "guild": guild_id, "name": name}
    )
