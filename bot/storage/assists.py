"""Queries on the players who cannot win a round, having seen its answers."""

from bot.storage.database import Connection, upsert
from bot.storage.tables import assists


async def add(connection: Connection, round_id: int, user_id: int) -> None:
    insert = upsert(connection.dialect.name, assists).on_conflict_do_nothing()
    await connection.execute(insert, {"round_id": round_id, "user_id": user_id})
