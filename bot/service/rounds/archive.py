"""A server's past puzzles: a calendar of how a player did, and playing on from where they stopped.

So that a new server's archive is not empty, *starters* fill the month before its first daily.
"""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import NamedTuple

from bot.errors import InputError
from bot.game.calendar import DAY
from bot.game.formats import ARCHIVED
from bot.game.kinds.kind import Tiles
from bot.game.periods import Period, holding
from bot.game.puzzle import Puzzle
from bot.game.ranks import QUEEN_BEE, Progress, rank_for
from bot.game.rounds import Find, Round
from bot.game.servers import Server
from bot.service.lookup import puzzle_day, server_of
from bot.service.play.scoring import result_of
from bot.service.rounds import practice
from bot.service.rounds.surroundings import surroundings
from bot.storage import archive, finds, rounds, servers, side_rounds, words
from bot.storage.archive import Reached
from bot.storage.database import Connection, Database

STARTERS = 31


class Day(NamedTuple):
    day: date
    puzzle: Puzzle
    rank: int | None  # None until the player has found a word
    words: int


@dataclass(frozen=True)
class Month:
    first: date
    days: list[Day]  # those that have a puzzle that has closed, in order
    earlier: date | None  # the first days of the months beside it, if the archive reaches them
    later: date | None


async def month(database: Database, guild_id: int, user_id: int, now: datetime, wanted: date | None) -> Month:
    """The month that holds the day or is nearest to it; by default the latest. Raises NotSetUp."""
    starters = await _starters(database, guild_id, now)
    async with database.read() as connection:
        server, closed = (
            await server_of(connection, guild_id),
            await rounds.past_days(connection, guild_id, now, 1),
        )
        oldest, newest = min(starters), max([*starters, *closed])
        period = holding("month", min(max(wanted or newest, oldest), newest))
        days = await _days(connection, server, user_id, period, starters, now)
    earlier = holding("month", period.first - DAY).first if oldest < period.first else None
    return Month(period.first, days, earlier, period.last + DAY if newest > period.last else None)


async def _days(
    connection: Connection,
    server: Server,
    user_id: int,
    period: Period,
    starters: Mapping[date, Tiles],
    now: datetime,
) -> list[Day]:
    guild_id, first, last = server.guild_id, period.first, period.last
    dailies = [
        each for each in await rounds.dailies_between(connection, guild_id, first, last) if each.is_over(now)
    ]
    played = [*dailies, *await rounds.archived_between(connection, user_id, guild_id, first, last)]
    reached = await archive.reached(connection, [each.id for each in played], user_id)
    days = {
        day: Day(day, Puzzle.of(tiles, server.spelling), None, 0)
        for day, tiles in starters.items()
        if first <= day <= last
    }
    for round_ in played:  # the player's own come last, and have all the words of their dailies
        own = reached.get(round_.id)
        days[round_.day] = Day(
            round_.day, round_.puzzle, own and _own_rank(round_, own), own.words if own else 0
        )
    return [days[day] for day in sorted(days)]


def _own_rank(round_: Round, own: Reached) -> int:
    if round_.traits.shares_words:
        return rank_for(
            own.points,
            round_.puzzle.total,
            has_all=own.rank == QUEEN_BEE and own.points >= round_.puzzle.total,
        )
    return own.rank


async def open_day(
    database: Database, guild_id: int, user_id: int, name: str, day: date, now: datetime
) -> Round:
    """The player's own round on that day's puzzle, with all the words that they have found in it so far.

    One that was given up, or that ended to make room, goes on. One with no word left comes back closed.
    """
    starters = await _starters(database, guild_id, now)
    async with database.write() as connection:
        await side_rounds.lock_player(connection, user_id)
        own = await rounds.archived_between(connection, user_id, guild_id, day, day)
        if not own or own[0].is_over(now):
            dailies = await rounds.dailies_between(connection, guild_id, day, day)
            earlier = next(iter(own + dailies), None)
            return await _go_on(connection, guild_id, user_id, name, day, earlier or starters.get(day), now)
    await practice.take_up(database, own[0])
    return own[0]


async def _go_on(
    connection: Connection,
    guild_id: int,
    user_id: int,
    name: str,
    day: date,
    source: Round | Tiles | None,
    now: datetime,
) -> Round:
    """Open a round on a starter's tiles, or on an earlier round's puzzle with the player's finds there."""
    if source is None:
        raise InputError(f"There was no puzzle here on {day:%B} {day.day}, {day.year}.")
    earlier = source if isinstance(source, Round) else None
    if earlier and not earlier.is_over(now):
        raise InputError("That puzzle is still open, so it is not in the archive yet.")
    nearby = await surroundings(connection, guild_id, user_id, now)
    puzzle = (
        source.puzzle
        if isinstance(source, Round)
        else Puzzle.of(source, nearby.spelling, nearby.house.blocked)
    )
    nearby.refuse_close(puzzle.tiles)
    round_ = Round(
        format=ARCHIVED, puzzle=puzzle, mode="solo", day=day, opens_at=now, closes_at=now + ARCHIVED.lasts,
        owner_id=user_id, started_in=guild_id, bonus=earlier.bonus if earlier else nearby.bonus,
    )  # fmt: skip
    round_ = await practice.add_within_limits(connection, round_, earlier)
    if earlier:
        await _carry_over(connection, earlier, round_, name, nearby.house.barred_in(puzzle))
    return await rounds.get(connection, round_.id) or round_


async def _carry_over(
    connection: Connection, earlier: Round, round_: Round, name: str, barred: frozenset[str]
) -> None:
    user_id = round_.owner_id
    carried = [
        Find(round_.id, user_id, find.word, find.points, user_id, None, find.revealed)
        for find in await finds.of_teams(connection, {(earlier.id, earlier.team_of(user_id))})
        if find.user_id == user_id
    ]
    progress = Progress.of(round_.puzzle, carried, barred)
    if carried:
        await finds.add(connection, carried)
    if found := [find for find in carried if not find.revealed]:
        await finds.save_results(connection, [result_of(round_, user_id, name, found, progress.rank)], [])
    if not progress.left:
        await rounds.close(connection, [round_.id], round_.opens_at)
    if earlier.format.is_solo:
        await rounds.delete(connection, [earlier.id])


async def _starters(database: Database, guild_id: int, now: datetime) -> dict[date, Tiles]:
    """They are picked when the archive is first opened, under the settings of that moment."""
    async with database.read() as connection:
        server = await server_of(connection, guild_id)
        if starters := await archive.starters_of(connection, guild_id):
            return starters
        first = await archive.first_daily(connection, guild_id) or puzzle_day(server, None, now)
        history = await rounds.tiles_since(connection, guild_id, first)
        seed = f"{await servers.secret(connection)}/{guild_id}"
        house = await words.of_server(connection, guild_id)
    picked = await asyncio.to_thread(_pick_starters, server, seed, first, history, house.blocked)
    async with database.write() as connection:
        await servers.lock(connection, [guild_id])
        if not await archive.starters_of(connection, guild_id):
            await archive.add_starters(connection, guild_id, picked)
        return await archive.starters_of(connection, guild_id)


def _pick_starters(
    server: Server, seed: str, first: date, history: Mapping[date, Tiles], blocked: frozenset[str]
) -> dict[date, Tiles]:
    picked: dict[date, Tiles] = {}
    kind = server.next_kind(None)
    for day in (first - timedelta(age) for age in range(1, STARTERS + 1)):
        kind = server.next_kind(kind)
        picked[day] = kind.pick(
            seed, day, {**history, **picked}, size=server.size, spelling=server.spelling, avoid=blocked
        )
    return picked
