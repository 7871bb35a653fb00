"""Queries on the players of one round, in order."""

from functools import cache
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.game.rounds import Round
from bot.storage import ranking
from bot.storage.database import Connection
from bot.storage.tables import assists, clues, players, results, side_results


class Standing(NamedTuple):
    """A player in one round. Ties share a place."""

    place: int  # or UNPLACED
    user_id: int
    name: str  # empty if the player has erased their data
    points: int
    words: int
    pangrams: int
    rank: int
    bonus_words: int = 0  # those that only break ties
    has_stopped: bool = False  # Show all ended their scoring
    clued_words: int = 0  # the words for which they took a clue
    players: int = 1  # in the whole round, apart from its setter


async def of_round(
    connection: Connection, round_: Round, most: int, user_id: int = 0, *, skip: int = 0
) -> list[Standing]:
    """The first `most` players after those skipped, and the user wherever they stand. A setter is last."""
    query = _standings(sums_of(round_))
    values = {"round": round_.id, "guild": round_.guild_id, "user": user_id, "setter": round_.setter_id}
    positions = {"first": skip + 1, "last": skip + most}
    return list(map(Standing._make, await connection.execute(query, values | positions)))


def sums_of(round_: Round) -> sa.Table:
    return results if round_.purpose == "daily" else side_results


@cache
def _standings(table: sa.Table) -> sa.Select[*tuple[Any, ...]]:
    the_round = sa.bindparam("round", type_=sa.BigInteger)
    rows = sa.select(table, table.c.points.label("value")).where(table.c.round_id == the_round).subquery()
    c = ranking.ranked(rows, competes=rows.c.user_id != sa.bindparam("setter")).c
    # Names, marks and clues are looked up last, and so only for the rows that are shown.
    player = (players.c.guild_id == sa.bindparam("guild")) & (players.c.user_id == c.user_id)
    name = c.name if "name" in c else sa.select(players.c.name).where(player).scalar_subquery()
    clued = sa.select(sa.func.count()).where(clues.c.round_id == the_round, clues.c.user_id == c.user_id)
    return (
        sa.select(
            *c["place", "user_id"],
            sa.func.coalesce(name, ""),
            *c["points", "words", "pangrams", "rank", "bonus_words"],
            sa.exists().where(assists.c.round_id == the_round, assists.c.user_id == c.user_id),
            clued.scalar_subquery(),
            c.players,
        )
        .where(
            c.position.between(sa.bindparam("first"), sa.bindparam("last"))
            | (c.user_id == sa.bindparam("user"))
        )
        .order_by(c.position)
    )
