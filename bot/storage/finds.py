"""Queries on finds, and on the sums that are kept beside them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import NamedTuple

import sqlalchemy as sa

from bot.game.rounds import Find
from bot.storage.database import Connection, put, upsert
from bot.storage.tables import finds, found_words, players, results, round_names

# Two lists use the unique index on both databases; a list of pairs does not on SQLite.
_OF_TEAMS = (
    sa.select(*finds.c[Find._fields])
    .where(finds.c.round_id.in_(sa.bindparam("rounds")), finds.c.team_id.in_(sa.bindparam("teams")))
    .order_by(finds.c.id)
)
_COUNTS = (
    sa.select(finds.c.team_id, sa.func.count())
    .where(finds.c.round_id == sa.bindparam("round"), finds.c.team_id.in_(sa.bindparam("teams")))
    .group_by(finds.c.team_id)
)
_ADD = finds.insert()
_FOUND_WORDS = found_words.select().where(found_words.c.round_id.in_(sa.bindparam("rounds")))


@dataclass(frozen=True)
class Result:
    """The sums of one player's finds in one round."""

    round_id: int
    user_id: int
    guild_id: int | None  # None, like the day, if the round counts for no table
    day: date | None
    name: str
    points: int
    words: int
    pangrams: int
    bonus_words: int  # those that only break ties, and so are not among `words`
    clues: int  # the words for which they took one that costs
    share: int
    par: int | None
    rank: int
    best_word: str
    best_points: int


@dataclass(frozen=True)
class Gain:
    """What a player's all-time totals grow by, in the daily numbered `last_round`."""

    guild_id: int
    user_id: int
    name: str
    points: int
    words: int
    pangrams: int
    bonus_words: int
    clues: int
    last_round: int
    renames: bool = True  # the name replaces one that is stored


class FoundWord(NamedTuple):
    finders: int
    first_finder_id: int | None


async def of_teams(connection: Connection, teams: Collection[tuple[int, int]]) -> list[Find]:
    """The finds of (round id, team id) pairs, oldest first."""
    round_ids, team_ids = {round_id for round_id, _ in teams}, {team_id for _, team_id in teams}
    rows = await connection.execute(_OF_TEAMS, {"rounds": list(round_ids), "teams": list(team_ids)})
    return [find for find in map(Find._make, rows.all()) if (find.round_id, find.team_id) in teams]


async def words_found(connection: Connection, round_ids: Collection[int]) -> dict[int, dict[str, FoundWord]]:
    """By round id, the words that anyone has found. A hive has none here, as its finds say the same."""
    by_round: dict[int, dict[str, FoundWord]] = {round_id: {} for round_id in round_ids}
    if round_ids:
        rows = await connection.execute(_FOUND_WORDS, {"rounds": list(round_ids)})
        for round_id, word, finders, first_finder_id in rows.all():
            by_round[round_id][word] = FoundWord(finders, first_finder_id)
    return by_round


async def add(connection: Connection, new: Sequence[Find]) -> None:
    await connection.execute(_ADD, [find._asdict() for find in new])


async def take_back(connection: Connection, find: Find, *, is_pangram: bool) -> None:
    """Delete a find that scored in a round that counts for no table, and take it out of its player's sums."""
    await connection.execute(
        finds.delete().filter_by(round_id=find.round_id, team_id=find.team_id, word=find.word)
    )
    less = {"points": find.points, "words": 1, "pangrams": int(is_pangram)}
    own = results.update().filter_by(round_id=find.round_id, user_id=find.user_id)
    await connection.execute(own.values({name: results.c[name] - each for name, each in less.items()}))


async def count_finders(connection: Connection, new: Sequence[Find]) -> None:
    """Count each find toward its word's finders, in order."""
    rows = [
        {"round_id": find.round_id, "word": find.word, "finders": 1, "first_finder_id": find.user_id}
        for find in new
    ]
    await put(connection, found_words, *rows, adding=("finders",))


async def save_results(connection: Connection, totals: Collection[Result], gains: Sequence[Gain]) -> None:
    """Store players' sums in rounds, and add to their all-time totals and streaks."""
    sums = ({column.name: getattr(each, column.name) for column in results.c} for each in totals)
    await put(connection, results, *sums, replacing=True)
    apart = (each for each in totals if each.guild_id is None)
    names = ({"round_id": each.round_id, "user_id": each.user_id, "name": each.name} for each in apart)
    await put(connection, round_names, *names, replacing=True)
    if gains:
        first_streak = {"streak": 1, "best_streak": 1}
        await connection.execute(
            _add_gains(connection.dialect.name), [vars(gain) | first_streak for gain in gains]
        )


async def excuse_absent(connection: Connection, guild_id: int, round_number: int) -> None:
    """Carry running streaks over a round, without adding to them."""
    running = (players.c.guild_id == guild_id) & (players.c.last_round == round_number - 1)
    await connection.execute(players.update().where(running).values(last_round=round_number))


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
        set_={name: old[name] + new[name] for name in ("points", "words", "pangrams", "bonus_words", "clues")}
        | {
            "name": sa.case((sa.bindparam("renames", type_=sa.Boolean), new.name), else_=old.name),
            "last_round": _greater(old.last_round, new.last_round),
            "streak": streak,
            "best_streak": _greater(old.best_streak, streak),
        },
    )


def _greater(left: sa.ColumnElement[int], right: sa.ColumnElement[int]) -> sa.ColumnElement[int]:
    return sa.case((left > right, left), else_=right)


async def counts(connection: Connection, round_id: int, team_ids: Collection[int]) -> dict[int, int]:
    """How many finds each of the teams has, if any."""
    return dict((await connection.execute(_COUNTS, {"round": round_id, "teams": list(team_ids)})).all())
