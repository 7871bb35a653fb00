"""Queries on finds, and on the sums that are kept beside them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache

import sqlalchemy as sa

from bot.game.rounds import Find
from bot.storage.database import Connection, upsert
from bot.storage.tables import finds, players, results

_FINDS = sa.select(*(finds.c[field] for field in Find._fields)).order_by(finds.c.id)
_OF_ROUND = _FINDS.where(finds.c.round_id == sa.bindparam("round"))
# Two lists use the unique index on both databases; a list of pairs does not on SQLite.
_OF_TEAMS = _FINDS.where(
    finds.c.round_id.in_(sa.bindparam("rounds")), finds.c.team_id.in_(sa.bindparam("teams"))
)
_ADD = finds.insert()


@dataclass(frozen=True)
class Result:
    """One player's round."""

    round_id: int
    user_id: int
    guild_id: int
    day: date
    points: int
    words: int
    pangrams: int
    rank: int
    best_word: str
    best_points: int


@dataclass(frozen=True)
class Gain:
    """What a player's all-time totals grow by, in the round numbered `last_round`."""

    guild_id: int
    user_id: int
    name: str
    points: int
    words: int
    pangrams: int
    last_round: int


async def of_round(connection: Connection, round_id: int) -> list[Find]:
    return list(map(Find._make, await connection.execute(_OF_ROUND, {"round": round_id})))


async def of_teams(connection: Connection, teams: Collection[tuple[int, int]]) -> list[Find]:
    """The finds of (round id, team id) pairs, oldest first."""
    round_ids, team_ids = {round_id for round_id, _ in teams}, {team_id for _, team_id in teams}
    rows = await connection.execute(_OF_TEAMS, {"rounds": list(round_ids), "teams": list(team_ids)})
    return [find for find in map(Find._make, rows.all()) if (find.round_id, find.team_id) in teams]


async def add(
    connection: Connection, new: Sequence[Find], totals: Sequence[Result], gains: Sequence[Gain]
) -> None:
    dialect, first_streak = connection.dialect.name, {"streak": 1, "best_streak": 1}
    await connection.execute(_ADD, [find._asdict() for find in new])
    await connection.execute(_save_results(dialect), [vars(result) for result in totals])
    await connection.execute(_add_gains(dialect), [vars(gain) | first_streak for gain in gains])


async def excuse_absent(connection: Connection, guild_id: int, round_number: int) -> None:
    """Carry running streaks over a round, without adding to them."""
    running = (players.c.guild_id == guild_id) & (players.c.last_round == round_number - 1)
    await connection.execute(players.update().where(running).values(last_round=round_number))


@cache
def _save_results(dialect: str) -> sa.Insert:
    insert = upsert(dialect, results)
    changing = ("points", "words", "pangrams", "rank", "best_word", "best_points")
    return insert.on_conflict_do_update(
        index_elements=results.primary_key, set_={name: insert.excluded[name] for name in changing}
    )


@cache
def _add_gains(dialect: str) -> sa.Insert:
    insert = upsert(dialect, players)
    old, new = players.c, insert.excluded
    streak = sa.case(
        (new.last_round <= old.last_round, old.streak),
        (new.last_round == old.last_round + 1, old.streak + 1),
        else_=1,
    )
    return insert.on_conflict_do_update(
        index_elements=players.primary_key,
        set_={name: old[name] + new[name] for name in ("points", "words", "pangrams")}
        | {
            "name": new.name,
            "last_round": _greater(old.last_round, new.last_round),
            "streak": streak,
            "best_streak": _greater(old.best_streak, streak),
        },
    )


def _greater(left: sa.ColumnElement[int], right: sa.ColumnElement[int]) -> sa.ColumnElement[int]:
    return sa.case((left > right, left), else_=right)
