"""Brings players' sums for weeks, months and seasons up to date after any change but a find."""

from collections.abc import Collection

from bot.game.rounds import Round
from bot.game.seasons import periods_of
from bot.storage import periods, seasons
from bot.storage.database import Connection


async def add_up_for_daily(connection: Connection, daily: Round, user_ids: Collection[int]) -> None:
    """Work out the players' sums for all the periods that the daily counts for."""
    season = (await seasons.running(connection, [daily.guild_id])).get(daily.guild_id)
    teams = await seasons.teams_of(connection, season, user_ids)
    await periods.add_up(
        connection,
        (
            (daily.guild_id, user_id, period)
            for user_id in user_ids
            for period in periods_of(daily.day, season, teams.get(user_id))
        ),
    )


async def leave_team(connection: Connection, guild_id: int, user_id: int, *, has_open_daily: bool) -> None:
    """Take back the player's part of their team's unfinished week, or rejoining would count them twice."""
    for season in (await seasons.running(connection, [guild_id])).values():
        week = season.week_in_play(has_open_daily=has_open_daily)
        for team in (await seasons.teams_of(connection, season, [user_id])).values():
            await periods.delete(connection, guild_id, season.team_week(team, week).key, user_id)
