"""Starts and ends seasons, puts members in teams, and tells how a season stands."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from bot.errors import InputError
from bot.game import calendar
from bot.game.seasons import Season
from bot.service.lookup import live_daily, server_of
from bot.service.scores.leaderboard import PAGE_SIZE, NoSeason
from bot.storage import leaderboards, periods, rounds, seasons, servers
from bot.storage.database import Connection, Database
from bot.storage.leaderboards import Entry
from bot.storage.ranking import UNPLACED
from bot.translation import tr

MOST_SEASONS = 1000  # in one server
HALL_PAGE = 5


class Team(NamedTuple):
    place: int  # or UNPLACED
    name: str
    score: int
    members: int


@dataclass(frozen=True)
class SeasonTable:
    season: Season
    leaders: list[Entry]
    teams: list[Team]  # best first
    own: Entry | None = None
    own_team: str | None = None

    @property
    def may_join(self) -> bool:
        return bool(self.teams) and self.own_team is None and not self.season.is_over


class Hall(NamedTuple):
    tables: list[SeasonTable]  # newest first
    page: int
    pages: int


class NotRunning(InputError):
    def __init__(self) -> None:
        super().__init__(tr("That season is over. `/season history` has those that have been played."))


async def table_of(connection: Connection, season: Season, user_id: int = 0) -> SeasonTable:
    values = leaderboards.of_period(season.guild_id, "score", season.period)
    positions = range(1, PAGE_SIZE + 1)
    entries = await leaderboards.ranked(connection, season.guild_id, values, positions, user_id)
    team = (await seasons.teams_of(connection, season, [user_id])).get(user_id)
    return SeasonTable(
        season,
        [each for each in entries if each.position in positions],
        await _teams(connection, season) if season.teams else [],
        next((each for each in entries if each.user_id == user_id), None),
        None if team is None else season.teams[team],
    )


async def _teams(connection: Connection, season: Season) -> list[Team]:
    totals = await seasons.team_scores(connection, season)
    sizes = await seasons.team_sizes(connection, season)
    places = [1 + sum(other > score for other in totals) if score else UNPLACED for score in totals]
    teams = [
        Team(places[team], name, totals[team], sizes.get(team, 0)) for team, name in enumerate(season.teams)
    ]
    return sorted(teams, key=lambda each: -each.score)


async def named(connection: Connection, guild_id: int, number: int | None) -> Season:
    """The season with that number, or else the latest. Raises NotSetUp or NoSeason."""
    await server_of(connection, guild_id)
    if season := await seasons.get(connection, guild_id, number):
        return season
    raise NoSeason


async def show(database: Database, guild_id: int, user_id: int, number: int | None = None) -> SeasonTable:
    async with database.read() as connection:
        return await table_of(connection, await named(connection, guild_id, number), user_id)


async def hall_of_fame(database: Database, guild_id: int, page: int) -> Hall:
    async with database.read() as connection:
        numbers = await seasons.finished(connection, guild_id)
        pages = max(1, -(-len(numbers) // HALL_PAGE))
        page = min(max(page, 0), pages - 1)
        shown = [await named(connection, guild_id, each) for each in numbers[page * HALL_PAGE :][:HALL_PAGE]]
        return Hall([await table_of(connection, season) for season in shown], page, pages)


async def start(
    database: Database, guild_id: int, name: str, weeks: int, teams: tuple[str, ...], now: datetime
) -> Season:
    """Begin a season with the open daily, or else with the next."""
    if not (name := " ".join(name.split())):
        raise InputError(tr("Give the season a name, such as `Spring`."))
    async with database.write() as connection:
        await servers.lock(connection, [guild_id])
        server, last = await server_of(connection, guild_id), await seasons.get(connection, guild_id)
        if server.has_season:
            raise InputError(tr("A season is running. Let it finish, or stop it with `/season end`."))
        if last and last.number >= MOST_SEASONS:
            raise InputError(tr("A server can have {most_seasons} seasons.", most_seasons=MOST_SEASONS))
        live, latest = await live_daily(connection, guild_id, now), await rounds.latest(connection, guild_id)
        next_day = latest.day + calendar.DAY if latest else calendar.local_date(server, now)
        season = Season(
            guild_id, last.number + 1 if last else 1, name, weeks, teams, live.day if live else next_day
        )
        await seasons.add(connection, season)
        await servers.save(connection, [replace(server, has_season=True)])
        if live:
            await periods.begin(connection, guild_id, season.period, live.id)
            await rounds.change(connection, live.id)
        return await named(connection, guild_id, season.number)


async def end(database: Database, guild_id: int, number: int, now: datetime, *, said_in: int) -> SeasonTable:
    """End the season as it stands, for the caller to hold its ceremony in the channel `said_in`.

    Unless that is the puzzle channel, the next recap holds one too.
    """
    async with database.write() as connection:
        season = await _lock_running(connection, guild_id, number)
        server = await server_of(connection, guild_id)
        last_day = max(season.days, default=season.first_day - calendar.DAY)
        await seasons.save(connection, replace(season, last_day=last_day))
        if said_in == server.channel_id:
            await seasons.note_ceremony(connection, season)
        await servers.save(connection, [replace(server, has_season=False)])
        if live := await live_daily(connection, guild_id, now):
            await rounds.change(connection, live.id)
    return await show(database, guild_id, 0, number)


async def join(
    database: Database, guild_id: int, number: int, user_id: int, team: int, now: datetime
) -> None:
    """Put a member in a team for the season, unless they have one. They count for it from this week on."""
    async with database.write() as connection:
        season = await _lock_running(connection, guild_id, number)
        if team not in range(len(season.teams)):
            raise InputError(tr("This season has no such team."))
        if await seasons.teams_of(connection, season, [user_id]):
            return
        await seasons.join(connection, season, user_id, team)
        live = await live_daily(connection, guild_id, now)
        week = season.week_in_play(has_open_daily=bool(live))
        sizes = await seasons.team_sizes(connection, season)
        await seasons.save(connection, season.with_sizes(sizes.values(), week))
        await periods.add_up(connection, [(guild_id, user_id, season.team_week(team, week))])
        if live:
            await rounds.change(connection, live.id)


async def _lock_running(connection: Connection, guild_id: int, number: int) -> Season:
    await servers.lock(connection, [guild_id])
    if (season := await named(connection, guild_id, number)).is_over:
        raise NotRunning
    return season
