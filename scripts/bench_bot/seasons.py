"""Starts a season for a server whose history is being made up."""

from collections.abc import Iterable

from bot.service.scores import seasons
from bot.storage import seasons as stored_seasons
from tests.service.game import Game

TEAMS = ("Clover", "Heather", "Lavender", "Poppy")


async def start_with_teams(game: Game, weeks: int, user_ids: Iterable[int]) -> None:
    """Call it before the day's first guess. All join in one transaction, which saves minutes."""
    season = await seasons.start(game.database, game.guild_id, "Cup", weeks, TEAMS, game.now)
    async with game.database.write() as connection:
        for user_id in user_ids:
            await stored_seasons.join(connection, season, user_id, user_id % len(TEAMS))
        await stored_seasons.save(
            connection, season.with_sizes((await stored_seasons.team_sizes(connection, season)).values(), 0)
        )
