"""Queries on a server's archive: how far back it goes, its starters, and how a player did on its days."""

from collections.abc import Collection, Mapping
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa

from bot.game.kinds.kind import Tiles
from bot.storage.database import Connection, put
from bot.storage.tables import results, rounds, starters

_STARTERS = sa.select(*starters.c["day", "tiles"]).filter_by(guild_id=sa.bindparam("guild"))


class Reached(NamedTuple):
    points: int
    words: int
    rank: int  # in a hive, the hive's


async def first_daily(connection: Connection, guild_id: int) -> date | None:
    day: date | None = await connection.scalar(
        sa.select(sa.func.min(rounds.c.day)).filter_by(guild_id=guild_id)
    )
    return day


async def starters_of(connection: Connection, guild_id: int) -> dict[date, Tiles]:
    return dict((await connection.execute(_STARTERS, {"guild": guild_id})).all())


async def add_starters(connection: Connection, guild_id: int, picked: Mapping[date, Tiles]) -> None:
    rows = ({"guild_id": guild_id, "day": day, "tiles": tiles} for day, tiles in picked.items())
    await put(connection, starters, *rows)


async def reached(connection: Connection, round_ids: Collection[int], user_id: int) -> dict[int, Reached]:
    """By round id, for the rounds in which the player has found a word."""
    c = results.c
    query = sa.select(c.round_id, c.points, c.words + c.bonus_words, c.rank)
    rows = await connection.execute(query.where(c.round_id.in_(round_ids), c.user_id == user_id))
    return {round_id: Reached(*sums) for round_id, *sums in rows}
