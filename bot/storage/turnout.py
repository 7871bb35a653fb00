"""Queries on how many play a server's dailies."""

import sqlalchemy as sa

from bot.game.rounds import Round
from bot.storage.database import Connection
from bot.storage.tables import results, rounds

_DAILIES_UP_TO = (
    sa.select(rounds.c.number)
    .where(rounds.c.guild_id == sa.bindparam("guild"), rounds.c.day <= sa.bindparam("day"))
    .order_by(rounds.c.day.desc())
)
_OF_ROUND = results.c.round_id == rounds.c.id
_LAST_UNPLAYED = _DAILIES_UP_TO.where(~sa.exists().where(_OF_ROUND)).limit(1)
_TURNOUTS = _DAILIES_UP_TO.with_only_columns(
    sa.select(sa.func.count()).where(_OF_ROUND).correlate(rounds).scalar_subquery()
).limit(sa.bindparam("most"))


async def group_streak(connection: Connection, daily: Round) -> int:
    """How many dailies in a row, up to this one, anyone in the server played."""
    return daily.number - (
        await connection.scalar(_LAST_UNPLAYED, {"guild": daily.guild_id, "day": daily.day}) or 0
    )


async def latest(connection: Connection, daily: Round, most: int) -> list[int]:
    """How many played this daily, and each of those before it."""
    return list(
        await connection.scalars(_TURNOUTS, {"guild": daily.guild_id, "day": daily.day, "most": most})
    )
