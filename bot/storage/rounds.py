"""Queries on rounds."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa

from bot.game.puzzle import Puzzle
from bot.game.rounds import Round, Venue
from bot.storage.database import Connection
from bot.storage.servers import Shards
from bot.storage.tables import rounds, servers

_PLAIN_FIELDS = (
    "guild_id", "number", "day", "mode", "word_limit", "channel_id", "opens_at", "closes_at",
    "read_through", "board_id", "posted", "stale", "closed",
)  # fmt: skip

_THE_ROUND = rounds.c.id == sa.bindparam("round")
_OF_SERVER = rounds.c.guild_id == sa.bindparam("guild")
_NEWEST_FIRST = rounds.select().order_by(rounds.c.day.desc())
_GET = rounds.select().where(_THE_ROUND)
_THE_ROUNDS = rounds.c.id.in_(sa.bindparam("rounds"))
_BY_ID = rounds.select().where(_THE_ROUNDS)
_CLOSE = rounds.update().where(_THE_ROUNDS).values(closed=True, stale=rounds.c.stale + 1)
_NEWEST_ID = (
    _NEWEST_FIRST.with_only_columns(rounds.c.id)
    .where(rounds.c.guild_id == servers.c.guild_id)
    .limit(1)
    .correlate(servers)
)
_LATEST_OF = rounds.select().where(
    rounds.c.id.in_(
        sa.select(_NEWEST_ID.scalar_subquery()).where(servers.c.guild_id.in_(sa.bindparam("guilds")))
    )
)
_LATEST = _NEWEST_FIRST.where(_OF_SERVER, rounds.c.day <= sa.bindparam("up_to")).limit(1)
_CLOSING_AFTER = _NEWEST_FIRST.where(
    rounds.c.guild_id.in_(sa.bindparam("guilds")), rounds.c.closes_at > sa.bindparam("moment")
)
_LETTERS_SINCE = sa.select(rounds.c.day, rounds.c.center + rounds.c.outer_letters).where(
    _OF_SERVER, rounds.c.day >= sa.bindparam("since")
)
_ADD = rounds.insert().returning(rounds.c.id)
_UPDATE = rounds.update().where(_THE_ROUND)
_UPDATE_IF_BEHIND = _UPDATE.where(rounds.c.read_through < sa.bindparam("message"))
_UPDATE_IF_UNCHANGED = _UPDATE.where(rounds.c.stale == sa.bindparam("seen"))


async def _select(connection: Connection, query: sa.Executable, **values: object) -> list[Round]:
    return [
        Round(
            id=row.id,
            puzzle=Puzzle(
                row.kind,
                row.center,
                row.outer_letters,
                frozenset(row.required.split()),
                frozenset(row.bonus.split()),
            ),
            **{field: getattr(row, field) for field in _PLAIN_FIELDS},
        )
        for row in await connection.execute(query, values)
    ]


async def get(connection: Connection, round_id: int) -> Round | None:
    return next(iter(await _select(connection, _GET, round=round_id)), None)


async def latest(connection: Connection, guild_id: int, *, up_to: date = date.max) -> Round | None:
    return next(iter(await _select(connection, _LATEST, guild=guild_id, up_to=up_to)), None)


async def by_id(connection: Connection, round_ids: Collection[int]) -> dict[int, Round]:
    return {each.id: each for each in await _select(connection, _BY_ID, rounds=list(round_ids))}


async def latest_of(connection: Connection, guild_ids: Collection[int]) -> dict[int, Round]:
    return {each.guild_id: each for each in await _select(connection, _LATEST_OF, guilds=list(guild_ids))}


async def closing_after(connection: Connection, guild_ids: Collection[int], moment: datetime) -> list[Round]:
    return await _select(connection, _CLOSING_AFTER, guilds=list(guild_ids), moment=moment)


async def past_days(connection: Connection, guild_id: int, now: datetime, limit: int) -> list[date]:
    query = sa.select(rounds.c.day).where(rounds.c.guild_id == guild_id, rounds.c.closes_at <= now)
    return list(await connection.scalars(query.order_by(rounds.c.closes_at.desc()).limit(limit)))


async def letters_since(connection: Connection, guild_id: int, day: date) -> dict[date, str]:
    rows = await connection.execute(_LETTERS_SINCE, {"guild": guild_id, "since": day})
    return {day: "".join(sorted(letters)) for day, letters in rows}


async def venues(connection: Connection, shards: Shards, placed_since: datetime | None) -> list[Venue]:
    """Where rounds are played: those placed since the moment or, without one, all not yet closed."""
    c = rounds.c
    query = sa.select(
        c.id,
        c.guild_id,
        c.channel_id,
        c.mode,
        c.center,
        c.outer_letters,
        c.opens_at,
        c.closes_at,
        c.read_through,
    ).where(c.placed_at >= placed_since if placed_since else c.closed == sa.false(), shards.own(c.guild_id))
    return [Venue(*row) for row in await connection.execute(query)]


async def with_stale_boards(connection: Connection, shards: Shards) -> list[tuple[int, int, bool]]:
    """Each round's id, its server's, and whether it is closed."""
    c = rounds.c
    query = sa.select(c.id, c.guild_id, c.closed).where(
        c.stale > 0, c.board_id.is_not(None), shards.own(c.guild_id)
    )
    return [(round_id, guild_id, closed) for round_id, guild_id, closed in await connection.execute(query)]


async def add(connection: Connection, round_: Round) -> Round:
    puzzle = round_.puzzle
    values = {field: getattr(round_, field) for field in _PLAIN_FIELDS} | {
        "kind": puzzle.kind,
        "center": puzzle.center,
        "outer_letters": puzzle.outer,
        "required": " ".join(sorted(puzzle.required)),
        "bonus": " ".join(sorted(puzzle.bonus)),
        "placed_at": round_.opens_at,
        "hive_rank": 0,
    }
    inserted = await connection.execute(_ADD, values)
    return replace(round_, id=inserted.scalar_one())


async def update(connection: Connection, round_id: int, **values: Any) -> None:
    await connection.execute(_UPDATE, values | {"round": round_id})


async def close(connection: Connection, round_ids: Collection[int]) -> None:
    await connection.execute(_CLOSE, {"rounds": list(round_ids)})


async def save_play(connection: Connection, played: Sequence[tuple[Round, int]]) -> None:
    """Store how far each round's channel was read, how stale its board is, and its hive's rank."""
    rows = [
        {"round": round_.id, "read_through": round_.read_through, "stale": round_.stale, "hive_rank": rank}
        for round_, rank in played
    ]
    await connection.execute(_UPDATE, rows)


async def mark_read(connection: Connection, round_id: int, message_id: int) -> None:
    values = {"round": round_id, "message": message_id, "read_through": message_id}
    await connection.execute(_UPDATE_IF_BEHIND, values)


async def mark_stale(connection: Connection, guild_ids: Collection[int], now: datetime) -> None:
    live = rounds.update().where(rounds.c.guild_id.in_(guild_ids), rounds.c.closes_at > now)
    await connection.execute(live.values(stale=rounds.c.stale + 1))


async def mark_shown(connection: Connection, round_: Round) -> None:
    """The board now shows the round as given; if it has changed since, it stays stale."""
    await connection.execute(_UPDATE_IF_UNCHANGED, {"round": round_.id, "seen": round_.stale, "stale": 0})


async def delete(connection: Connection, round_id: int) -> None:
    await connection.execute(rounds.delete().where(rounds.c.id == round_id))
