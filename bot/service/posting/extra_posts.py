"""Decides whether a server wants an announcement or a board's move, and counts it against its ration."""

from collections.abc import Collection
from datetime import datetime

from bot.game.quiet import Importance, allowance
from bot.game.ranks import QUEEN_BEE
from bot.storage import extra_posts
from bot.storage.database import Database


async def admit(
    database: Database, round_id: int, news: Collection[Importance], now: datetime
) -> set[Importance]:
    """Those kinds of news that may go into one post now. It is counted first, so a crash never adds one."""
    async with database.read() as connection:
        if (ration := await extra_posts.ration(connection, round_id)) is None:
            return set()
    elapsed = (now - ration.opens_at) / (ration.closes_at - ration.opens_at)
    is_crowned = ration.server_rank == QUEEN_BEE
    most = allowance(ration.announce, max(news), elapsed, is_crowned)
    if most is None:
        return set(news)
    if ration.made >= most:
        return set()
    is_counted = await database.commit(extra_posts.count_one, round_id, most)
    return set(news) - {Importance.MINOR} if is_counted else set()
