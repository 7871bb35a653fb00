"""Queries on the players of one round, in order."""

from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.game.rounds import Round
from bot.storage import ranking
from bot.storage.database import Connection
from bot.storage.tables import assists, clues, players, results, round_names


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
    values = {"round": round_.id, "guild": round_.guild_id, "user": user_id, "setter": round_.setter_id}
    positions = {"first": skip + 1, "last": skip + most}
    return list(map(Standing._make, await connection.execute(_STANDINGS, values | positions)))


def _standings() -> sa.Select[*tuple[Any, ...]]:
    the_round = sa.bindparam("round", type_=sa.BigInteger)
    rows = (
        sa.select(results, results.c.points.label("value")).where(results.c.round_id == the_round).subquery()
    )
    c = ranking.ranked(rows, competes=rows.c.user_id != sa.bindparam("setter")).c
    # Names, marks and clues are looked up last, and so only for the rows that are shown.
    player = (players.c.guild_id == sa.bindparam("guild")) & (players.c.user_id == c.user_id)
    in_round = (round_names.c.round_id == the_round) & (round_names.c.user_id == c.user_id)
    names = sa.select(round_names.c.name).where(in_round), sa.select(players.c.name).where(player)
    clued = sa.select(sa.func.count()).where(clues.c.round_id == the_round, clues.c.user_id == c.user_id)
    return (
        sa.select(
            *c["place", "user_id"],
            sa.func.coalesce(*(name.scalar_subquery() for name in names), ""),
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


_STANDINGS = _standings()
