"""The daily puzzle without Discord: a made-up server of one player, whose posts go nowhere."""

from collections.abc import Mapping
from datetime import datetime, time, timedelta
from typing import Any

from bot.game.servers import LOCAL_ID
from bot.service.board.links import Link
from bot.service.lookup import server_of
from bot.service.posting import outbox
from bot.service.rounds import timer
from bot.service.servers import settings
from bot.storage.database import Database
from bot.storage.servers import Shards
from bot.translation import mark
from bot.when.zones import zone_info

_ID = LOCAL_ID  # of its channel, its player and each post too
LINK = Link(_ID, mark("You"), "local", _ID)
LINK_LASTS = timedelta(days=36_500)  # it works only on this machine, and nothing there could renew it


async def set_up(database: Database, choices: Mapping[str, Any], now: datetime) -> None:
    """Make the server if need be, and apply the choices, which are `Server` fields."""
    changes = {"channel_id": _ID, "mode": "race", "bonus": "points", "post_time": time(0), **choices}
    await settings.change(database, _ID, changes, _midnight(changes["zone"], now), source_id=0, set_up=True)


async def language(database: Database) -> str:
    return (await database.ask(server_of, _ID)).language


async def roll_over(database: Database, now: datetime) -> None:
    """Close and open the dailies that are due, and count their posts as sent.

    A daily opens as of midnight, however late the game is started, so that it ends with its date.
    """
    if await timer.tick(database, Shards(), now):
        zone = (await settings.status(database, _ID, now)).server.zone
        for moment in _midnight(zone, now), now:
            (posts,) = await outbox.claim(database, [_ID], moment)
            await outbox.settle(database, _ID, [outbox.Attempt(post, _ID) for post in posts], moment)


def _midnight(zone: str, now: datetime) -> datetime:
    return now.astimezone(zone_info(zone)).replace(hour=0, minute=0, second=0, microsecond=0)
