"""What the change of day does to the league: it may end a season, and on Monday it draws divisions."""

from dataclasses import replace
from datetime import date

from bot.game import divisions
from bot.game.periods import before, holding
from bot.game.servers import Server
from bot.storage import periods, seasons
from bot.storage.database import Connection


async def end_complete_season(connection: Connection, server: Server) -> Server:
    """End the running season if it has had all its dailies. Call it only while none is open."""
    season = await seasons.get(connection, server.guild_id) if server.has_season else None
    if season is None or len(season.days) < season.dailies:
        return server
    await seasons.save(connection, replace(season, last_day=season.days[-1]))
    return replace(server, has_season=False)


async def draw_divisions(connection: Connection, guild_id: int, previous_day: date, day: date) -> None:
    """Draw the week's divisions, if this day's is its first daily and enough played the week before."""
    week, last = holding("week", day), before("week", day)
    if previous_day < week.first and (
        count := divisions.how_many(await periods.count_players(connection, guild_id, last))
    ):
        await periods.draw_divisions(connection, guild_id, week, last, before("week", last.first), count)


async def bring_back(connection: Connection, guild_id: int, day: date) -> None:
    """Undo what a clock that was ahead of that day did: later weeks' divisions, and a season's late start."""
    await periods.delete_drawn_after(connection, guild_id, holding("week", day))
    for season in (await seasons.running(connection, [guild_id])).values():
        await seasons.save(connection, replace(season, first_day=min(season.first_day, day)))
