"""What Monday's recap tells of the week: its race, the best against par, and its divisions."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.game import calendar
from bot.game.divisions import OPEN
from bot.game.periods import Period, holding
from bot.service.scores.leaderboard import MOST_CHAMPIONS, first
from bot.storage import leaderboards, names, periods, shares
from bot.storage.database import Connection
from bot.storage.leaderboards import Entry

_RUNNERS = 5


class Runner(NamedTuple):
    entry: Entry
    scores: list[int]  # after each day of the week


class Move(NamedTuple):
    name: str
    old: int
    new: int


@dataclass(frozen=True)
class WeekReview:
    period: Period
    race: list[Runner]  # the leaders
    best_above_par: list[Entry]
    next_divisions: int  # how many the new week has
    division_winners: dict[int, list[Entry]] = field(default_factory=dict)
    moves: list[Move] = field(default_factory=list)  # the greatest rise first


async def of_week(connection: Connection, guild_id: int, week: Period) -> WeekReview:
    following = holding("week", week.last + calendar.DAY)
    by_par = leaderboards.of_period(guild_id, "par", week)
    review = WeekReview(
        week,
        await _race(connection, guild_id, week),
        first(await leaderboards.top(connection, guild_id, by_par, MOST_CHAMPIONS)),
        await periods.count_divisions(connection, guild_id, following),
    )
    if not await periods.count_divisions(connection, guild_id, week):
        return review
    old, new = [await periods.divisions_of(connection, guild_id, each) for each in (week, following)]
    moved = {
        id_ for id_ in old.keys() & new.keys() if OPEN not in (old[id_], new[id_]) and old[id_] != new[id_]
    }
    named = await names.of_server(connection, guild_id)
    moves = [Move(named[id_], old[id_], new[id_]) for id_ in moved if id_ in named]
    return replace(
        review,
        division_winners=await leaderboards.division_winners(connection, guild_id, week),
        moves=sorted(moves, key=lambda each: (each.new - each.old, each.new, each.name)),
    )


async def _race(connection: Connection, guild_id: int, week: Period) -> list[Runner]:
    leaders = await leaderboards.top(
        connection, guild_id, leaderboards.of_period(guild_id, "score", week), _RUNNERS
    )
    days = await shares.within(connection, guild_id, week, [each.user_id for each in leaders])

    def score(user_id: int, after: int) -> int:
        so_far = (each.share for each in days if each.user_id == user_id and each.day.weekday() <= after)
        return sum(sorted(so_far)[-week.counted :])

    return [Runner(each, [score(each.user_id, after) for after in range(7)]) for each in leaders]
