"""The tables that an admin can download."""

from datetime import date, datetime
from typing import NamedTuple

from bot.game.periods import UNITS, holding
from bot.game.seasons import Season
from bot.service.scores.seasons import named
from bot.service.scores.today import today_in
from bot.storage import leaderboards, periods, rounds, scores, seasons, shares
from bot.storage.database import Connection, Database
from bot.storage.leaderboards import Entry
from bot.storage.personal import in_chunks
from bot.storage.scores import Player

_EVERYONE = 1_000_000


class AllTimeRow(NamedTuple):
    place: int
    player: Player
    week_score: int
    month_score: int
    par: int | None
    division: int


class SeasonRow(NamedTuple):
    entry: Entry
    team: str
    shares: dict[date, int]


async def all_time(database: Database, guild_id: int, now: datetime) -> list[AllTimeRow]:
    """Every player, by all-time points."""
    async with database.read() as connection:
        today = await today_in(connection, guild_id, now)
        everyone = await scores.everyone(connection, guild_id)
        week, month = [
            await periods.sums(connection, guild_id, holding(unit, today.day), "score") for unit in UNITS
        ]
        division_of = await periods.divisions_of(connection, guild_id, holding("week", today.day))
        rows = []
        for some in in_chunks(everyone):
            pars = await shares.pars(
                connection, [(guild_id, player.user_id) for _, player in some], today.day
            )
            for place, player in some:
                id_ = player.user_id
                league = (
                    week.get(id_, 0),
                    month.get(id_, 0),
                    pars.get((guild_id, id_)),
                    division_of.get(id_, 0),
                )
                rows.append(AllTimeRow(place, today.with_current_streak(player), *league))
    return rows


async def season_days(
    database: Database, guild_id: int, number: int | None
) -> tuple[Season, list[SeasonRow]]:
    """Every player of a season, by score, with their share on each day."""
    async with database.read() as connection:
        season = await named(connection, guild_id, number)
        values = leaderboards.of_period(guild_id, "score", season.period)
        teams, rows = await seasons.teams_of(connection, season), []
        days = await _shares_counted(connection, season)
        for entry in await leaderboards.top(connection, guild_id, values, _EVERYONE):
            team = season.teams[teams[entry.user_id]] if entry.user_id in teams else ""
            rows.append(SeasonRow(entry, team, days[entry.user_id]))
    return season, rows


async def _shares_counted(connection: Connection, season: Season) -> dict[int, dict[date, int]]:
    """By user id. A season that was ended during a daily has only the points scored until then."""
    points = await periods.sums(connection, season.guild_id, season.period, "points")
    days: dict[int, dict[date, int]] = {user_id: {} for user_id in points}
    for some in in_chunks(list(points)):
        for each in await shares.within(connection, season.guild_id, season.period, some):
            if each.day != season.last_day:
                days[each.user_id][each.day] = each.share
                points[each.user_id] -= each.points
    if season.last_day and (last := await rounds.latest(connection, season.guild_id, up_to=season.last_day)):
        for user_id in (id_ for id_, rest in points.items() if rest):
            days[user_id][last.day] = last.share_of(points[user_id])
    return days
