"""Queries on the names under which servers show their players."""

from collections.abc import Collection, Mapping

import sqlalchemy as sa

from bot.storage.database import Connection
from bot.storage.tables import players

Player = tuple[int, int]  # a server's id and a user's

_OF_PLAYERS = sa.select(*players.c["guild_id", "user_id", "name"]).where(
    players.c.guild_id.in_(sa.bindparam("guilds")), players.c.user_id.in_(sa.bindparam("users"))
)
_RENAME = players.update().where(
    players.c.guild_id == sa.bindparam("guild"), players.c.user_id == sa.bindparam("user")
)


async def of_players(connection: Connection, wanted: Collection[Player]) -> dict[Player, str]:
    """The names of those who have ever scored."""
    values = {"guilds": list({guild for guild, _ in wanted}), "users": list({user for _, user in wanted})}
    return {(guild, user): name for guild, user, name in await connection.execute(_OF_PLAYERS, values)}


async def change(connection: Connection, new: Mapping[Player, str]) -> None:
    rows = [{"guild": guild, "user": user, "name": name} for (guild, user), name in new.items()]
    await connection.execute(_RENAME, rows)


async def of_server(connection: Connection, guild_id: int) -> dict[int, str]:
    """By user id."""
    query = sa.select(players.c.user_id, players.c.name).filter_by(guild_id=guild_id)
    return dict((await connection.execute(query)).all())
