"""Queries on matches."""

from dataclasses import asdict, fields, replace
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from bot.game.formats.match.match import Card, Ending, Match, Rules, Stage
from bot.storage import servers
from bot.storage.database import Connection
from bot.storage.servers import Shards, on_shards
from bot.storage.tables import matches, puzzles, rounds, seats

_RULES = [each.name for each in fields(Rules)]
_CARD = [f"card_{name}" for name in Card._fields]
_PLAIN = (
    "guild_id", "channel_id", "thread_id", "needs_thread", "planned_for", "is_weekly", "number", "step",
    "due_at", "post_at",
)  # fmt: skip

_ITS_ROUNDS = rounds.c.match_id == matches.c.id
_ROUND_VERSIONS = sa.select(sa.func.coalesce(sa.func.sum(rounds.c.version), 0)).where(_ITS_ROUNDS)
_MATCHES = sa.select(matches, _ROUND_VERSIONS.scalar_subquery().label("round_versions"))
_GET = _MATCHES.where(matches.c.id == sa.bindparam("match"))
_UNFINISHED = _MATCHES.where(
    matches.c.guild_id == sa.bindparam("guild"), matches.c.stage.in_([*set(Stage) - {Stage.OVER}])
).order_by(matches.c.due_at)
_WATCHED = _MATCHES.where(matches.c.due_at <= sa.bindparam("until"), on_shards(matches.c.guild_id))
_CHANGE = matches.update().where(matches.c.id == sa.bindparam("match")).values(version=matches.c.version + 1)


async def _select(connection: Connection, query: sa.Executable, **values: object) -> list[Match]:
    return [
        Match(
            id=row["id"],
            rules=Rules(*(row[name] for name in _RULES)),
            stage=Stage(row["stage"]),
            ending=row["ending"] and Ending(row["ending"]),
            card=row["card_message_id"] and Card(*(row[name] for name in _CARD)),
            version=row["version"] + row["round_versions"],
            **{name: row[name] for name in _PLAIN},
        )
        for row in (await connection.execute(query, values)).mappings()
    ]


def _row(match: Match) -> dict[str, Any]:
    return {
        **{name: getattr(match, name) for name in (*_PLAIN, "stage", "ending")},
        **asdict(match.rules),
        **dict(zip(_CARD, match.card or [None] * len(_CARD), strict=True)),
    }


async def get(connection: Connection, match_id: int) -> Match | None:
    return next(iter(await _select(connection, _GET, match=match_id)), None)


async def locked(connection: Connection, guild_id: int, match_id: int) -> Match | None:
    """Lock the server for a write, and return that match of its own."""
    await servers.lock(connection, [guild_id])
    match = await get(connection, match_id)
    return match if match and match.guild_id == guild_id else None


async def unfinished(connection: Connection, guild_id: int) -> list[Match]:
    """The server's planned and running matches, the soonest due first."""
    return await _select(connection, _UNFINISHED, guild=guild_id)


async def due_by(connection: Connection, shards: Shards, until: datetime) -> list[Match]:
    return await _select(connection, _WATCHED, until=until, **shards.values)


async def latest_joined(connection: Connection, guild_id: int, channel_id: int, user_id: int) -> Match | None:
    """The match that the player joined last, in that channel or its threads."""
    joined = _MATCHES.join(seats).where(seats.c.user_id == user_id, seats.c.guild_id == guild_id)
    query = joined.where(matches.c.channel_id == channel_id).order_by(
        seats.c.joined_at.desc(), matches.c.id.desc()
    )
    return next(iter(await _select(connection, query.limit(1))), None)


async def add(connection: Connection, match: Match) -> Match:
    added = await connection.execute(matches.insert().returning(matches.c.id), _row(match) | {"version": 0})
    return replace(match, id=added.scalar_one())


async def save(connection: Connection, match: Match) -> None:
    """Store a match that was read under its server's lock, and raise its version."""
    await connection.execute(_CHANGE, _row(match) | {"match": match.id})


async def raise_version(connection: Connection, match_id: int) -> None:
    await connection.execute(_CHANGE, {"match": match_id})


async def note_card(connection: Connection, match: Match, card: Card) -> bool:
    """Store the card of the match's stage, unless another stage has begun. Tells whether it did."""
    await servers.lock(connection, [match.guild_id])
    same_stage = matches.update().filter_by(id=match.id, step=match.step)
    noted = await connection.execute(same_stage.values(post_at=None, **dict(zip(_CARD, card, strict=True))))
    return noted.rowcount == 1


async def note_thread(connection: Connection, lobby: Match, thread_id: int) -> None:
    if match := await locked(connection, lobby.guild_id, lobby.id):
        await save(connection, replace(match, thread_id=thread_id, needs_thread=False))


async def delete(connection: Connection, match_id: int) -> None:
    await connection.execute(matches.delete().filter_by(id=match_id))


async def round_id(connection: Connection, match_id: int) -> int | None:
    """Of the match's latest round, unless it has had none or they are pruned."""
    latest: int | None = await connection.scalar(
        sa.select(sa.func.max(rounds.c.id)).filter_by(match_id=match_id)
    )
    return latest


async def latest_round_in_place(connection: Connection, match: Match) -> tuple[int, int] | None:
    """The ids of the newest round of any match in the same channel or thread, and of that match."""
    place = {name: getattr(match, name) for name in ("channel_id", "thread_id")}
    query = sa.select(rounds.c.id, matches.c.id).join_from(rounds, matches, _ITS_ROUNDS).filter_by(**place)
    query = query.where(rounds.c.guild_id == match.guild_id).order_by(
        rounds.c.closes_at.desc(), rounds.c.id.desc()
    )
    row = (await connection.execute(query.limit(1))).first()
    return (row[0], row[1]) if row else None


async def letters_played(connection: Connection, guild_id: int, most: int) -> list[str]:
    """The letters of the server's latest rounds of matches, newest first."""
    query = (
        sa.select(puzzles.c.center + puzzles.c.outer_letters)
        .join_from(rounds, puzzles)
        .where(rounds.c.guild_id == guild_id, rounds.c.match_id.is_not(None))
    )
    return list(await connection.scalars(query.order_by(rounds.c.closes_at.desc()).limit(most)))


async def delete_empty(connection: Connection) -> None:
    """Delete the finished matches that have neither a seat nor a round left."""
    has_seats, has_rounds = (
        sa.exists().where(seats.c.match_id == matches.c.id),
        sa.exists().where(_ITS_ROUNDS),
    )
    await connection.execute(matches.delete().where(matches.c.due_at.is_(None), ~has_seats, ~has_rounds))
