"""Queries on players' shares of dailies, and on their pars."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa

from bot.game.par import PAR_DAILIES, par_of
from bot.game.periods import Period
from bot.game.rounds import Round
from bot.storage.database import Connection
from bot.storage.names import Player
from bot.storage.tables import players, results


def _earlier(days: sa.FromClause) -> sa.ColumnElement[bool]:
    own = (days.c.guild_id == players.c.guild_id) & (days.c.user_id == players.c.user_id)
    return own & (days.c.day < sa.bindparam("day"))


_BACK = results.alias()
_FIRST_FOR_PAR = (
    sa.select(_BACK.c.day)
    .where(_earlier(_BACK))
    .order_by(_BACK.c.day.desc())
    .offset(PAR_DAILIES - 1)
    .limit(1)
).correlate(players)
# An outer join makes it go player by player, and read only the days that it needs.
_FOR_PAR = (
    sa.select(players.c.guild_id, players.c.user_id, results.c.share)
    .outerjoin_from(
        players,
        results,
        _earlier(results) & (results.c.day >= sa.func.coalesce(_FIRST_FOR_PAR.scalar_subquery(), date.min)),
    )
    .where(players.c.guild_id.in_(sa.bindparam("guilds")), players.c.user_id.in_(sa.bindparam("users")))
)


class Played(NamedTuple):
    """A player's day, for a recap."""

    user_id: int
    name: str
    share: int
    streak: int  # 0 if they have played a later daily already


class History(NamedTuple):
    """A player's shares over some earlier days."""

    days: int
    best: int


class Share(NamedTuple):
    user_id: int
    day: date
    points: int
    share: int
    par: int | None


async def pars(connection: Connection, wanted: Collection[Player], day: date) -> dict[Player, int]:
    """The pars for the daily of that day, of those who have one."""
    values = {"guilds": list({guild for guild, _ in wanted}), "users": list({user for _, user in wanted})}
    earlier = defaultdict(list)
    for guild_id, user_id, share in await connection.execute(_FOR_PAR, values | {"day": day}):
        if share is not None:
            earlier[guild_id, user_id].append(share)
    return {player: par for player, shares in earlier.items() if (par := par_of(shares)) is not None}


async def latest(connection: Connection, guild_id: int, user_id: int, most: int) -> list[Share]:
    """The player's last dailies, oldest first."""
    query = sa.select(*results.c[Share._fields]).filter_by(guild_id=guild_id, user_id=user_id)
    return sorted(
        map(Share._make, await connection.execute(query.order_by(results.c.day.desc()).limit(most)))
    )


async def within(
    connection: Connection, guild_id: int, period: Period, user_ids: Collection[int]
) -> list[Share]:
    query = sa.select(*results.c[Share._fields]).where(
        results.c.user_id.in_(user_ids),
        results.c.guild_id == guild_id,
        results.c.day.between(period.first, period.last),
    )
    return list(map(Share._make, await connection.execute(query)))


async def played(connection: Connection, round_: Round, most: int) -> list[Played]:
    """Up to `most` of the daily's players, the greatest share first."""
    streak = sa.case((players.c.last_round == round_.number, players.c.streak), else_=0)
    is_theirs = (players.c.guild_id == results.c.guild_id) & (players.c.user_id == results.c.user_id)
    query = (
        sa.select(results.c.user_id, players.c.name, results.c.share, streak)
        .join_from(results, players, is_theirs)
        .where(results.c.round_id == round_.id, results.c.points > 0)
        .order_by(results.c.points.desc(), results.c.user_id)
    )
    return list(map(Played._make, await connection.execute(query.limit(most))))


async def histories(
    connection: Connection, round_: Round, user_ids: Collection[int], since: date
) -> dict[int, History]:
    """By user id, for the days from `since` up to the one before the daily."""
    if not user_ids:
        return {}
    query = (
        sa.select(results.c.user_id, sa.func.count(), sa.func.max(results.c.share))
        .where(results.c.user_id.in_(user_ids), results.c.guild_id == round_.guild_id)
        .where(results.c.day >= since, results.c.day < round_.day, results.c.share > 0)
        .group_by(results.c.user_id)
    )
    return {user_id: History(days, best) for user_id, days, best in await connection.execute(query)}


async def days_above_par(connection: Connection, guild_id: int, user_id: int) -> int:
    query = sa.select(sa.func.count()).where(results.c.share > results.c.par, results.c.user_id == user_id)
    return await connection.scalar(query.where(results.c.guild_id == guild_id)) or 0
