"""A server's past puzzles: a calendar of how a player did, and playing on from where they stopped."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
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
from bot.service.lookup import server_of
from bot.service.play.scoring import result_of
from bot.service.rounds import practice
from bot.service.rounds.starters import starters_of
from bot.service.rounds.surroundings import Surroundings, surroundings
from bot.storage import archive, clues, finds, rounds, side_rounds
from bot.storage.archive import Reached
from bot.storage.database import Connection, Database
from bot.translation import date_text, tr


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
    starters = await starters_of(database, guild_id, now)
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

    One that was given up, or that ran out of time, opens again. One with no word left stays closed.
    """
    starter = (await starters_of(database, guild_id, now)).get(day)
    async with database.write() as connection:
        await side_rounds.lock_player(connection, user_id)
        daily = next(iter(await rounds.dailies_between(connection, guild_id, day, day)), None)
        tiles = daily.puzzle.tiles if daily else starter
        nearby = await surroundings(
            connection, guild_id, user_id, now, language=tiles.language if tiles else None
        )
        own = await rounds.archived_between(connection, user_id, guild_id, day, day)
        round_ = (
            own[0] if own else await _own_copy(connection, nearby, user_id, name, day, daily, starter, now)
        )
        found = await finds.of_teams(connection, {(round_.id, user_id)})
        has_words_left = Progress.of(round_.puzzle, found, nearby.house.barred_in(round_.puzzle)).left
        if round_.is_over(now) and has_words_left:
            nearby.refuse_close(round_.puzzle.tiles)
            round_ = replace(round_, closed=False, closes_at=now + ARCHIVED.lasts)
            await rounds.change(connection, round_.id, closed=False, closes_at=round_.closes_at)
    if not round_.is_over(now):
        await practice.take_up(database, round_)
    return round_


async def _own_copy(
    connection: Connection,
    nearby: Surroundings,
    user_id: int,
    name: str,
    day: date,
    daily: Round | None,
    starter: Tiles | None,
    now: datetime,
) -> Round:
    """Store a closed round of the player's on that day's puzzle, with their finds in its daily."""
    await practice.refuse_too_many_starts(connection, user_id, now)
    if daily and not daily.is_over(now):
        raise InputError(tr("That puzzle is still open, so it is not in the archive yet."))
    if daily:
        puzzle, bonus = daily.puzzle, daily.bonus
    elif starter:
        puzzle, bonus = Puzzle.of(starter, nearby.spelling, nearby.house.blocked), nearby.bonus
    else:
        raise InputError(tr("There was no puzzle here on {date}.", date=date_text(day, "yMMMMd")))
    round_ = Round(
        format=ARCHIVED, puzzle=puzzle, mode="solo", day=day, opens_at=now, closes_at=now, closed=True,
        owner_id=user_id, started_in=nearby.guild_id, bonus=bonus,
    )  # fmt: skip
    round_ = await rounds.add(connection, round_, replaying=daily)
    if daily:
        await _carry_over(connection, daily, round_, name, nearby.house.barred_in(puzzle))
    return round_


async def _carry_over(
    connection: Connection, daily: Round, round_: Round, name: str, barred: frozenset[str]
) -> None:
    user_id = round_.owner_id
    carried = [
        Find(round_.id, user_id, find.word, find.points, user_id, None, find.revealed)
        for find in await finds.of_teams(connection, {(daily.id, daily.team_of(user_id))})
        if find.user_id == user_id
    ]
    for word, step in (await clues.steps(connection, daily.id, user_id)).items():
        await clues.save(connection, round_.id, user_id, word, step)
    if carried:
        await finds.add(connection, carried)
    if found := [find for find in carried if not find.revealed]:
        rank = Progress.of(round_.puzzle, carried, barred).rank
        await finds.save_results(connection, [result_of(round_, user_id, name, found, rank)], [])
