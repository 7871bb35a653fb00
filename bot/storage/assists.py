"""Queries on the players whose scoring in a round has ended, since they accepted Show all."""

from collections.abc import Collection

import sqlalchemy as sa

from bot.storage.database import Connection, put
from bot.storage.tables import assists

_OF_ROUNDS = assists.select().where(assists.c.round_id.in_(sa.bindparam("rounds")))


async def of_rounds(connection: Connection, round_ids: Collection[int]) -> dict[int, set[int]]:
    """Their user ids, by round id."""
    by_round: dict[int, set[int]] = {round_id: set() for round_id in round_ids}
    for round_id, user_id in await connection.execute(_OF_ROUNDS, {"rounds": list(round_ids)}):
        by_round[round_id].add(user_id)
    return by_round


async def has(connection: Connection, round_id: int, user_id: int) -> bool:
    return user_id in (await of_rounds(connection, [round_id]))[round_id]


async def add(connection: Connection, round_id: int, user_id: int) -> None:
    await put(connection, assists, {"round_id": round_id, "user_id": user_id})
