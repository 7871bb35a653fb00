"""Keeps each player's sums for a week, a month or a season, so that showing a table adds up no days."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import Any

import sqlalchemy as sa

from bot.game.divisions import OPEN
from bot.game.periods import Period
from bot.storage.database import Connection, upsert
from bot.storage.tables import period_results, results

_SUMMED = ("points", "pangrams", "clues", "bonus_words")
_GUILD, _USER = (sa.bindparam(name, type_=sa.BigInteger) for name in ("guild", "user"))


def in_period(guild_id: int, period: Period, table: sa.FromClause = period_results) -> sa.ColumnElement[bool]:
    return (table.c.guild_id == guild_id) & (table.c.period == period.key)


def above_par(days: sa.FromClause) -> sa.ColumnElement[int]:
    """A result's share above par. A day below par counts as none, so playing never costs a place."""
    return sa.case((days.c.share > days.c.par, days.c.share - days.c.par), else_=0)


def _own(days: sa.FromClause) -> sa.ColumnElement[bool]:
    within = days.c.day.between(sa.bindparam("first"), sa.bindparam("last"))
    return (days.c.user_id == _USER) & (days.c.guild_id == _GUILD) & within


def sum_of(column: sa.ColumnElement[Any]) -> sa.ColumnElement[int]:
    return sa.cast(sa.func.coalesce(sa.func.sum(column), 0), sa.BigInteger)


def _sum_of_best(value: sa.ColumnElement[int], days: sa.FromClause) -> sa.ScalarSelect[int]:
    best = sa.select(value.label("value")).where(_own(days)).order_by(value.desc())
    return sa.select(sum_of(best.limit(sa.bindparam("counted")).subquery().c.value)).scalar_subquery()


@cache
def _add_up(dialect: str) -> sa.Insert:
    days, sums = results.alias(), ("score", "above_par", *_SUMMED)
    row = sa.select(
        *(_GUILD, sa.bindparam("key", type_=sa.Text), _USER),
        *(_sum_of_best(days.c.share, days), _sum_of_best(above_par(days), days)),
        *(sum_of(results.c[name]) for name in _SUMMED),
    ).where(_own(results))
    insert = upsert(dialect, period_results).from_select(["guild_id", "period", "user_id", *sums], row)
    return insert.on_conflict_do_update(
        index_elements=period_results.primary_key, set_={name: insert.excluded[name] for name in sums}
    )


async def add_up(connection: Connection, wanted: Iterable[tuple[int, int, Period]]) -> None:
    """Work out sums afresh from the players' days, given (server id, user id, period)."""
    if rows := [{"guild": guild, "user": user, **period._asdict()} for guild, user, period in wanted]:
        await connection.execute(_add_up(connection.dialect.name), rows)


async def begin(connection: Connection, guild_id: int, period: Period, round_id: int) -> None:
    """The sums for a period whose only daily is that one. For thousands, `add_up` takes ten times as long."""
    c = results.c
    rows = sa.select(c.guild_id, sa.literal(period.key), c.user_id, c.share, above_par(results), *c[_SUMMED])
    columns = "guild_id", "period", "user_id", "score", "above_par", *_SUMMED
    played = rows.where(c.round_id == round_id, c.guild_id == guild_id)
    await connection.execute(period_results.insert().from_select(columns, played))


def _has_played(guild_id: int, period: Period) -> sa.ColumnElement[bool]:
    return in_period(guild_id, period) & (period_results.c.score > 0) & (period_results.c.user_id > 0)


async def count_players(connection: Connection, guild_id: int, period: Period) -> int:
    return await connection.scalar(sa.select(sa.func.count()).where(_has_played(guild_id, period))) or 0


async def draw_divisions(
    connection: Connection, guild_id: int, week: Period, last: Period, earlier: Period, divisions: int
) -> None:
    """Divide the `last` week's players evenly, by the better of their scores there and in the `earlier`."""
    c, old = period_results.c, period_results.alias()
    better = sa.select(old.c.score).where(
        in_period(guild_id, earlier, old), old.c.user_id == c.user_id, old.c.score > c.score
    )
    order = sa.func.coalesce(better.scalar_subquery(), c.score).desc(), c.user_id
    division = sa.func.ntile(sa.literal(divisions, sa.Integer)).over(order_by=order)
    drawn = sa.select(c.guild_id, sa.literal(week.key), c.user_id, division).where(
        _has_played(guild_id, last)
    )
    insert = upsert(connection.dialect.name, period_results)
    columns = "guild_id", "period", "user_id", "division"
    await connection.execute(insert.from_select(columns, drawn).on_conflict_do_nothing())


async def count_divisions(connection: Connection, guild_id: int, week: Period) -> int:
    """How many divisions were drawn for the week."""
    query = sa.select(sa.func.max(period_results.c.division)).where(in_period(guild_id, week))
    return await connection.scalar(query) or OPEN


async def divisions_of(
    connection: Connection, guild_id: int, week: Period, user_ids: Collection[int] | None = None
) -> dict[int, int]:
    """By user id, the divisions of those players, or of all, who are drawn or have played."""
    query = sa.select(*period_results.c["user_id", "division"]).where(in_period(guild_id, week))
    if user_ids is not None:
        query = query.where(period_results.c.user_id.in_(user_ids))
    return dict((await connection.execute(query)).all())


async def sums(connection: Connection, guild_id: int, period: Period, column: str) -> dict[int, int]:
    """One of the sums, by user id."""
    query = sa.select(*period_results.c["user_id", column]).where(in_period(guild_id, period))
    return dict((await connection.execute(query)).all())


async def keys(connection: Connection, guild_id: int) -> list[str]:
    query = sa.select(period_results.c.period).filter_by(guild_id=guild_id)
    return list(await connection.scalars(query.distinct()))


async def delete(connection: Connection, guild_id: int, key: str, user_id: int | None = None) -> None:
    """Delete one player's sums for a period, or everyone's."""
    rows = period_results.delete().filter_by(guild_id=guild_id, period=key)
    await connection.execute(rows.filter_by(user_id=user_id) if user_id else rows)


async def delete_drawn_after(connection: Connection, guild_id: int, week: Period) -> None:
    c = period_results.c  # only weeks have divisions, and their keys sort by date
    await connection.execute(
        period_results.delete().where(c.guild_id == guild_id, c.division != OPEN, c.period > week.key)
    )
