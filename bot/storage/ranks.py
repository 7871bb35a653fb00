"""Queries on the ranks that are stored for a server's round."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sa

from bot.game.rounds import Round
from bot.storage.database import Connection
from bot.storage.standings import sums_of
from bot.storage.tables import finds, rounds


class Ranked(NamedTuple):
    user_id: int
    points: int
    rank: int


async def of_server(connection: Connection, round_id: int) -> int:
    return int(await connection.scalar(sa.select(rounds.c.server_rank).where(rounds.c.id == round_id)) or 0)


async def of_players(connection: Connection, round_: Round) -> list[Ranked]:
    table = sums_of(round_)
    query = sa.select(*table.c[Ranked._fields]).where(table.c.round_id == round_.id)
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


async def change(connection: Connection, round_: Round, new: Mapping[int, int]) -> None:
    """Store new ranks, by user id."""
    table = sums_of(round_)
    update = table.update().where(table.c.round_id == round_.id, table.c.user_id == sa.bindparam("user"))
    await connection.execute(update, [{"user": user_id, "rank": rank} for user_id, rank in new.items()])
