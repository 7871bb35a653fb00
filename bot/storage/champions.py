"""Queries on who has been given a server's champion role."""

import sqlalchemy as sa

from bot.storage.database import Connection
from bot.storage.tables import players


async def holders(connection: Connection, guild_id: int) -> set[int]:
    query = sa.select(players.c.user_id).where(players.c.guild_id == guild_id, players.c.has_champion_role)
    return set(await connection.scalars(query))


async def set_holder(connection: Connection, guild_id: int, user_id: int | None, *, has_role: bool) -> None:
    """Note whether the player, or with None every holder, has the role."""
    whose = players.c.has_champion_role if user_id is None else players.c.user_id == user_id
    await connection.execute(
        players.update().where(players.c.guild_id == guild_id, whose).values(has_champion_role=has_role)
    )
