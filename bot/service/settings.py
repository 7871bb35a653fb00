"""Sets a server up, changes its settings and tells how it stands."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from bot.game import calendar
from bot.game.rounds import Round, Server
from bot.service import outbox
from bot.service.views import server_of
from bot.storage import posts, rounds, servers
from bot.storage.database import Connection, Database


@dataclass(frozen=True)
class Status:
    server: Server
    live: Round | None
    next_post_at: datetime | None


async def status(database: Database, guild_id: int, now: datetime) -> Status:
    async with database.read() as connection:
        server, live = await server_of(connection, guild_id), await _live(connection, guild_id, now)
    opening = calendar.next_opening(server, now)
    return Status(server, live, opening and max(opening, live.closes_at if live else now))


async def change(
    database: Database,
    guild_id: int,
    changes: Mapping[str, Any],
    now: datetime,
    *,
    source_id: int,
    set_up: bool = False,
) -> bool:
    """Apply changes to `Server` fields, from the next round on. Returns whether a round is live.

    Only a live round's channel ever changes: on set-up, or when it has no board where it is.
    """
    async with database.write() as connection:
        if set_up:
            await servers.add(connection, Server(guild_id, changes["channel_id"]))
        await servers.lock(connection, [guild_id])
        server = replace(await server_of(connection, guild_id), **changes, failures=0, left_at=None)
        live = await _live(connection, guild_id, now)
        if live and live.channel_id != server.channel_id and (set_up or live.board_id is None):
            await _move(connection, live, server.channel_id, source_id, now)
        elif live and set_up:
            await rounds.mark_stale(connection, [guild_id], now)  # editing the board shows whether it is gone
        await outbox.reschedule(connection, server, now)
    return live is not None


async def _live(connection: Connection, guild_id: int, now: datetime) -> Round | None:
    latest = await rounds.latest(connection, guild_id)
    return latest if latest and now < latest.closes_at else None


async def _move(connection: Connection, live: Round, channel_id: int, source_id: int, now: datetime) -> None:
    owed = await posts.owed_to(connection, live.guild_id)
    await posts.delete(connection, [post.nonce for post in owed if post.kind == "board"])
    await rounds.update(
        connection, live.id, channel_id=channel_id, board_id=None, read_through=source_id, placed_at=now
    )
    await posts.owe(connection, [live], "board")
