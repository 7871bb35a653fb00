"""Queries that hand over or erase what is stored about players."""

import secrets
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

from bot.game.rounds import Round
from bot.storage import tables
from bot.storage.database import Connection
from bot.storage.tables import (
    assists,
    clues,
    finds,
    found_words,
    players,
    puzzles,
    ratings,
    results,
    round_names,
    rounds,
    seats,
    setters,
)

Row = dict[str, Any]
T = TypeVar("T")

_ROUNDS_AT_ONCE = 20

_MARKS = (clues, assists)
_IN_SERVER = (tables.period_results, tables.team_members, tables.badges, seats)
_MEMBERS = (players, tables.team_members, ratings)  # whoever has anything in a server has a row in one
_OF_A_MATCH = sa.exists().where(rounds.c.id == results.c.round_id, rounds.c.match_id.is_not(None))
_OF_PLAYER_ALONE = (tables.solo_totals, tables.companions, tables.link_keys)


class Played(NamedTuple):
    """A round in which something is stored about a player."""

    round_id: int
    guild_id: int | None
    closes_at: datetime


def in_chunks(some: Sequence[T]) -> Iterator[Sequence[T]]:
    """As many rounds or players at a time as one quick statement can take."""
    return (some[first : first + _ROUNDS_AT_ONCE] for first in range(0, len(some), _ROUNDS_AT_ONCE))


async def rounds_of(connection: Connection, user_id: int) -> list[Played]:
    """Every round that holds something about the player, oldest first."""
    ids = sa.union(
        *(sa.select(table.c.round_id).where(table.c.user_id == user_id) for table in (results, *_MARKS)),
        *(
            sa.select(rounds.c.id).where(column == user_id)
            for column in (rounds.c.owner_id, rounds.c.setter_id)
        ),
    )
    query = sa.select(rounds.c.id, rounds.c.guild_id, rounds.c.closes_at).where(rounds.c.id.in_(ids))
    return list(map(Played._make, await connection.execute(query.order_by(rounds.c.id))))


async def rounds_in(connection: Connection, guild_id: int) -> list[Played]:
    """Every round of the server, oldest first."""
    query = sa.select(rounds.c.id, rounds.c.guild_id, rounds.c.closes_at).where(rounds.c.guild_id == guild_id)
    return list(map(Played._make, await connection.execute(query.order_by(rounds.c.id))))


async def words_by_player(connection: Connection, round_ids: Collection[int]) -> list[tuple[int, int]]:
    """The id of everyone with something stored in the rounds, and about how many finds each has there."""
    counted = sa.select(results.c.user_id, results.c.words + results.c.bonus_words).where(
        results.c.round_id.in_(round_ids)
    )
    others = (sa.select(t.c.user_id, sa.literal(1)).where(t.c.round_id.in_(round_ids)) for t in _MARKS)
    set_by = sa.select(rounds.c.setter_id, sa.literal(1)).where(
        rounds.c.id.in_(round_ids), rounds.c.setter_id > 0
    )
    user_id, count = sa.union_all(counted, *others, set_by).subquery().c
    return [
        (id_, total)
        for id_, total in await connection.execute(sa.select(user_id, sa.func.sum(count)).group_by(user_id))
    ]


async def player_ids(connection: Connection, guild_id: int) -> list[int]:
    """Of all who have scored in the server, or joined a team or a match there."""
    ids = (sa.select(table.c.user_id).filter_by(guild_id=guild_id) for table in _MEMBERS)
    return list(await connection.scalars(sa.union(*ids)))


async def server_ids(connection: Connection, user_id: int) -> list[int]:
    """Of all the servers in which the player has scored, or joined a team or a match."""
    ids = (sa.select(table.c.guild_id).filter_by(user_id=user_id) for table in _MEMBERS)
    return list(await connection.scalars(sa.union(*ids)))


async def finds_of(connection: Connection, some: Sequence[Played], user_id: int) -> list[Row]:
    """The player's finds in those rounds, each with its round's id, day and purpose."""
    teams = {user_id, *(each.guild_id for each in some if each.guild_id)}
    query = (
        sa.select(
            finds.c.round_id, *rounds.c["day", "purpose"], *finds.c["word", "points", "source_id", "revealed"]
        )
        .join_from(finds, rounds)
        .where(finds.c.round_id.in_([each.round_id for each in some]))
        .where(finds.c.team_id.in_(teams), finds.c.user_id == user_id)
    )
    return await _rows(connection, query.order_by(finds.c.id))


async def league_records(connection: Connection, guild_id: int, user_id: int) -> dict[str, list[Row]]:
    """The player's results, scores, teams, badges, matches and rating in a server."""
    return {
        table.name: await _rows(connection, table.select().filter_by(guild_id=guild_id, user_id=user_id))
        for table in (results, *_IN_SERVER, ratings)
    }


async def other_records(connection: Connection, user_id: int) -> dict[str, list[Row]]:
    """What is stored about the player besides finds and records in servers. A link's key stays secret."""
    letters = (puzzles.c.center + puzzles.c.outer_letters).label("letters")
    own_rounds = sa.select(
        rounds.c.id.label("round_id"), letters, *rounds.c["purpose", "opens_at"]
    ).join_from(rounds, puzzles)
    queries = {
        "own_rounds": own_rounds.add_columns(rounds.c.started_in).where(rounds.c.owner_id == user_id),
        "challenges_set": own_rounds.outerjoin(setters)
        .add_columns(rounds.c.guild_id, setters.c.name.label("setter_name"))
        .where(rounds.c.setter_id == user_id),
        # Without the word, which may be an answer that the player has yet to find.
        "clues": sa.select(*clues.c["round_id", "step"]).where(clues.c.user_id == user_id),
        "side_results": results.select().where(results.c.user_id == user_id, results.c.guild_id.is_(None)),
        "has_web_link": sa.select(tables.link_keys.c.user_id).where(tables.link_keys.c.user_id == user_id),
    } | {
        table.name: table.select().where(table.c.user_id == user_id)
        for table in (
            round_names,
            assists,
            tables.role_holders,
            tables.solo_totals,
            tables.companions,
            tables.reminders,
        )
    }
    return {name: rows for name, query in queries.items() if (rows := await _rows(connection, query))}


async def _rows(connection: Connection, query: sa.Executable) -> list[Row]:
    return [dict(row) for row in (await connection.execute(query)).mappings()]


def _anonymous_id() -> int:
    """A random negative id, which no user has."""
    return -1 - secrets.randbits(62)


async def keep_places_in_dailies(connection: Connection, guild_id: int, user_id: int) -> None:
    """Leave the player's results under one anonymous id, so that no rival moves up in any period."""
    own, anonymous = {"guild_id": guild_id, "user_id": user_id}, _anonymous_id()
    await connection.execute(results.update().filter_by(**own).values(user_id=anonymous, best_word=""))
    sums = tables.period_results.update().filter_by(**own).where(tables.period_results.c.score > 0)
    await connection.execute(sums.values(user_id=anonymous))


async def keep_places_in_matches(connection: Connection, guild_id: int, user_id: int) -> None:
    """Leave the player's seats and their points under one anonymous id, so that no rival's result changes."""
    begun = sa.select(tables.matches.c.id).filter_by(guild_id=guild_id).where(tables.matches.c.number > 0)
    own_seats = (
        seats.update().filter_by(guild_id=guild_id, user_id=user_id).where(seats.c.match_id.in_(begun))
    )
    await connection.execute(own_seats.values(user_id=(anonymous := _anonymous_id())))
    in_server = sa.exists().where(rounds.c.id == results.c.round_id, rounds.c.guild_id == guild_id)
    own_points = results.update().filter_by(user_id=user_id, guild_id=None).where(in_server, _OF_A_MATCH)
    await connection.execute(own_points.values(user_id=anonymous, best_word=""))


async def keep_places_in_challenges(connection: Connection, round_ids: Collection[int], user_id: int) -> None:
    """Leave the player's results under an anonymous id, except where they were the setter."""
    competed = sa.select(rounds.c.id).where(
        rounds.c.id.in_(round_ids), rounds.c.setter_id.is_distinct_from(user_id)
    )
    own = results.update().where(results.c.round_id.in_(competed), results.c.guild_id.is_(None), ~_OF_A_MATCH)
    await connection.execute(own.filter_by(user_id=user_id).values(user_id=_anonymous_id(), best_word=""))


async def keep_word_count(connection: Connection, hive: Round, user_id: int) -> None:
    """Put the player's finds in an open hive under an alias, so that its word limit still holds."""
    own = finds.update().where(finds.c.round_id == hive.id, finds.c.user_id == user_id, ~finds.c.revealed)
    await connection.execute(own.values(user_id=hive.alias_of(user_id), source_id=None))


async def drop_aliases(connection: Connection, round_ids: Collection[int]) -> None:
    await connection.execute(
        finds.update().where(finds.c.round_id.in_(round_ids), finds.c.user_id < 0).values(user_id=None)
    )


async def erase_from_rounds(
    connection: Connection,
    guild_id: int,
    round_ids: Collection[int],
    user_ids: Collection[int],
    *,
    keep_marks: bool = False,
    keep_results: bool = False,
) -> None:
    """Erase the players from a server's rounds. A hive's words stay found, by nobody, so none is open again.

    `keep_marks` leaves what limits their scoring, for `drop_marks` to erase: that they set the round or
    accepted Show all, their clues and their revealed words. `keep_results` leaves their sums in dailies
    and matches.
    """
    in_rounds: sa.ColumnElement[bool] = finds.c.round_id.in_(round_ids)
    if keep_marks:
        in_rounds &= ~finds.c.revealed
    await connection.execute(finds.delete().where(in_rounds, finds.c.team_id.in_(user_ids)))
    shared = finds.update().where(in_rounds, finds.c.team_id == guild_id, finds.c.user_id.in_(user_ids))
    await connection.execute(shared.values(user_id=None, source_id=None))
    firsts = found_words.c.round_id.in_(round_ids) & found_words.c.first_finder_id.in_(user_ids)
    await connection.execute(found_words.update().where(firsts).values(first_finder_id=None))
    set_by_them = rounds.c.id.in_(round_ids) & rounds.c.setter_id.in_(user_ids)
    await connection.execute(
        setters.delete().where(setters.c.round_id.in_(sa.select(rounds.c.id).where(set_by_them)))
    )
    if not keep_marks:
        await connection.execute(rounds.update().where(set_by_them).values(setter_id=None))
    for table in (results, round_names, *(() if keep_marks else _MARKS)):
        theirs = table.delete().where(table.c.round_id.in_(round_ids), table.c.user_id.in_(user_ids))
        await connection.execute(
            theirs.filter_by(guild_id=None).where(~_OF_A_MATCH)
            if keep_results and table is results
            else theirs
        )


async def forget_finders(connection: Connection, round_id: int) -> None:
    await connection.execute(found_words.delete().where(found_words.c.round_id == round_id))


async def uncount_finders(connection: Connection, round_id: int, user_ids: Collection[int]) -> None:
    """Stop counting the players as finders, before their finds are erased. The next finder becomes first."""
    found, theirs = (finds.c.round_id == round_id) & ~finds.c.revealed, finds.c.team_id.in_(user_ids)
    counts = sa.select(finds.c.word, sa.func.count()).where(found, theirs).group_by(finds.c.word)
    if not (rows := [{"its_word": word, "fewer": count} for word, count in await connection.execute(counts)]):
        return
    in_round = found_words.c.round_id == round_id
    change = found_words.update().where(in_round, found_words.c.word == sa.bindparam("its_word"))
    await connection.execute(change.values(finders=found_words.c.finders - sa.bindparam("fewer")), rows)
    await connection.execute(found_words.delete().where(in_round, found_words.c.finders <= 0))
    led = sa.select(found_words.c.word).where(in_round, found_words.c.first_finder_id.in_(user_ids))
    if words := list(await connection.scalars(led)):
        earliest = sa.select(sa.func.min(finds.c.id)).where(found, ~theirs, finds.c.word.in_(words))
        nexts = sa.select(finds.c.word, finds.c.user_id).where(
            finds.c.id.in_(earliest.group_by(finds.c.word))
        )
        if rows := [
            {"its_word": word, "first_finder_id": id_} for word, id_ in await connection.execute(nexts)
        ]:
            await connection.execute(change, rows)


async def drop_marks(connection: Connection, round_ids: Collection[int]) -> None:
    """Erase the marks in closing rounds of those who have no score there and no totals in the server.

    A setter who has erased their data goes too, with anything that they have found there since.
    """
    marked = sa.union(
        *(sa.select(t.c.round_id, t.c.user_id).where(t.c.round_id.in_(round_ids)) for t in _MARKS)
    ).subquery()
    user_id = marked.c.user_id
    query = sa.select(rounds.c.guild_id, rounds.c.id, user_id).where(
        rounds.c.id == marked.c.round_id,
        rounds.c.setter_id.is_distinct_from(user_id),
        ~sa.exists().where(players.c.guild_id == rounds.c.guild_id, players.c.user_id == user_id),
        ~sa.exists().where(results.c.round_id == rounds.c.id, results.c.user_id == user_id),
    )
    absent: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    erased_setters = sa.select(*rounds.c["guild_id", "id", "setter_id"]).where(
        rounds.c.id.in_(round_ids),
        rounds.c.setter_id > 0,
        ~sa.exists().where(setters.c.round_id == rounds.c.id),
    )
    for guild_id, round_id, id_ in await connection.execute(sa.union(query, erased_setters)):
        absent[guild_id, round_id].append(id_)
    for (guild_id, round_id), user_ids in absent.items():
        await erase_from_rounds(connection, guild_id, [round_id], user_ids)


async def erase_totals(connection: Connection, guild_id: int, user_ids: Collection[int]) -> int:
    """Erase the players' names, totals, teams, badges and ratings in a server. Returns how many played."""

    def delete(table: sa.Table) -> sa.Delete:
        return table.delete().where(table.c.guild_id == guild_id, table.c.user_id.in_(user_ids))

    for table in _IN_SERVER:
        await connection.execute(delete(table))
    erased: set[int] = set()
    for table in (players, ratings):
        erased.update(await connection.scalars(delete(table).returning(table.c.user_id)))
    return len(erased)


async def erase_anonymous_seats(connection: Connection, guild_id: int) -> None:
    await connection.execute(seats.delete().where(seats.c.guild_id == guild_id, seats.c.user_id < 0))


async def erase_outside_servers(connection: Connection, user_id: int) -> None:
    """Erase what belongs to the player alone, apart from their own rounds."""
    for table in _OF_PLAYER_ALONE:
        await connection.execute(table.delete().where(table.c.user_id == user_id))
