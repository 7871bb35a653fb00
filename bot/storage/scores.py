"""Queries behind leaderboards and a player's statistics."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from bot.game.modes import MODES
from bot.storage.database import Connection
from bot.storage.standings import is_assisted, is_win
from bot.storage.tables import assists, players, results, rounds

Measure = Literal["points", "pangrams", "streak", "form"]

_WITH_PLAYER = (players.c.guild_id == results.c.guild_id) & (players.c.user_id == results.c.user_id)


class Entry(NamedTuple):
    """A line of a leaderboard. Ties share a place, but each has its own position."""

    position: int
    place: int
    user_id: int
    name: str  # empty if the player has erased their data
    value: int
    players: int  # on the whole leaderboard


@dataclass(frozen=True)
class Player:
    guild_id: int
    user_id: int
    name: str
    points: int
    words: int
    pangrams: int
    last_round: int
    streak: int
    best_streak: int
    has_champion_role: bool = False


class Tally(NamedTuple):
    """A player's rounds that ended on one rank."""

    rank: int
    rounds: int
    wins: int
    of_hive: bool = False  # the rank was the whole hive's, and not their own


def period_values(guild_id: int, measure: Measure, first: date, last: date) -> sa.Select[Any, Any]:
    """Each player's sum over the days, assisted ones included."""
    return _by_player(guild_id, first, _total(measure, first, last).scalar_subquery())


def final_values(guild_id: int, measure: Measure, first: date, last: date) -> sa.Select[Any, Any]:
    """The sums that decide a period: without assisted days, and with erased players under negative ids."""
    round_ids = sa.select(rounds.c.id).where(rounds.c.guild_id == guild_id, rounds.c.day.between(first, last))
    total = _total(measure, first, last)
    # Checking each day for a mark takes more than the index, so it is done only for players who have one.
    marked = players.c.user_id.in_(sa.select(assists.c.user_id).where(assists.c.round_id.in_(round_ids)))
    value = sa.case(
        (marked, total.where(~is_assisted(results)).scalar_subquery()), else_=total.scalar_subquery()
    )
    erased = sa.select(results.c.user_id, sa.func.sum(results.c[measure])).where(
        results.c.round_id.in_(round_ids), results.c.user_id < 0
    )
    both = sa.union_all(_by_player(guild_id, first, value), erased.group_by(results.c.user_id)).subquery()
    return sa.select(both.c.user_id, both.c.value)


def _total(measure: Measure, first: date, last: date) -> sa.Select[Any]:
    total = sa.select(sa.func.sum(results.c[measure])).where(_WITH_PLAYER, results.c.day.between(first, last))
    return total.correlate(players)


def _by_player(guild_id: int, first: date, value: sa.ColumnElement[Any]) -> sa.Select[Any, Any]:
    """Select `value` for each of the server's players who has played since the day `first`.

    It goes player by player, because each one's days lie together in an index and need no sorting.
    """
    since = sa.select(rounds.c.number).where(rounds.c.guild_id == guild_id, rounds.c.day >= first)
    first_round = since.order_by(rounds.c.day).limit(1).scalar_subquery()
    query = sa.select(players.c.user_id, value.label("value"))
    return query.where(players.c.guild_id == guild_id, players.c.last_round >= first_round)


def lasting_values(guild_id: int, measure: Measure, played_since_round: int = 0) -> sa.Select[Any, Any]:
    query = sa.select(players.c.user_id, players.c[measure].label("value"))
    return query.where(players.c.guild_id == guild_id, players.c.last_round >= played_since_round)


async def ranked(
    connection: Connection, guild_id: int, values: sa.Select[Any, Any], positions: range, user_id: int = 0
) -> list[Entry]:
    """The entries at the positions (from 1), and the user's own wherever it is."""
    each = values.cte().prefix_with("MATERIALIZED")  # or each use of a value would sum it again
    table = (
        sa.select(
            sa.func.row_number().over(order_by=(each.c.value.desc(), each.c.user_id)).label("position"),
            sa.func.rank().over(order_by=each.c.value.desc()).label("place"),
            each.c.user_id,
            each.c.value,
            sa.func.count().over().label("players"),
        )
        .where(each.c.value > 0)
        .subquery()
    )
    c = table.c
    name = sa.select(players.c.name).where(players.c.guild_id == guild_id, players.c.user_id == c.user_id)
    query = sa.select(
        c.position, c.place, c.user_id, sa.func.coalesce(name.scalar_subquery(), ""), c.value, c.players
    ).where(c.position.between(positions.start, positions.stop - 1) | (c.user_id == user_id))
    return list(map(Entry._make, await connection.execute(query.order_by(c.position))))


async def everyone(connection: Connection, guild_id: int) -> list[Player]:
    query = players.select().where(players.c.guild_id == guild_id)
    rows = await connection.execute(query.order_by(players.c.points.desc(), players.c.user_id))
    return [Player(*row) for row in rows]


async def player(connection: Connection, guild_id: int, user_id: int) -> Player | None:
    query = players.select().where(players.c.guild_id == guild_id, players.c.user_id == user_id)
    row = (await connection.execute(query)).first()
    return Player(*row) if row else None


def _own(guild_id: int, user_id: int) -> sa.ColumnElement[bool]:
    return (results.c.user_id == user_id) & (results.c.guild_id == guild_id)


async def tallies(connection: Connection, guild_id: int, user_id: int, now: datetime) -> list[Tally]:
    won = (rounds.c.closes_at <= now) & is_win()
    of_hive = rounds.c.mode.in_([name for name, mode in MODES.items() if mode.shares_words])
    rank = sa.case((of_hive, rounds.c.server_rank), else_=results.c.rank)
    played = (
        sa.select(rank.label("rank"), sa.case((won, 1), else_=0).label("won"), of_hive.label("of_hive"))
        .join_from(results, rounds, rounds.c.id == results.c.round_id)
        .where(_own(guild_id, user_id))
        .subquery()
    ).c
    query = sa.select(played.rank, sa.func.count(), sa.func.sum(played.won), played.of_hive)
    query = query.group_by(played.rank, played.of_hive).order_by(played.rank.desc(), played.of_hive)
    return list(map(Tally._make, await connection.execute(query)))


async def best_word(
    connection: Connection, guild_id: int, user_id: int, up_to: date
) -> tuple[str, int] | None:
    query = sa.select(results.c.best_word, results.c.best_points).where(
        _own(guild_id, user_id), results.c.day <= up_to
    )
    row = (
        await connection.execute(query.order_by(results.c.best_points.desc(), results.c.day).limit(1))
    ).first()
    return (row.best_word, row.best_points) if row else None


async def points_by_day(connection: Connection, guild_id: int, user_id: int, since: date) -> dict[date, int]:
    query = sa.select(results.c.day, results.c.points).where(_own(guild_id, user_id), results.c.day >= since)
    return dict((await connection.execute(query)).all())


async def servers_played(connection: Connection, user_id: int, since: date = date.min) -> list[int]:
    query = sa.select(results.c.guild_id).where(results.c.user_id == user_id, results.c.day >= since)
    return list(await connection.scalars(query.distinct()))
