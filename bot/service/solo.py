"""Starts, ends and sums up a player's own rounds. A player has at most one open."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.errors import InputError
from bot.game.modes import BonusRule
from bot.game.puzzle import Puzzle
from bot.game.rounds import Round
from bot.service import guarding
from bot.service.rounds import named
from bot.storage import rounds, side_rounds
from bot.storage.database import Connection, Database

LONGEST_ROUND = timedelta(days=365)
STARTS_AN_HOUR = 100


@dataclass(frozen=True)
class Totals:
    """The sums of a player's practices and replays in which they found a word."""

    rounds: int
    points: int
    words: int
    pangrams: int
    ranks: Counter[int]  # how many rounds stand on each rank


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
    """Open a round with exactly this puzzle, and end the player's previous one.

    Entry points call `practice`, which chooses a puzzle that spoils no live one.
    """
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
        if previous := await rounds.latest_solo(connection, user_id):
            await _end(connection, previous.id, now)
        shared = replaying if replaying and replaying.puzzle == puzzle else None
        return await rounds.add(connection, round_, replaying=shared)


async def give_up(database: Database, round_id: int, user_id: int, now: datetime) -> None:
    """End the player's own round. Its puzzle is then fit to show: it holds no live puzzle's answer."""
    async with database.read() as connection:
        round_ = await named(connection, round_id, user_id, guild_id=-1)
    await guarding.guard(database, round_, now)
    async with database.write() as connection:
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
