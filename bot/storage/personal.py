"""Queries that hand over or erase what is stored about players."""

from datetime import date

import sqlalchemy as sa

from bot.storage.database import Connection
from bot.storage.tables import finds, players, results, rounds


async def words_by_day(
    connection: Connection, guild_id: int, user_id: int
) -> list[tuple[date, str, int, int]]:
    """Each of a player's finds: the day, the word, its points and the id of what brought it."""
    query = (
        sa.select(results.c.day, finds.c.word, finds.c.points, finds.c.source_id)
        .join_from(results, finds, finds.c.round_id == results.c.round_id)
        .where(results.c.user_id == user_id, results.c.guild_id == guild_id)
        .where(finds.c.team_id.in_([guild_id, user_id]), finds.c.user_id == user_id)
    )
    return [
        (day, word, points, source)
        for day, word, points, source in await connection.execute(query.order_by(finds.c.id))
    ]


async def erase(connection: Connection, guild_id: int, user_id: int | None) -> int:
    """Erase one player's scores, or everyone's; returns how many players that was.

    A hive's words stay found, by nobody, so that erasing reopens none of them.
    """

    def theirs(table: sa.Table) -> sa.ColumnElement[bool]:
        return sa.true() if user_id is None else table.c.user_id == user_id

    in_server = finds.c.round_id.in_(sa.select(rounds.c.id).where(rounds.c.guild_id == guild_id))
    private = finds.c.team_id != guild_id if user_id is None else finds.c.team_id == user_id
    await connection.execute(finds.delete().where(in_server, private))
    shared = finds.update().where(in_server, finds.c.team_id == guild_id, theirs(finds))
    await connection.execute(shared.values(user_id=None, source_id=None))
    await connection.execute(results.delete().where(results.c.guild_id == guild_id, theirs(results)))
    erased = await connection.execute(players.delete().where(players.c.guild_id == guild_id, theirs(players)))
    return erased.rowcount
