"""The daily puzzle without Discord: a made-up server of one player, whose posts go nowhere."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from bot.service.board.links import Link
from bot.service.posting import outbox
from bot.service.servers import settings, upkeep
from bot.storage.database import Database
from bot.storage.servers import Shards

_ID = 1  # of the server, its channel, its player and each post
LINK = Link(_ID, "You", "local", _ID)


async def set_up(database: Database, choices: Mapping[str, Any], now: datetime) -> None:
    """Make the server if need be, and apply the choices, which are `Server` fields."""
    changes = {"channel_id": _ID, "mode": "race", "bonus": "points", **choices}
    await settings.change(database, _ID, changes, now, source_id=0, set_up=True)


async def roll_over(database: Database, now: datetime) -> None:
    """Close and open the dailies that are due, and count their posts as sent."""
    for guild_id in (await upkeep.agenda(database, Shards(), now, now)).due_servers:
        (posts,) = await outbox.claim(database, [guild_id], now)
        await outbox.settle(database, guild_id, [outbox.Attempt(post, _ID) for post in posts], now)
