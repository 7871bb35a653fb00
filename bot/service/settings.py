"""Sets a server up, changes its settings and tells how it stands."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from bot.game import calendar
from bot.game.rounds import Round
from bot.game.servers import Server
from bot.service import outbox
from bot.service.rounds import live_daily, server_of
from bot.storage import boards, posts, rounds, servers
from bot.storage.boards import Board
from bot.storage.database import Connection, Database


@dataclass(frozen=True)
class Status:
    server: Server
    live: Round | None
    board: Board | None  # the live round's
    next_post_at: datetime | None


async def status(database: Database, guild_id: int, now: datetime) -> Status:
    async with database.read() as connection:
        server, live = await server_of(connection, guild_id), await live_daily(connection, guild_id, now)
        board = await boards.get(connection, live.id) if live else None
    opening = calendar.next_opening(server, now)
    return Status(server, live, board, opening and max(opening, live.closes_at if live else now))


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
        live = await live_daily(connection, guild_id, now)
        board = await boards.get(connection, live.id) if live else None
        if live and board and board.channel_id != server.channel_id and (set_up or board.message_id is None):
            await _move(connection, live, server.channel_id, source_id, now)
        elif live and set_up:
            await rounds.change(connection, live.id)  # editing the board shows whether it is gone
        await outbox.reschedule(connection, server, now)
    return live is not None


async def _move(connection: Connection, live: Round, channel_id: int, source_id: int, now: datetime) -> None:
    owed = await posts.owed_to(connection, live.guild_id)
    await posts.delete(
        connection, [post.nonce for post in owed if (post.round_id, post.kind) == (live.id, "board")]
    )
    await boards.update(
        connection, live.id, channel_id=channel_id, message_id=None, read_through=source_id, placed_at=now
    )
    await posts.enqueue(connection, [live], "board")
