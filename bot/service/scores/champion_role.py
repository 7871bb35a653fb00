"""Works out who should gain or lose a server's champion role.

Whatever may change that, such as a new daily or an erasure, sets the server's `role_check_at`.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.game.periods import before
from bot.game.servers import Server
from bot.service.lookup import puzzle_day
from bot.service.scores import leaderboard
from bot.storage import champions, rounds, servers
from bot.storage.champions import Holder
from bot.storage.database import Database

RETRY_AFTER = timedelta(hours=1)


@dataclass(frozen=True)
class Changes:
    """What it takes for last week's champions, and nobody else, to have the role."""

    server: Server
    take: set[Holder]
    give: set[Holder]


async def claim(database: Database, guild_id: int, now: datetime) -> Changes | None:
    """The changes that are due. Unless `finish` follows, they fall due again after RETRY_AFTER."""
    async with database.write() as connection:
        await servers.lock(connection, [guild_id])
        await champions.check_at(connection, guild_id, now + RETRY_AFTER)
    async with database.read() as connection:
        if (server := await servers.get(connection, guild_id)) is None:
            return None
        winners = set()
        if server.champion_role_id:
            today = puzzle_day(server, await rounds.latest(connection, guild_id), now)
            crowned = await leaderboard.champions(connection, server, before("week", today))
            winners = {Holder(each.user_id, server.champion_role_id) for each in crowned if each.name}
        holders = await champions.holders(connection, guild_id)
    return Changes(server, take=holders - winners, give=winners - holders)


async def finish(database: Database, guild_id: int, claimed_at: datetime) -> None:
    """Note that nothing is left to do, unless more has fallen due since the claim."""
    async with database.write() as connection:
        await servers.lock(connection, [guild_id])
        server = await servers.get(connection, guild_id)
        if server and server.role_check_at and server.role_check_at > claimed_at + RETRY_AFTER / 2:
            await champions.check_at(connection, guild_id, None)
