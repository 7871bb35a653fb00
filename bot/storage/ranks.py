"""Queries on the ranks that are stored for a daily."""

import sqlalchemy as sa

from bot.storage.database import Connection
from bot.storage.tables import results, rounds


async def of_server(connection: Connection, round_id: int) -> int:
    return int(await connection.scalar(sa.select(rounds.c.server_rank).where(rounds.c.id == round_id)) or 0)


async def set_for_player(connection: Connection, round_id: int, user_id: int, rank: int) -> None:
    own = (results.c.round_id == round_id) & (results.c.user_id == user_id)
    await connection.execute(results.update().where(own).values(rank=rank))
