"""Queries on the clues that players have taken."""

import sqlalchemy as sa

from bot.storage.database import Connection, put
from bot.storage.tables import clues


async def steps(connection: Connection, round_id: int, user_id: int) -> dict[str, int]:
    """The step that the player has reached for each word that they took a clue for."""
    query = sa.select(clues.c.word, clues.c.step).where(
        clues.c.round_id == round_id, clues.c.user_id == user_id
    )
    return dict((await connection.execute(query)).all())


async def save(connection: Connection, round_id: int, user_id: int, word: str, step: int) -> None:
    await put(
        connection,
        clues,
        {"round_id": round_id, "user_id": user_id, "word": word, "step": step},
        replacing=True,
    )


async def steps_taken(connection: Connection, round_id: int) -> dict[int, int]:
    """How many steps each player has taken in all, if any."""
    query = sa.select(clues.c.user_id, sa.func.sum(clues.c.step)).filter_by(round_id=round_id)
    return dict((await connection.execute(query.group_by(clues.c.user_id))).all())
