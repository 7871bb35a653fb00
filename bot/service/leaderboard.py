"""Leaderboards, champions and a player's statistics."""

from dataclasses import dataclass, replace
from datetime import date, datetime

from bot.game import calendar
from bot.game.calendar import Period
from bot.game.rounds import Round
from bot.service.views import server_of
from bot.storage import rounds, scores, words
from bot.storage.database import Connection, Database
from bot.storage.scores import Entry, Measure, Player, Tally

PAGE_SIZE = 10
CHART_DAYS = 14


@dataclass(frozen=True)
class Leaderboard:
    entries: list[Entry]
    own: Entry | None
    page: int  # from 0
    pages: int


@dataclass(frozen=True)
class Stats:
    player: Player
    tallies: list[Tally]  # highest rank first
    best_word: tuple[str, int] | None
    recent: dict[date, int]  # points on each of the last days


async def page(
    database: Database,
    guild_id: int,
    user_id: int,
    period: Period,
    measure: Measure,
    number: int,
    now: datetime,
) -> Leaderboard:
    async with database.read() as connection:
        today, latest = await _today(connection, guild_id, now)
        if measure == "streak":
            values = scores.lasting_values(guild_id, measure, _streak_needs(latest, now))
        elif period == "all":
            values = scores.lasting_values(guild_id, measure)
        else:
            values = scores.period_values(guild_id, measure, calendar.first_day(period, today), today)
        for shown in (number, 0):  # the page may be gone since its button was made
            positions = range(shown * PAGE_SIZE + 1, (shown + 1) * PAGE_SIZE + 1)
            found = await scores.ranked(connection, guild_id, values, positions, user_id)
            if (entries := [entry for entry in found if entry.position in positions]) or not shown:
                break
    own = next((entry for entry in found if entry.user_id == user_id), None)
    return Leaderboard(entries, own, shown, -(-entries[0].players // PAGE_SIZE) if entries else 1)


async def champions(connection: Connection, guild_id: int, period: Period, last_day: date) -> list[Entry]:
    values = scores.period_values(guild_id, "points", calendar.first_day(period, last_day), last_day)
    top = await scores.ranked(connection, guild_id, values, range(1, PAGE_SIZE + 1))
    return [entry for entry in top if entry.place == 1]


async def stats(
    database: Database, guild_id: int, user_id: int, viewer_id: int, now: datetime
) -> Stats | None:
    async with database.read() as connection:
        today, latest = await _today(connection, guild_id, now)
        if (player := await scores.player(connection, guild_id, user_id)) is None:
            return None
        rivals_live_race = (
            latest and latest.mode == "race" and now < latest.closes_at and viewer_id != user_id
        )
        best = await scores.best_word(
            connection, guild_id, user_id, today - calendar.DAY if rivals_live_race else date.max
        )
        if best and (await words.of_server(connection, guild_id)).bars(best[0]):
            best = None
        days = [today - back * calendar.DAY for back in reversed(range(CHART_DAYS))]
        points = await scores.points_by_day(connection, guild_id, user_id, days[0])
        return Stats(
            _with_current_streak(player, latest, now),
            await scores.tallies(connection, guild_id, user_id, now),
            best,
            {day: points.get(day, 0) for day in days},
        )


async def everyone(database: Database, guild_id: int, now: datetime) -> list[Player]:
    """By all-time points."""
    async with database.read() as connection:
        _, latest = await _today(connection, guild_id, now)
        return [
            _with_current_streak(each, latest, now) for each in await scores.everyone(connection, guild_id)
        ]


async def _today(connection: Connection, guild_id: int, now: datetime) -> tuple[date, Round | None]:
    """The live round's date, which outlasts midnight, or else the calendar's; and the latest round."""
    latest = await rounds.latest(connection, guild_id)
    if latest and now < latest.closes_at:
        return latest.day, latest
    return calendar.local_date(await server_of(connection, guild_id), now), latest


def _streak_needs(latest: Round | None, now: datetime) -> int:
    """The number of the last round that a running streak must include: an open one may yet be played."""
    return latest.number - (now < latest.closes_at or not latest.posted) if latest else 0


def _with_current_streak(player: Player, latest: Round | None, now: datetime) -> Player:
    return player if player.last_round >= _streak_needs(latest, now) else replace(player, streak=0)
