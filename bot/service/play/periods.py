"""Brings players' sums for weeks, months and seasons up to date after any change but a find."""

from collections.abc import Collection

from bot.game.rounds import Round
from bot.game.seasons import periods_of
from bot.storage import periods, seasons
from bot.storage.database import Connection


async def add_up(connection: Connection, daily: Round, user_ids: Collection[int]) -> None:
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
