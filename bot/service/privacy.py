"""Hands over and erases what is stored about players."""

from dataclasses import asdict
from datetime import datetime
from typing import Any

from bot.storage import personal, rounds, scores, servers
from bot.storage.database import Database


async def export(database: Database, user_id: int) -> list[dict[str, Any]]:
    """A record for each server that the user has scored in. Ids are text, as JSON numbers lose digits."""
    records = []
    async with database.read() as connection:
        for guild_id in await scores.servers_played(connection, user_id):
            if player := await scores.player(connection, guild_id, user_id):
                finds = [
                    {"day": day.isoformat(), "word": word, "points": points, "source_id": str(source_id)}
                    for day, word, points, source_id in await personal.words_by_day(
                        connection, guild_id, user_id
                    )
                ]
                records.append(
                    asdict(player) | {"guild_id": str(guild_id), "user_id": str(user_id), "finds": finds}
                )
    return records


async def erase(database: Database, now: datetime, *, user_id: int | None, guild_id: int | None) -> int:
    """Erase a user in one server or in all, or everyone in one server. Returns how many records went."""
    async with database.write() as connection:
        guild_ids = [guild_id] if guild_id else await scores.servers_played(connection, user_id or 0)
        await servers.lock(connection, guild_ids)
        await rounds.change_live(connection, guild_ids, now)
        return sum([await personal.erase(connection, each, user_id) for each in guild_ids])
