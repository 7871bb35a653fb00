"""Queries on the newspaper puzzles that players are working on."""

from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection, upsert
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
    values = pasted._asdict() | {"saved_at": now}
    insert = upsert(connection.dialect.name, companions).values(user_id=user_id, **values)
    await connection.execute(insert.on_conflict_do_update(index_elements=companions.primary_key, set_=values))


async def delete_saved_by(connection: Connection, moment: datetime) -> None:
    await connection.execute(companions.delete().where(companions.c.saved_at <= moment))
