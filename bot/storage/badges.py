"""Queries on badges, and on the dailies that may have earned one."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection, put
from bot.storage.rounds import IS_HIVE
from bot.storage.tables import badges, clues, players, results, rounds


class Daily(NamedTuple):
    round_id: int
    day: date
    number: int
    rank: int  # 0 in a hive
    beat_par: bool


_HELD = sa.select(badges.c.badge, badges.c.told).filter_by(
    guild_id=sa.bindparam("guild"), user_id=sa.bindparam("user")
)
_DAILIES = (
    sa.select(
        *(rounds.c.id, rounds.c.day, rounds.c.number),
        sa.case((IS_HIVE, 0), else_=results.c.rank),
        sa.func.coalesce(results.c.share > results.c.par, False),
    )
    .join_from(results, rounds)
    .where(results.c.guild_id == sa.bindparam("guild"), results.c.user_id == sa.bindparam("user"))
    .order_by(results.c.day)
)


async def held(connection: Connection, guild_id: int, user_id: int) -> dict[str, bool]:
    """The player's badges, and whether they have been told of each."""
    return dict((await connection.execute(_HELD, {"guild": guild_id, "user": user_id})).all())


async def dailies(connection: Connection, guild_id: int, user_id: int) -> list[Daily]:
    """All that the player has played, oldest first."""
    return list(map(Daily._make, await connection.execute(_DAILIES, {"guild": guild_id, "user": user_id})))


async def clue_counts(connection: Connection, round_ids: Collection[int], user_id: int) -> dict[int, int]:
    query = sa.select(clues.c.round_id, sa.func.count()).where(
        clues.c.round_id.in_(round_ids), clues.c.user_id == user_id
    )
    return dict((await connection.execute(query.group_by(clues.c.round_id))).all())


async def add(
    connection: Connection, guild_id: int, user_id: int, names: Collection[str], through: date | None
) -> None:
    """Store badges, and the day up to which dailies were looked at, unless the player has been erased."""
    player = {"guild_id": guild_id, "user_id": user_id}
    if (
        await connection.execute(players.update().filter_by(**player).values(badges_through=through))
    ).rowcount:
        await put(connection, badges, *(player | {"badge": name} for name in names))


async def tell(connection: Connection, guild_id: int, user_id: int) -> set[str]:
    """Note that the player is being told of their new badges, and return those."""
    untold = badges.update().filter_by(guild_id=guild_id, user_id=user_id, told=False)
    return set(await connection.scalars(untold.values(told=True).returning(badges.c.badge)))
