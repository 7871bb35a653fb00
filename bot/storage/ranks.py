"""Queries on the ranks that are stored for a server's round."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection
from bot.storage.tables import finds, results, rounds


class Ranked(NamedTuple):
    user_id: int
    points: int
    rank: int


async def of_server(connection: Connection, round_id: int) -> int:
    return int(await connection.scalar(sa.select(rounds.c.server_rank).where(rounds.c.id == round_id)) or 0)


async def of_players(connection: Connection, round_id: int) -> list[Ranked]:
    query = sa.select(*results.c[Ranked._fields]).where(results.c.round_id == round_id)
    return list(map(Ranked._make, await connection.execute(query)))


async def found_all(connection: Connection, round_id: int, answers: Collection[str]) -> set[int]:
    """The teams that have found every one of the answers, and have had no word revealed."""
    query = (
        sa.select(finds.c.team_id)
        .where(finds.c.round_id == round_id)
        .group_by(finds.c.team_id)
        .having(sa.func.count(sa.case((finds.c.word.in_(answers), 1))) == len(answers))
        .having(sa.func.count(sa.case((finds.c.revealed, 1))) == 0)
    )
    return set(await connection.scalars(query))


async def change(connection: Connection, round_id: int, new: Mapping[int, int]) -> None:
    """Store new ranks, by user id."""
    update = results.update().where(results.c.round_id == round_id, results.c.user_id == sa.bindparam("user"))
    await connection.execute(update, [{"user": user_id, "rank": rank} for user_id, rank in new.items()])
