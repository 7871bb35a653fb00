"""The puzzles that fill a server's archive for the month before its first daily."""

import asyncio
from collections.abc import Mapping
from datetime import date, datetime, timedelta

from bot.game.kinds.kind import Tiles
from bot.game.servers import Server
from bot.game.verdicts import HouseWords
from bot.service.lookup import puzzle_day, server_of
from bot.storage import archive, rounds, servers, words
from bot.storage.database import Database

STARTERS = 31


async def starters_of(database: Database, guild_id: int, now: datetime) -> dict[date, Tiles]:
    """The server's starters, picked when they are first wanted, under the settings of that moment."""
    async with database.read() as connection:
        server = await server_of(connection, guild_id)
        if starters := await archive.starters_of(connection, guild_id):
            return starters
        first = await archive.first_daily(connection, guild_id) or puzzle_day(server, None, now)
        history = await rounds.tiles_since(connection, guild_id, first)
        seed = f"{await servers.secret(connection)}/{guild_id}"
        house = await words.of_server(connection, guild_id)
    picked = await asyncio.to_thread(_pick, server, seed, first, history, house)
    async with database.write() as connection:
        await servers.lock(connection, [guild_id])
        if not await archive.starters_of(connection, guild_id):
            await archive.add_starters(connection, guild_id, picked)
        return await archive.starters_of(connection, guild_id)


def _pick(
    server: Server, seed: str, first: date, history: Mapping[date, Tiles], house: HouseWords
) -> dict[date, Tiles]:
    picked: dict[date, Tiles] = {}
    kind = server.next_kind(None)
    for day in (first - timedelta(age) for age in range(1, STARTERS + 1)):
        kind = server.next_kind(kind)
        picked[day] = kind.pick(
            seed,
            day,
            {**history, **picked},
            size=server.size,
            spelling=server.spelling,
            language=house.language,
            avoid=house.blocked,
        )
    return picked
