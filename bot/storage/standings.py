"""Queries on the order of players within one round.

Points decide, then bonus words that were counted apart. Assisted players come after all the others.
"""

from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.game.rounds import Round
from bot.storage.database import Connection
from bot.storage.tables import assists, clues, players, results, side_results


class Standing(NamedTuple):
    """A player in one round. Ties share a place."""

    place: int
    user_id: int
    name: str  # empty if the player has erased their data
    points: int
    words: int
    pangrams: int
    rank: int
    bonus_words: int = 0  # those that only break ties
    assisted: bool = False
    clued_words: int = 0  # the words for which they took a clue
    players: int = 1  # in the whole round


async def of_round(
    connection: Connection, round_: Round, most: int, user_id: int = 0, *, skip: int = 0
) -> list[Standing]:
    """The first `most` players after those skipped, best first, and the user wherever they stand."""
    query = _standings(results if round_.purpose == "daily" else side_results)
    values = {"round": round_.id, "guild": round_.guild_id, "user": user_id}
    positions = {"first": skip + 1, "last": skip + most}
    return list(map(Standing._make, await connection.execute(query, values | positions)))


async def unassisted_names(
    connection: Connection, round_: Round, user_ids: Collection[int]
) -> dict[int, str]:
    """The names of those players of a daily, by user id, less the assisted and the erased."""
    assisted = sa.select(assists.c.user_id).where(assists.c.round_id == round_.id)
    query = sa.select(players.c.user_id, players.c.name).where(
        players.c.guild_id == round_.guild_id,
        players.c.user_id.in_(user_ids),
        players.c.user_id.not_in(assisted),
        players.c.name != "",
    )
    return dict((await connection.execute(query)).all())


def is_win() -> sa.ColumnElement[bool]:
    """The condition that a row of `results` has points, is unassisted, and has no such row ahead of it."""
    own, rivals = results.c, results.alias()
    ahead = sa.exists().where(
        rivals.c.round_id == own.round_id,
        rivals.c.points >= own.points,
        (rivals.c.points > own.points) | (rivals.c.bonus_words > own.bonus_words),
        ~is_assisted(rivals),
    )
    return (own.points > 0) & ~is_assisted(results) & ~ahead.correlate(results)


def is_assisted(table: sa.FromClause) -> sa.Exists:
    """The condition that the player of a row of results cannot win its round."""
    same = (assists.c.round_id == table.c.round_id) & (assists.c.user_id == table.c.user_id)
    return sa.exists().where(same).correlate(table)


@cache
def _standings(table: sa.Table) -> sa.Select[*tuple[Any, ...]]:
    the_round = sa.bindparam("round", type_=sa.BigInteger)
    rows = (
        sa.select(table, is_assisted(table).label("assisted")).where(table.c.round_id == the_round).subquery()
    )
    order = rows.c.assisted, rows.c.points.desc(), rows.c.bonus_words.desc()
    c = sa.select(
        rows,
        sa.func.row_number().over(order_by=(*order, rows.c.user_id)).label("position"),
        sa.func.rank().over(order_by=order).label("place"),
        sa.func.count().over().label("players"),
    ).subquery().c  # fmt: skip
    # Names and clues are looked up last, and so only for the rows that are shown.
    player = (players.c.guild_id == sa.bindparam("guild")) & (players.c.user_id == c.user_id)
    name = c.name if "name" in c else sa.select(players.c.name).where(player).scalar_subquery()
    clued = sa.select(sa.func.count()).where(clues.c.round_id == the_round, clues.c.user_id == c.user_id)
    return (
        sa.select(
            *c["place", "user_id"],
            sa.func.coalesce(name, ""),
            *c["points", "words", "pangrams", "rank", "bonus_words", "assisted"],
            clued.scalar_subquery(),
            c.players,
        )
        .where(
            c.position.between(sa.bindparam("first"), sa.bindparam("last"))
            | (c.user_id == sa.bindparam("user"))
        )
        .order_by(c.position)
    )
