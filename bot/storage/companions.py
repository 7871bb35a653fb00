"""Queries on the newspaper puzzles that players are working on."""

from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection, put
from bot.storage.tables import companions


class Pasted(NamedTuple):
    letters: str = ""
    hints: str = ""
    found: str = ""


async def get(connection: Connection, user_id: int, saved_since: datetime) -> Pasted | None:
    query = sa.select(*companions.c[Pasted._fields]).where(
        companions.c.user_id == user_id, companions.c.saved_at > saved_since
    )
    row = (await connection.execute(query)).first()
    return Pasted(*row) if row else None


async def save(connection: Connection, user_id: int, pasted: Pasted, now: datetime) -> None:
    await put(
        connection, companions, pasted._asdict() | {"user_id": user_id, "saved_at": now}, replacing=True
    )


async def delete_saved_by(connection: Connection, moment: datetime) -> None:
    await connection.execute(companions.delete().where(companions.c.saved_at <= moment))
