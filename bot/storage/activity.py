"""Cheap counts that show whose part of a round has changed."""

from collections.abc import Collection

import sqlalchemy as sa

from bot.storage.database import Connection
from bot.storage.tables import clues, finds

_FINDS = (
    sa.select(finds.c.team_id, sa.func.count())
    .where(finds.c.round_id == sa.bindparam("round"), finds.c.team_id.in_(sa.bindparam("teams")))
    .group_by(finds.c.team_id)
)
_CLUE_STEPS = (
    sa.select(clues.c.user_id, sa.func.sum(clues.c.step))
    .where(clues.c.round_id == sa.bindparam("round"))
    .group_by(clues.c.user_id)
)


async def find_counts(connection: Connection, round_id: int, team_ids: Collection[int]) -> dict[int, int]:
    """How many finds each of the teams has, if any."""
    return dict((await connection.execute(_FINDS, {"round": round_id, "teams": list(team_ids)})).all())


async def clue_steps(connection: Connection, round_id: int) -> dict[int, int]:
    """How many steps of clues each player has taken, if any."""
    return dict((await connection.execute(_CLUE_STEPS, {"round": round_id})).all())
