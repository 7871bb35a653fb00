"""Queries on side rounds: practices, replays and challenges, which count toward no leaderboard."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from bot.game.formats.format import Format
from bot.storage.database import Connection, put
from bot.storage.rounds import IS_ARCHIVED
from bot.storage.tables import finds, puzzles, results, rounds, solo_totals

_SUMS = ("points", "words", "pangrams")


class RankTotals(NamedTuple):
    """The sums of a player's own rounds that ended on one rank."""

    rank: int
    rounds: int
    points: int
    words: int
    pangrams: int


async def lock_player(connection: Connection, user_id: int) -> None:
    """Make other processes wait to start a round for this player. On SQLite they already do."""
    if connection.dialect.name != "sqlite":
        await connection.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.literal(user_id, sa.BigInteger))))


async def letters_started(connection: Connection, owner_ids: Collection[int], since: datetime) -> list[str]:
    """The letters of the rounds that the players have started since then, newest first."""
    query = (
        sa.select(puzzles.c.center + puzzles.c.outer_letters)
        .join_from(rounds, puzzles)
        .where(rounds.c.owner_id.in_(owner_ids), rounds.c.closes_at >= since, rounds.c.opens_at >= since)
    )
    return list(await connection.scalars(query.order_by(rounds.c.id.desc())))


async def words_found(connection: Connection, round_ids: Collection[int]) -> dict[int, int]:
    """How many words have been found in each of these solo rounds, if any."""
    query = sa.select(results.c.round_id, results.c.words + results.c.bonus_words)
    return dict((await connection.execute(query.where(results.c.round_id.in_(round_ids)))).all())


async def playing_since(connection: Connection, moment: datetime, source_id: int) -> list[int]:
    """Those who have an open round that they began since the moment, or played by a message since that id."""
    played = sa.exists().where(finds.c.round_id == rounds.c.id, finds.c.source_id > source_id)
    query = sa.select(rounds.c.owner_id).where(
        rounds.c.closed == sa.false(), rounds.c.owner_id > 0, (rounds.c.opens_at > moment) | played
    )
    return list(dict.fromkeys(await connection.scalars(query.order_by(rounds.c.id.desc()))))


async def totals(connection: Connection, user_id: int) -> list[RankTotals]:
    """The sums of the player's practices and replays, pruned or not. A rank may come twice."""
    pruned = sa.select(*solo_totals.c[RankTotals._fields]).where(solo_totals.c.user_id == user_id)
    recent = (
        sa.select(results.c.rank, sa.func.count(), *map(sa.func.sum, results.c[_SUMS]))
        .join_from(results, rounds)
        .where(results.c.user_id == user_id, results.c.guild_id.is_(None), rounds.c.owner_id == user_id)
        .where(~IS_ARCHIVED)  # which hold the words of dailies
        .group_by(results.c.rank)
    )
    return list(map(RankTotals._make, await connection.execute(sa.union_all(pruned, recent))))


async def ended_before(connection: Connection, format_: Format, moment: datetime, limit: int) -> list[int]:
    """The ids of up to so many closed rounds of the format."""
    place = rounds.c.guild_id.is_(None) if format_.is_solo else sa.true()  # which the index finds at once
    query = sa.select(rounds.c.id).where(rounds.c.closed, place, rounds.c.purpose == format_.name)
    return list(await connection.scalars(query.where(rounds.c.closes_at < moment).limit(limit)))


async def add_to_totals(connection: Connection, solo_round_ids: Collection[int]) -> None:
    """Add the locked rounds' results to their players' totals. The caller then deletes the rounds."""
    query = sa.select(*results.c["user_id", "rank"], *results.c[_SUMS])
    query = query.where(results.c.round_id.in_(solo_round_ids)).order_by("user_id", "rank")
    rows = [{**row, "rounds": 1} for row in (await connection.execute(query)).mappings()]
    await put(connection, solo_totals, *rows, adding=("rounds", *_SUMS))
