"""Works out who should gain or lose a server's champion role."""

from datetime import date

from bot.game import calendar
from bot.service import leaderboard
from bot.storage import champions, servers
from bot.storage.database import Database


async def changes_due(database: Database, guild_id: int, today: date) -> dict[int, bool]:
    """By player, whether to give the role or take it, so that last week's champions alone have it."""
    last_sunday = calendar.first_day("week", today) - calendar.DAY
    async with database.read() as connection:
        crowned = await leaderboard.champions(connection, guild_id, "week", last_sunday)
        winners = {entry.user_id for entry in crowned if entry.user_id > 0}  # the others erased their data
        holders = await champions.holders(connection, guild_id)
    return {user_id: user_id in winners for user_id in winners ^ holders}


async def note_change(database: Database, guild_id: int, user_id: int, *, has_role: bool) -> None:
    async with database.write() as connection:
        await servers.lock(connection, [guild_id])
        await champions.set_holder(connection, guild_id, user_id, has_role=has_role)
