"""Queries on the players of matches: their seats, their scores and their ratings."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from bot.game.formats.match.match import Ending, Match, Stage
from bot.game.formats.match.table import Seat, Skill, Table
from bot.storage.database import Connection, put
from bot.storage.tables import matches, ratings, results, rounds, seats

_PLAIN = ("is_host", "first_round", "side", "points", "change", "has_won")
_OF_MATCH = seats.c.match_id == sa.bindparam("match")
_THEIR_RATING = (ratings.c.guild_id == seats.c.guild_id) & (ratings.c.user_id == seats.c.user_id)
_SEATS = (
    sa.select(seats, ratings.c.name)
    .outerjoin_from(seats, ratings, _THEIR_RATING)
    .where(_OF_MATCH)
    .order_by(seats.c.joined_at, seats.c.is_host.desc(), seats.c.user_id)
)
_SCORES = (
    sa.select(rounds.c.number, results.c.user_id, results.c.points)
    .join_from(rounds, results)
    .where(rounds.c.match_id == sa.bindparam("match"))
)
_PLAYING = (
    sa.select(rounds.c.id, seats.c.user_id)
    .join_from(rounds, seats, seats.c.match_id == rounds.c.match_id)
    .where(rounds.c.id.in_(sa.bindparam("rounds")), seats.c.first_round <= rounds.c.number)
)


class Record(NamedTuple):
    """What a player has done in a server's matches."""

    name: str
    skill: Skill
    wins: int
    sprints: int


def _row(seat: Seat) -> dict[str, object]:
    return {name: getattr(seat, name) for name in _PLAIN} | seat.skill._asdict()


async def table(connection: Connection, match_id: int) -> Table:
    seated = [
        Seat(
            row["user_id"],
            row["name"] or "",
            skill=Skill(*(row[name] for name in Skill._fields)),
            **{name: row[name] for name in _PLAIN},
        )
        for row in (await connection.execute(_SEATS, {"match": match_id})).mappings()
    ]
    scores = await connection.execute(_SCORES, {"match": match_id})
    return Table(seated, {(number, user_id): points for number, user_id, points in scores})


async def playing(connection: Connection, round_ids: Collection[int]) -> dict[int, set[int]]:
    """By round id, the ids of those who had joined its match by then."""
    players = defaultdict(set)
    for round_id, user_id in (
        await connection.execute(_PLAYING, {"rounds": list(round_ids)}) if round_ids else ()
    ):
        players[round_id].add(user_id)
    return players


async def add(connection: Connection, match: Match, seat: Seat, now: datetime) -> None:
    """Seat a player, and store their name."""
    who = {"guild_id": match.guild_id, "user_id": seat.user_id}
    await put(connection, ratings, who | {"name": seat.name} | seat.skill._asdict(), replacing=True)
    await put(connection, seats, who | {"match_id": match.id, "joined_at": now} | _row(seat))


async def save(connection: Connection, match_id: int, changed: Iterable[Seat]) -> None:
    if rows := [_row(seat) | {"match": match_id, "user": seat.user_id} for seat in changed]:
        await connection.execute(
            seats.update().where(_OF_MATCH, seats.c.user_id == sa.bindparam("user")), rows
        )


async def delete(connection: Connection, match_id: int, user_ids: Collection[int]) -> None:
    await connection.execute(
        seats.delete().where(seats.c.match_id == match_id, seats.c.user_id.in_(user_ids))
    )


async def lobbies_hosted(connection: Connection, guild_id: int, user_id: int) -> int:
    query = sa.select(sa.func.count()).join_from(matches, seats).filter_by(user_id=user_id, is_host=True)
    return (
        await connection.scalar(query.where(matches.c.guild_id == guild_id, matches.c.stage == Stage.LOBBY))
        or 0
    )


async def skills(connection: Connection, guild_id: int, user_ids: Collection[int]) -> dict[int, Skill]:
    """The present skills of those who have ever joined a match in the server."""
    query = sa.select(ratings.c.user_id, *ratings.c[Skill._fields]).filter_by(guild_id=guild_id)
    rows = await connection.execute(query.where(ratings.c.user_id.in_(user_ids)))
    return {user_id: Skill(*skill) for user_id, *skill in rows}


async def save_skills(connection: Connection, guild_id: int, changed: Mapping[int, Skill]) -> None:
    if rows := [skill._asdict() | {"user": user_id} for user_id, skill in changed.items()]:
        own = ratings.update().where(
            ratings.c.guild_id == guild_id, ratings.c.user_id == sa.bindparam("user")
        )
        await connection.execute(own, rows)


def _sprints(guild_id: int, user_id: int) -> sa.Select[int]:
    """The player's points in each match that they played alone, to its end."""
    query = sa.select(seats.c.points).filter_by(guild_id=guild_id, user_id=user_id, change=None)
    return query.join(matches).where(matches.c.ending == Ending.PLAYED, seats.c.points > 0)


async def best_sprint(connection: Connection, match: Match, user_id: int) -> int:
    """The player's most points in an earlier sprint of the same length and kind; 0 if they have had none."""
    alike = {name: getattr(match.rules, name) for name in ("rounds", "minutes", "puzzle")}
    earlier = _sprints(match.guild_id, user_id).filter_by(**alike).where(matches.c.id != match.id)
    return await connection.scalar(earlier.order_by(seats.c.points.desc()).limit(1)) or 0


async def record(connection: Connection, guild_id: int, user_id: int) -> Record | None:
    """None unless the player has finished a sprint or a rated match in the server."""
    who = {"guild_id": guild_id, "user_id": user_id}
    wins = sa.select(sa.func.count()).select_from(seats).filter_by(**who, has_won=True)
    sprints = sa.select(sa.func.count()).select_from(_sprints(guild_id, user_id).subquery())
    query = sa.select(
        ratings.c.name, wins.scalar_subquery(), sprints.scalar_subquery(), *ratings.c[Skill._fields]
    )
    row = (await connection.execute(query.filter_by(**who))).first()
    found = row and Record(row[0], Skill(*row[3:]), row[1], row[2])
    return found if found and (found.skill.matches or found.sprints) else None
