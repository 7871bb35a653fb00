"""Queries on the keys that sign players' links to the web board."""

import secrets
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection, put
from bot.storage.tables import link_keys, link_resets, players, servers

Owner = tuple[int, int]  # a user's id, and that of the server in which their link was made


def _in_server(table: sa.Table) -> sa.ColumnElement[bool]:
    return (table.c.user_id == link_keys.c.user_id) & (table.c.guild_id == servers.c.guild_id)


_HOLDERS = (
    sa.select(link_keys, *servers.c["guild_id", "channel_id", "left_at"], players.c.name, link_resets.c.salt)
    .outerjoin_from(link_keys, servers, servers.c.guild_id.in_(sa.bindparam("guilds")))
    .outerjoin(players, _in_server(players))
    .outerjoin(link_resets, _in_server(link_resets))
    .where(link_keys.c.user_id.in_(sa.bindparam("users")))
)


class Holder(NamedTuple):
    """What is needed to check a player's links to one server."""

    key: str
    name: str | None = None  # under which they have scored there
    channel_id: int | None = None  # of the puzzle; None unless the bot is in the server


async def holders(connection: Connection, wanted: Collection[Owner]) -> dict[Owner, Holder]:
    """Those who have a key."""
    values = {"users": list({user for user, _ in wanted}), "guilds": list({guild for _, guild in wanted})}
    rows = (await connection.execute(_HOLDERS, values)).all()
    key_of = {row.user_id: row.key for row in rows}
    in_servers = {
        (row.user_id, row.guild_id): Holder(
            row.key + (row.salt or ""), row.name, None if row.left_at else row.channel_id
        )
        for row in rows
    }
    return {
        owner: in_servers.get(owner) or Holder(key_of[owner[0]]) for owner in wanted if owner[0] in key_of
    }


async def end_all(connection: Connection, user_id: int) -> None:
    await connection.execute(link_keys.delete().where(link_keys.c.user_id == user_id))


async def end_in_server(connection: Connection, user_id: int, guild_id: int) -> None:
    await connection.execute(link_resets.delete().filter_by(user_id=user_id, guild_id=guild_id))
    row = sa.select(
        link_keys.c.user_id, sa.literal(guild_id, sa.BigInteger), sa.literal(secrets.token_hex(8))
    )
    await connection.execute(
        link_resets.insert().from_select(link_resets.c.keys(), row.where(link_keys.c.user_id == user_id))
    )


async def add_key(connection: Connection, user_id: int, key: str) -> None:
    """Store a key, unless the player has one."""
    await put(connection, link_keys, {"user_id": user_id, "key": key})
