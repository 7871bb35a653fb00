"""Queries behind leaderboards and a player's statistics."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from bot.game.modes import MODES
from bot.storage import ranking
from bot.storage.database import Connection
from bot.storage.tables import players, results, rounds

Measure = Literal["points", "pangrams", "streak", "form"]
Values = sa.Select[Any, Any, Any]  # of each player: user_id, value and bonus_words

NO_TIEBREAK = sa.literal_column("0", sa.Integer).label("bonus_words")
WITH_PLAYER = (players.c.guild_id == results.c.guild_id) & (players.c.user_id == results.c.user_id)


class Entry(NamedTuple):
    """A line of a leaderboard. Ties share a place, but each has its own position."""

    position: int
    place: int
    user_id: int
    name: str  # empty if the player has erased their data
    value: int
    bonus_words: int  # which break a tie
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
    bonus_words: int  # those that only break ties


class Tally(NamedTuple):
    """A player's rounds that ended on one rank."""

    rank: int
    rounds: int
    wins: int
    of_hive: bool = False  # the rank was the whole hive's, and not their own


def period_values(guild_id: int, measure: Measure, first: date, last: date) -> Values:
    """Each player's sums over the days. Those who have erased their data are there under negative ids."""
    days = sa.select(rounds.c.id).where(rounds.c.guild_id == guild_id, rounds.c.day.between(first, last))
    first_round = days.with_only_columns(rounds.c.number).order_by(rounds.c.day).limit(1).scalar_subquery()
    sums = (
        sa.func.sum(results.c[measure]).label("value"),
        sa.func.sum(results.c.bonus_words).label("bonus_words") if measure == "points" else NO_TIEBREAK,
    )
    # It goes player by player, because each one's days lie together in an index and need no sorting.
    present = (
        sa.select(players.c.user_id, *sums)
        .outerjoin_from(players, results, WITH_PLAYER & results.c.day.between(first, last))
        .where(players.c.guild_id == guild_id, players.c.last_round >= first_round)
        .group_by(players.c.user_id)
    )
    erased = sa.select(results.c.user_id, *sums).where(results.c.round_id.in_(days), results.c.user_id < 0)
    both = sa.union_all(present, erased.group_by(results.c.user_id)).subquery()
    return sa.select(both.c.user_id, both.c.value, both.c.bonus_words)


def lasting_values(guild_id: int, measure: Measure, played_since_round: int = 0) -> Values:
    tiebreak = players.c.bonus_words if measure == "points" else NO_TIEBREAK
    query = sa.select(players.c.user_id, players.c[measure].label("value"), tiebreak)
    return query.where(players.c.guild_id == guild_id, players.c.last_round >= played_since_round)


async def ranked(
    connection: Connection, guild_id: int, values: Values, positions: range, user_id: int = 0
) -> list[Entry]:
    """The entries at the positions (from 1), and the user's own wherever it is."""
    each = values.cte().prefix_with("MATERIALIZED")  # or each use of a value would sum it again
    c = ranking.ranked(sa.select(each).where(each.c.value > 0).subquery()).c
    name = sa.select(players.c.name).where(players.c.guild_id == guild_id, players.c.user_id == c.user_id)
    query = sa.select(
        *c["position", "place", "user_id"],
        sa.func.coalesce(name.scalar_subquery(), ""),
        *c["value", "bonus_words", "players"],
    ).where(c.position.between(positions.start, positions.stop - 1) | (c.user_id == user_id))
    return list(map(Entry._make, await connection.execute(query.order_by(c.position))))


async def everyone(connection: Connection, guild_id: int) -> list[tuple[int, Player]]:
    """The server's players by all-time points, each after their place."""
    rows = sa.select(players, players.c.points.label("value")).where(players.c.guild_id == guild_id)
    c = ranking.ranked(rows.subquery()).c
    query = sa.select(c.place, *(c[column.name] for column in players.c)).order_by(c.position)
    return [(place, Player(*row)) for place, *row in await connection.execute(query)]


async def player(connection: Connection, guild_id: int, user_id: int) -> Player | None:
    query = players.select().where(players.c.guild_id == guild_id, players.c.user_id == user_id)
    row = (await connection.execute(query)).first()
    return Player(*row) if row else None


def _own(guild_id: int, user_id: int) -> sa.ColumnElement[bool]:
    return (results.c.user_id == user_id) & (results.c.guild_id == guild_id)


async def tallies(connection: Connection, guild_id: int, user_id: int, now: datetime) -> list[Tally]:
    won = (rounds.c.closes_at <= now) & ranking.is_first(results)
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
