"""Queries on players' totals, and behind a player's statistics."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

import sqlalchemy as sa

from bot.languages import LANGUAGES, Language
from bot.storage import ranking
from bot.storage.database import Connection
from bot.storage.rounds import IS_HIVE
from bot.storage.tables import players, puzzles, results, rounds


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
    clues: int
    badges_through: date | None


class Tally(NamedTuple):
    """A player's rounds that ended on one rank."""

    rank: int
    rounds: int
    wins: int
    of_hive: bool = False  # the rank was the whole hive's, and not their own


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
    rank = sa.case((IS_HIVE, rounds.c.server_rank), else_=results.c.rank)
    played = (
        sa.select(rank.label("rank"), sa.case((won, 1), else_=0).label("won"), IS_HIVE.label("of_hive"))
        .join_from(results, rounds, rounds.c.id == results.c.round_id)
        .where(_own(guild_id, user_id))
        .subquery()
    ).c
    query = sa.select(played.rank, sa.func.count(), sa.func.sum(played.won), played.of_hive)
    query = query.group_by(played.rank, played.of_hive).order_by(played.rank.desc(), played.of_hive)
    return list(map(Tally._make, await connection.execute(query)))


async def best_word(
    connection: Connection, guild_id: int, user_id: int, up_to: date
) -> tuple[str, int, Language] | None:
    best = (
        sa.select(*results.c["round_id", "best_word", "best_points"])
        .where(_own(guild_id, user_id), results.c.day <= up_to)
        .order_by(results.c.best_points.desc(), results.c.day)
        .limit(1)
        .subquery()
    )
    query = (
        sa.select(best, puzzles.c.language)
        .join_from(best, rounds, rounds.c.id == best.c.round_id)
        .join(puzzles)
    )
    row = (await connection.execute(query)).first()
    return (row.best_word, row.best_points, LANGUAGES[row.language]) if row else None


async def servers_played(connection: Connection, user_id: int, since: date = date.min) -> list[int]:
    query = sa.select(results.c.guild_id).where(results.c.user_id == user_id, results.c.day >= since)
    return list(await connection.scalars(query.distinct()))


async def last_day_played(connection: Connection, guild_id: int, user_id: int) -> date | None:
    day: date | None = await connection.scalar(
        sa.select(sa.func.max(results.c.day)).where(_own(guild_id, user_id))
    )
    return day


async def last_round_ids(
    connection: Connection, guild_id: int, user_id: int, before: date, most: int
) -> list[int]:
    """Of the last dailies that the player played before that day."""
    query = sa.select(results.c.round_id).where(_own(guild_id, user_id), results.c.day < before)
    return list(await connection.scalars(query.order_by(results.c.day.desc()).limit(most)))
