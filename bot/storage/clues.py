"""Queries on the clues that players have taken."""

from collections import defaultdict
from collections.abc import Collection

import sqlalchemy as sa

from bot.game.rounds import Round
from bot.storage.database import Connection, put
from bot.storage.tables import clues, players, results

_WORDS = sa.select(*clues.c["round_id", "user_id", "word"]).where(
    clues.c.round_id.in_(sa.bindparam("rounds")), clues.c.user_id.in_(sa.bindparam("users"))
)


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


async def words_of(
    connection: Connection, wanted: Collection[tuple[int, int]]
) -> dict[tuple[int, int], set[str]]:
    """The words that were clued, for each (round id, user id) pair."""
    values = {"rounds": list({round_id for round_id, _ in wanted}), "users": list({id_ for _, id_ in wanted})}
    clued = defaultdict(set)
    for round_id, user_id, word in await connection.execute(_WORDS, values) if wanted else ():
        clued[round_id, user_id].add(word)
    return clued


async def count_one_more(connection: Connection, round_: Round, user_id: int) -> bool:
    """Count a new clue in the player's sums. False if they have no result yet; their first find counts it."""
    own = results.update().filter_by(round_id=round_.id, user_id=user_id)
    has_result = bool((await connection.execute(own.values(clues=results.c.clues + 1))).rowcount)
    if has_result and round_.format.counts_for_tables:
        totals = players.update().filter_by(guild_id=round_.guild_id, user_id=user_id)
        await connection.execute(totals.values(clues=players.c.clues + 1))
    return has_result
