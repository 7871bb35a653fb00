"""Leaderboards, champions and a player's statistics."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Literal

from bot.game import calendar
from bot.game.calendar import Period
from bot.game.rounds import Round
from bot.service.lookup import puzzle_day, server_of
from bot.service.play import spoilers
from bot.service.play.views import is_decent
from bot.storage import boards, rounds, scores, shares, side_rounds, words
from bot.storage.database import Connection, Database
from bot.storage.scores import Entry, Measure, Player, Tally

Span = Literal["today", "week", "last_week", "month", "last_month", "all"]

PAGE_SIZE = 10
CHART_DAYS = 14
_MOST_CHAMPIONS = 100  # who share one crown


@dataclass(frozen=True)
class Leaderboard:
    entries: list[Entry]
    own: Entry | None
    page: int  # from 0
    pages: int
    days: tuple[date, date] | None = None  # the first and last, of a week or month that is over
    is_older: bool = False  # than the last week or month


@dataclass(frozen=True)
class Stats:
    player: Player
    tallies: list[Tally]  # highest rank first
    best_word: tuple[str, int] | None
    recent: dict[date, int]  # points on each of the last days


@dataclass(frozen=True)
class SoloTotals:
    """The sums of a player's practices and replays in which they found a word."""

    rounds: int
    points: int
    words: int
    pangrams: int
    ranks: Counter[int]  # how many rounds stand on each rank


async def page(
    database: Database,
    guild_id: int,
    user_id: int,
    period: Span,
    measure: Measure,
    number: int,
    now: datetime,
    ended: date | None = None,
) -> Leaderboard:
    """A page of a leaderboard. With `ended`, the last week or month is the one that ended on that day."""
    async with database.read() as connection:
        today, _, streak_needs = await _today(connection, guild_id, now)
        days, is_older = None, False
        if measure == "streak":
            values = scores.lasting_values(guild_id, measure, streak_needs)
        elif measure == "form":
            values = await shares.form_values(connection, guild_id)
        elif period == "all":
            values = scores.lasting_values(guild_id, measure)
        elif period == "last_week" or period == "last_month":
            unit: Period = "week" if period == "last_week" else "month"
            last = calendar.first_day(unit, today) - calendar.DAY
            days, is_older = (calendar.first_day(unit, ended or last), ended or last), (ended or last) < last
            values = scores.period_values(guild_id, measure, *days)
        else:
            values = scores.period_values(guild_id, measure, calendar.first_day(period, today), today)
        for shown in (number, 0):  # the page may be gone since its button was made
            positions = range(shown * PAGE_SIZE + 1, (shown + 1) * PAGE_SIZE + 1)
            found = await scores.ranked(connection, guild_id, values, positions, user_id)
            if (entries := [entry for entry in found if entry.position in positions]) or not shown:
                break
    own = next((entry for entry in found if entry.user_id == user_id), None)
    pages = -(-entries[0].players // PAGE_SIZE) if entries else 1
    return Leaderboard(entries, own, shown, pages, days, is_older)


async def champions(connection: Connection, guild_id: int, period: Period, ended: date) -> list[Entry]:
    values = scores.period_values(guild_id, "points", calendar.first_day(period, ended), ended)
    top = await scores.ranked(connection, guild_id, values, range(1, _MOST_CHAMPIONS + 1))
    return [entry for entry in top if entry.place == 1]


async def stats(
    database: Database, guild_id: int, user_id: int, viewer_id: int, now: datetime
) -> Stats | None:
    async with database.read() as connection:
        if (player := await scores.player(connection, guild_id, user_id)) is None:
            return None
        today, latest, streak_needs = await _today(connection, guild_id, now)
        has_secrets = (
            latest and not latest.traits.shares_words and now < latest.closes_at and viewer_id != user_id
        )
        best = await scores.best_word(
            connection, guild_id, user_id, today - calendar.DAY if has_secrets else date.max
        )
        if best and not (best[1] and is_decent(best[0], await words.of_server(connection, guild_id))):
            best = None
        if best and viewer_id != user_id:
            held = await spoilers.held_back(connection, viewer_id, [guild_id], now)
            best = None if best[0] in held else best
        days = [today - back * calendar.DAY for back in reversed(range(CHART_DAYS))]
        points = await scores.points_by_day(connection, guild_id, user_id, days[0])
        return Stats(
            _with_current_streak(player, streak_needs),
            await scores.tallies(connection, guild_id, user_id, now),
            best,
            {day: points.get(day, 0) for day in days},
        )


async def solo_totals(database: Database, user_id: int) -> SoloTotals:
    """What the player has done in their own rounds, wherever they started them."""
    rows = await database.ask(side_rounds.totals, user_id)
    ranks = sum((Counter({row.rank: row.rounds}) for row in rows), Counter[int]())
    points, words, pangrams = (
        sum(getattr(row, name) for row in rows) for name in ("points", "words", "pangrams")
    )
    return SoloTotals(ranks.total(), points, words, pangrams, ranks)


async def everyone(database: Database, guild_id: int, now: datetime) -> list[tuple[int, Player]]:
    """By all-time points, each after their place."""
    async with database.read() as connection:
        _, _, streak_needs = await _today(connection, guild_id, now)
        return [
            (place, _with_current_streak(each, streak_needs))
            for place, each in await scores.everyone(connection, guild_id)
        ]


async def _today(connection: Connection, guild_id: int, now: datetime) -> tuple[date, Round | None, int]:
    """The puzzle day, the latest daily, and the number of the last one that a running streak must include."""
    latest = await rounds.latest(connection, guild_id)
    if latest and now < latest.closes_at:
        return latest.day, latest, latest.number - 1  # an open one may yet be played
    board = await boards.get(connection, latest.id) if latest else None
    streak_needs = latest.number - (not board.posted) if latest and board else 0
    return puzzle_day(await server_of(connection, guild_id), latest, now), latest, streak_needs


def _with_current_streak(player: Player, streak_needs: int) -> Player:
    return player if player.last_round >= streak_needs else replace(player, streak=0)
