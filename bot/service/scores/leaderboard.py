"""Leaderboards and champions."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Literal

from bot.errors import InputError
from bot.game import divisions
from bot.game.difficulty import EXTRA_IN_BRIEF
from bot.game.formats.match.table import PROVISIONAL_UNDER
from bot.game.periods import Period, Unit, before, holding
from bot.game.seasons import Season
from bot.game.servers import Server
from bot.service.scores.today import today_in
from bot.storage import leaderboards, periods, seasons, seats, servers
from bot.storage.database import Connection, Database
from bot.storage.leaderboards import Entry, Measure, Values
from bot.translation import mark, tr

Span = Literal["today", "week", "month", "season", "all", "last_week", "last_month"]

SPANS: dict[Span, str] = {
    "today": mark("Today"),
    "week": mark("This week"),
    "month": mark("This month"),
    "season": mark("Season"),
    "all": mark("All time"),
    "last_week": mark("Last week"),
    "last_month": mark("Last month"),
}
WHOLE_TABLE = -1  # in place of a division
PAGE_SIZE = 10
MOST_CHAMPIONS = 100  # who share one crown
_UNITS: dict[Span, Unit] = {"week": "week", "last_week": "week", "month": "month", "last_month": "month"}


@dataclass(frozen=True)
class Query:
    span: Span = "week"
    measure: Measure | None = None  # by default, what decides that span
    page: int = 0
    division: int | None = None  # by default, the player's own in a week that has any
    ended: date | None = None  # holds a last week or month to the one that ended on that day


@dataclass(frozen=True)
class Leaderboard:
    query: Query  # as it was answered, with its page and its division
    measure: Measure
    entries: list[Entry]
    own: Entry | None
    pages: int
    period: Period | None = None
    is_older: bool = False  # than the last week or month
    season: Season | None = None  # the server's latest
    divisions: int = 0  # that were drawn for this table
    own_division: int | None = None
    provisional: frozenset[int] = frozenset()  # the ids of those shown whose ratings are
    moves: dict[int, int] = field(default_factory=dict)  # by user id, their divisions in the week after

    @property
    def is_over(self) -> bool:
        if self.query.span == "season":
            return self.season is not None and self.season.is_over
        return self.query.span in ("last_week", "last_month")

    @property
    def divisions_in_order(self) -> list[int]:
        return [*range(1, self.divisions + 1), divisions.OPEN]

    def move_of(self, entry: Entry) -> tuple[Literal["up", "down", "on"], int] | None:
        """Which way the player went from this division, and to which."""
        old, new = division_of(self), self.moves.get(entry.user_id, divisions.OPEN)
        if old is None or new in (divisions.OPEN, old):
            return None
        return "on" if old == divisions.OPEN else "up" if new < old else "down", new


class NoSeason(InputError):
    def __init__(self) -> None:
        super().__init__(
            tr("This server has had no season yet. An admin can begin one with `/season start`.")
        )


def deciding(server: Server, period: Period) -> Measure:
    """What decides a period's crown. One that was given for points stands."""
    return "points" if period.last <= (server.points_crowned_through or date.min) else "score"


async def champions(connection: Connection, server: Server, period: Period) -> list[Entry]:
    values = leaderboards.of_period(server.guild_id, deciding(server, period), period)
    return first(await leaderboards.top(connection, server.guild_id, values, MOST_CHAMPIONS))


async def closest_to_par(connection: Connection, guild_id: int, day: date) -> list[Entry]:
    """Who takes the par honor on a day when nobody beat theirs. Nobody does with no rival."""
    values = leaderboards.nearness_to_par(guild_id, day)
    return [
        each
        for each in first(await leaderboards.top(connection, guild_id, values, MOST_CHAMPIONS))
        if each.players > 1
    ]


def first(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.place == 1]


async def page(database: Database, guild_id: int, user_id: int, query: Query, now: datetime) -> Leaderboard:
    """A page of a leaderboard. Raises NotSetUp or NoSeason."""
    async with database.read() as connection:
        server = await servers.get(connection, guild_id)
        if query.measure == "rating" or (server and not server.has_dailies and query.measure is None):
            return await _of_ratings(connection, guild_id, user_id, query)
        today = await today_in(connection, guild_id, now)
        season = await seasons.get(connection, guild_id)
        period = None if query.measure in ("streak", "form") else _period(query, today.day, season)
        measure = query.measure or (deciding(today.server, period) if period else "points")
        if query.span == "all" and measure in ("score", "par"):  # which no best days could add up to
            measure = "points"
        board = Leaderboard(replace(query, division=WHOLE_TABLE), measure, [], None, 1, season=season)
        if measure == "streak":
            values = leaderboards.of_all_time(guild_id, measure, today.streak_needs)
        elif measure == "form":
            values = await leaderboards.of_form(connection, guild_id)
        elif query.span == "all":
            values = leaderboards.of_all_time(guild_id, measure)
        elif period is None:
            values = leaderboards.of_day(guild_id, measure, today.day)
        else:
            unit = _UNITS.get(query.span)
            is_older = unit is not None and period.last < before(unit, today.day).last
            board = replace(board, period=period, is_older=is_older)
            if unit == "week" and measure == "score":
                board = await _with_division(connection, board, guild_id, user_id, period, query.division)
            values = leaderboards.of_period(guild_id, measure, period, division_of(board))
        board = await _filled(connection, board, guild_id, user_id, values)
        if period and query.span == "last_week" and division_of(board) is not None:
            following = holding("week", period.last + date.resolution)
            shown = [each.user_id for each in board.entries]
            board = replace(board, moves=await periods.divisions_of(connection, guild_id, following, shown))
    return board


async def _of_ratings(connection: Connection, guild_id: int, user_id: int, query: Query) -> Leaderboard:
    board = Leaderboard(replace(query, span="all", division=WHOLE_TABLE), "rating", [], None, 1)
    board = await _filled(connection, board, guild_id, user_id, leaderboards.of_ratings(guild_id))
    skills = await seats.skills(connection, guild_id, [user_id, *(each.user_id for each in board.entries)])
    return replace(board, provisional=frozenset(id_ for id_, skill in skills.items() if skill.is_provisional))


def division_of(board: Leaderboard) -> int | None:
    """The division that the page shows, if it shows only one."""
    return None if board.query.division == WHOLE_TABLE else board.query.division


def explain(board: Leaderboard) -> str | None:
    """What the table's numbers are, unless that is plain."""
    if board.measure == "score":
        return " ".join(filter(None, [_explain_score(board.period), tr(EXTRA_IN_BRIEF), _who_is_in(board)]))
    if board.measure == "par":
        return _explain_par(board.period)
    return {
        "points": tr("All time goes by points.") if board.query.measure in ("score", "par") else None,
        "form": tr("The mean share of the puzzle, over each player's best five of the last seven dailies."),
        "rating": tr("Ratings come from /match.") + f" {explain_provisional()}",
    }.get(board.measure)


def explain_provisional() -> str:
    return tr("A ? marks one as provisional, until {count} matches are played.", count=PROVISIONAL_UNDER)


def _explain_score(period: Period | None) -> str:
    if period is None:
        return tr("Each player's percentage of the puzzle.")
    return tr(
        "Each player's percentage of the puzzle, added up over their best {count} days.", count=period.counted
    )


def _explain_par(period: Period | None) -> str:
    if period is None:
        return (
            tr("How far each player's percentage of the puzzle is above their usual one.")
            + f" {tr(EXTRA_IN_BRIEF)}"
        )
    added_up = tr(
        "How far each player's percentage of the puzzle is above their usual one, added up over their best "
        "{count} days.",
        count=period.counted,
    )
    return " ".join([added_up, tr(EXTRA_IN_BRIEF), tr("A day below it counts as 0.")])


def _who_is_in(board: Leaderboard) -> str | None:
    if division_of(board) == divisions.OPEN:
        return tr("This division is for those who did not play the week before.")
    return (
        tr("Divisions are drawn each Monday, by the better of your last two weeks.")
        if division_of(board)
        else None
    )


def _period(query: Query, today: date, season: Season | None) -> Period | None:
    if query.span == "season":
        if season is None:
            raise NoSeason
        return season.period
    if (unit := _UNITS.get(query.span)) is None:
        return None
    if query.span == unit:
        return holding(unit, today)
    return holding(unit, query.ended) if query.ended else before(unit, today)


async def _with_division(
    connection: Connection, board: Leaderboard, guild_id: int, user_id: int, week: Period, wanted: int | None
) -> Leaderboard:
    if not (count := await periods.count_divisions(connection, guild_id, week)):
        return board
    own = (await periods.divisions_of(connection, guild_id, week, [user_id])).get(user_id)
    shown = own if wanted is None else wanted
    query = replace(board.query, division=WHOLE_TABLE if shown is None else min(shown, count))
    return replace(board, query=query, divisions=count, own_division=own)


async def _filled(
    connection: Connection, board: Leaderboard, guild_id: int, user_id: int, values: Values
) -> Leaderboard:
    size = PAGE_SIZE if division_of(board) is None else divisions.LARGEST
    for shown in (board.query.page, 0):  # the page may be gone since its button was made
        positions = range(shown * size + 1, (shown + 1) * size + 1)
        found = await leaderboards.ranked(connection, guild_id, values, positions, user_id)
        if (entries := [entry for entry in found if entry.position in positions]) or not shown:
            break
    return replace(
        board,
        query=replace(board.query, page=shown),
        entries=entries,
        own=next((entry for entry in found if entry.user_id == user_id), None),
        pages=-(-entries[0].players // size) if entries else 1,
    )
