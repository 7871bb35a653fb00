"""Queries on the clues that players have taken."""

import sqlalchemy as sa

from bot.storage.database import Connection, upsert
from bot.storage.tables import clues


async def steps(connection: Connection, round_id: int, user_id: int) -> dict[str, int]:
    """The step that the player has reached for each word that they took a clue for."""
    query = sa.select(clues.c.word, clues.c.step).where(
        clues.c.round_id == round_id, clues.c.user_id == user_id
    )
    return dict((await connection.execute(query)).all())


async def save(connection: Connection, round_id: int, user_id: int, word: str, step: int) -> None:
    insert = upsert(connection.dialect.name, clues).values(
        round_id=round_id, user_id=user_id, word=word, step=step
    )
    await connection.execute(
        insert.on_conflict_do_update(index_elements=clues.primary_key, set_={"step": step})
    )
