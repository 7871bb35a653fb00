"""Queries on the count of a round's announcements and board moves."""

from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection
from bot.storage.tables import boards, rounds, servers

_RATION = (
    sa.select(servers.c.announce, boards.c.extra_posts, *rounds.c["server_rank", "opens_at", "closes_at"])
    .select_from(boards.join(rounds).join(servers))
    .where(boards.c.round_id == sa.bindparam("round"))
)
_COUNT_ONE = (
    boards.update()
    .where(boards.c.round_id == sa.bindparam("round"), boards.c.extra_posts < sa.bindparam("most"))
    .values(extra_posts=boards.c.extra_posts + 1)
)


class Ration(NamedTuple):
    """What decides whether a round may make another extra post."""

    announce: str
    made: int
    server_rank: int
    opens_at: datetime
    closes_at: datetime


async def ration(connection: Connection, round_id: int) -> Ration | None:
    row = (await connection.execute(_RATION, {"round": round_id})).first()
    return Ration._make(row) if row else None


async def count_one(connection: Connection, round_id: int, most: int) -> bool:
    """Count another post, and tell whether that was within the most."""
    return (await connection.execute(_COUNT_ONE, {"round": round_id, "most": most})).rowcount == 1
