"""Queries on side rounds: practices, replays and challenges, which count toward no leaderboard."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from bot.game.puzzle import Puzzle
from bot.storage.database import Connection, upsert
from bot.storage.rounds import IS_DAILY
from bot.storage.servers import Shards, on_shards
from bot.storage.tables import boards, finds, players, puzzles, rounds, side_results, solo_totals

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


async def letters_started(connection: Connection, owner_id: int, since: datetime) -> list[str]:
    """The letters of the rounds that the player has started since then, newest first."""
    query = (
        sa.select(puzzles.c.center + puzzles.c.outer_letters)
        .join_from(rounds, puzzles)
        .where(rounds.c.owner_id == owner_id, rounds.c.closes_at >= since, rounds.c.opens_at >= since)
    )
    return list(await connection.scalars(query.order_by(rounds.c.id.desc())))


async def words_taken(connection: Connection, round_id: int) -> frozenset[str]:
    """The words that anyone has found or had revealed in the round."""
    query = sa.select(finds.c.word).where(finds.c.round_id == round_id).distinct()
    return frozenset(await connection.scalars(query))


async def change_words(connection: Connection, round_id: int, puzzle: Puzzle) -> None:
    """Give a locked round that puzzle's words, in a new row, since a replay shares its daily's."""
    old_id = await connection.scalar(sa.select(rounds.c.puzzle_id).where(rounds.c.id == round_id))
    kept = puzzles.c["kind", "center", "outer_letters", "chosen_by"]
    words = (sa.literal(" ".join(sorted(some))) for some in (puzzle.required, puzzle.bonus))
    copy = sa.select(*kept, sa.literal(puzzle.total), *words).where(puzzles.c.id == old_id)
    insert = puzzles.insert().from_select([*kept.keys(), "total", "required", "bonus"], copy)
    new_id = await connection.scalar(insert.returning(puzzles.c.id))
    await connection.execute(rounds.update().where(rounds.c.id == round_id).values(puzzle_id=new_id))
    in_use = sa.exists().where(rounds.c.puzzle_id == old_id)
    await connection.execute(puzzles.delete().where(puzzles.c.id == old_id, ~in_use))


async def live_daily_letters(connection: Connection, now: datetime) -> dict[int, str]:
    """The letters of every server's live daily."""
    query = (
        sa.select(rounds.c.guild_id, puzzles.c.center + puzzles.c.outer_letters)
        .join_from(rounds, puzzles)
        .where(rounds.c.closed == sa.false(), IS_DAILY, rounds.c.closes_at > now)
    )
    return dict((await connection.execute(query)).all())


_PLACED_SINCE = (
    sa.select(rounds.c.id, rounds.c.guild_id)
    .join_from(boards, rounds)
    .where(boards.c.placed_at >= sa.bindparam("since"), on_shards(rounds.c.guild_id))
)


async def placed_since(connection: Connection, shards: Shards, since: datetime) -> dict[int, int]:
    """The server of each daily and challenge whose board was placed since then, by round id."""
    rows = await connection.execute(_PLACED_SINCE, shards.values | {"since": since})
    return dict(rows.all())


async def open_around(connection: Connection, guild_ids: Collection[int]) -> list[int]:
    """The ids of the open side rounds that are in these servers, or that their players started."""
    their_players = sa.select(players.c.user_id).where(players.c.guild_id.in_(guild_ids))
    query = sa.select(rounds.c.id).where(
        rounds.c.closed == sa.false(),
        ~IS_DAILY,
        sa.func.coalesce(rounds.c.guild_id, rounds.c.started_in).in_(guild_ids)
        | sa.func.coalesce(rounds.c.owner_id, rounds.c.setter_id).in_(their_players),
    )
    return list(await connection.scalars(query))


async def totals(connection: Connection, user_id: int) -> list[RankTotals]:
    """The sums of the player's own rounds, pruned or not. A rank may come twice."""
    pruned = sa.select(*solo_totals.c[RankTotals._fields]).where(solo_totals.c.user_id == user_id)
    recent = (
        sa.select(side_results.c.rank, sa.func.count(), *map(sa.func.sum, side_results.c[_SUMS]))
        .join_from(side_results, rounds)
        .where(side_results.c.user_id == user_id, rounds.c.owner_id == user_id)
        .group_by(side_results.c.rank)
    )
    return list(map(RankTotals._make, await connection.execute(sa.union_all(pruned, recent))))


async def old_solo_rounds(connection: Connection, ended_before: datetime, limit: int) -> list[int]:
    query = sa.select(rounds.c.id).where(rounds.c.owner_id > 0, rounds.c.closes_at < ended_before)
    return list(await connection.scalars(query.limit(limit)))


async def old_challenges(connection: Connection, ended_before: datetime, limit: int) -> list[int]:
    # Only challenges have no day.
    query = sa.select(rounds.c.id).where(
        rounds.c.day.is_(None), rounds.c.closed, rounds.c.closes_at < ended_before
    )
    return list(await connection.scalars(query.limit(limit)))


async def add_to_totals(connection: Connection, solo_round_ids: Collection[int]) -> None:
    """Add the locked rounds' results to their players' totals. The caller then deletes the rounds."""
    results = sa.select(*side_results.c["user_id", "rank"], *side_results.c[_SUMS])
    results = results.where(side_results.c.round_id.in_(solo_round_ids)).order_by("user_id", "rank")
    if rows := [{**row, "rounds": 1} for row in (await connection.execute(results)).mappings()]:
        insert = upsert(connection.dialect.name, solo_totals)
        sums = {name: solo_totals.c[name] + insert.excluded[name] for name in ("rounds", *_SUMS)}
        await connection.execute(
            insert.on_conflict_do_update(index_elements=solo_totals.primary_key, set_=sums), rows
        )
