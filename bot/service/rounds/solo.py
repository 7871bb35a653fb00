"""Starts, ends and sums up a player's own rounds. Starting one leaves the others open."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.errors import InputError
from bot.game.modes import BonusRule
from bot.game.puzzle import Puzzle
from bot.game.rounds import Round
from bot.service.lookup import named
from bot.storage import rounds, side_rounds
from bot.storage.database import Connection, Database

LONGEST_ROUND = timedelta(days=365)
STARTS_AN_HOUR = 100
MOST_OPEN = 25  # as many as a menu holds


@dataclass(frozen=True)
class Totals:
    """The sums of a player's practices and replays in which they found a word."""

    rounds: int
    points: int
    words: int
    pangrams: int
    ranks: Counter[int]  # how many rounds stand on each rank


class Unfinished(NamedTuple):
    round: Round
    words: int  # found so far


async def start(
    database: Database,
    user_id: int,
    puzzle: Puzzle,
    now: datetime,
    started_in: int = 0,
    *,
    bonus: BonusRule = "points",
    replaying: Round | None = None,
) -> Round:
    """Open a round with exactly this puzzle. Entry points call `practice`, which chooses one."""
    round_ = Round(
        purpose="replay" if replaying else "practice",
        puzzle=puzzle,
        mode="solo",
        day=replaying.day if replaying else now.date(),
        opens_at=now,
        closes_at=now + LONGEST_ROUND,
        owner_id=user_id,
        started_in=started_in,
        bonus=bonus,
    )
    async with database.write() as connection:
        await side_rounds.lock_player(connection, user_id)
        lately = await side_rounds.letters_started(connection, user_id, now - timedelta(hours=1))
        if len(lately) >= STARTS_AN_HOUR:
            raise InputError(
                f"You have started {STARTS_AN_HOUR} puzzles within an hour, which is the limit. "
                "Please try again a little later."
            )
        if len(still_open := await _unfinished(connection, user_id, now)) >= MOST_OPEN:
            spare, _ = min(reversed(still_open), key=lambda each: each.words > 0)  # an untouched one first
            await _end(connection, spare.id, now)
        round_ = replace(round_, number=await _next_number(connection, user_id))
        shared = replaying if replaying and replaying.puzzle == puzzle else None
        return await rounds.add(connection, round_, replaying=shared)


async def unfinished(database: Database, user_id: int, now: datetime) -> list[Unfinished]:
    """The player's open rounds, the one that they took up last first."""
    async with database.read() as connection:
        return await _unfinished(connection, user_id, now)


async def _unfinished(connection: Connection, user_id: int, now: datetime) -> list[Unfinished]:
    still_open = await rounds.open_solo(connection, user_id, now)
    found = await side_rounds.words_found(connection, [each.id for each in still_open])
    return [Unfinished(each, found.get(each.id, 0)) for each in still_open]


async def playing_since(database: Database, moment: datetime, source_id: int) -> list[int]:
    """Who has been at an open round of their own since then. The id is that of a message of that time."""
    async with database.read() as connection:
        return await side_rounds.playing_since(connection, moment, source_id)


async def take_up(database: Database, round_: Round) -> None:
    """Make a player's own round the one that their commands and direct messages mean."""
    async with database.read() as connection:
        latest = await rounds.latest_solo(connection, round_.owner_id)
    if latest and latest.id != round_.id:
        async with database.write() as connection:
            await side_rounds.lock_player(connection, round_.owner_id)
            await rounds.change(connection, round_.id, number=await _next_number(connection, round_.owner_id))


async def _next_number(connection: Connection, user_id: int) -> int:
    latest = await rounds.latest_solo(connection, user_id)
    return latest.number + 1 if latest else 1


async def give_up(database: Database, round_id: int, user_id: int, now: datetime) -> None:
    """End the player's own round. Raises RoundClosed if it is gone, or is not theirs."""
    async with database.write() as connection:
        await named(connection, round_id, user_id, guild_id=-1)
        await _end(connection, round_id, now)


async def _end(connection: Connection, round_id: int, now: datetime) -> None:
    await rounds.lock(connection, [round_id])
    if (round_ := await rounds.get(connection, round_id)) and not round_.closed:
        await rounds.change(connection, round_id, closed=True, closes_at=min(now, round_.closes_at))


async def totals(connection: Connection, user_id: int) -> Totals:
    """What the player has done in their own rounds, wherever they started them."""
    rows = await side_rounds.totals(connection, user_id)
    ranks: Counter[int] = Counter()
    for row in rows:
        ranks[row.rank] += row.rounds
    return Totals(
        rounds=ranks.total(),
        points=sum(row.points for row in rows),
        words=sum(row.words for row in rows),
        pangrams=sum(row.pangrams for row in rows),
        ranks=ranks,
    )
