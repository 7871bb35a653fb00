"""Decides whether a server wants an announcement or a board's move, and counts it against its ration."""

from collections.abc import Collection
from datetime import datetime

from bot.game.quiet import Importance, allowance
from bot.game.ranks import QUEEN_BEE
from bot.storage import boards, ranks, servers
from bot.storage.boards import LiveRound
from bot.storage.database import Database


async def admit(
    database: Database, live: LiveRound, news: Collection[Importance], now: datetime
) -> set[Importance]:
    """Those kinds of news that may go into one post now. It is counted first, so a crash never adds one."""
    async with database.read() as connection:
        if (server := await servers.get(connection, live.guild_id)) is None:
            return set()
        is_crowned = await ranks.of_server(connection, live.round_id) == QUEEN_BEE
    elapsed = (now - live.opens_at) / (live.closes_at - live.opens_at)
    if (most := allowance(server.announce, max(news), elapsed, is_crowned)) is None:
        return set(news)
    is_counted = most and await database.commit(boards.count_extra_post, live.round_id, most)
    return set(news) - {Importance.MINOR} if is_counted else set()
