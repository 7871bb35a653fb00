"""Queries on rounds and their puzzles."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from bot.game.formats import FORMATS
from bot.game.formats.format import Format
from bot.game.kinds import KINDS
from bot.game.kinds.kind import Tiles
from bot.game.modes import MODES
from bot.game.puzzle import Chooser, Puzzle
from bot.game.rounds import Round
from bot.languages import LANGUAGES, Language
from bot.storage.database import Connection, RoundChange, note_changes
from bot.storage.tables import finds, puzzles, rounds, servers, setters

_PLAIN_FIELDS = (
    "mode", "opens_at", "closes_at", "number", "size", "word_limit", "clues_cost", "turnout",
    "allowance", "version", "closed",
)  # fmt: skip
# These are 0 in a Round where they are NULL in the table.
_OPTIONAL_IDS = ("guild_id", "owner_id", "started_in", "setter_id", "match_id")
_PUZZLE_FIELDS = ("kind", "center", "outer_letters", "required", "bonus", "chosen_by", "language")


def of_formats(wanted: Callable[[Format], bool]) -> sa.ColumnElement[bool]:
    """The condition that a round's format has some trait."""
    return sa.or_(*(rounds.c.purpose == name for name, each in FORMATS.items() if wanted(each)))


IS_DAILY = of_formats(lambda each: each.is_scheduled)
IS_ARCHIVED = of_formats(lambda each: each.is_archived)
IS_HIVE = sa.or_(*(rounds.c.mode == name for name, mode in MODES.items() if mode.shares_words))
_THE_ROUND = rounds.c.id == sa.bindparam("round")
_THE_ROUNDS = rounds.c.id.in_(sa.bindparam("rounds"))
_OF_SERVER = rounds.c.guild_id == sa.bindparam("guild")
_OF_SERVERS = rounds.c.guild_id.in_(sa.bindparam("guilds"))

_ROUNDS = sa.select(
    *rounds.c["id", "purpose", "day", "bonus_rule"], *rounds.c[_PLAIN_FIELDS], *rounds.c[_OPTIONAL_IDS],
    *puzzles.c[_PUZZLE_FIELDS], setters.c.name.label("setter_name"),
).join_from(rounds, puzzles).outerjoin(setters)  # fmt: skip
_BY_ID = _ROUNDS.where(_THE_ROUNDS)
_DAILIES = _ROUNDS.where(IS_DAILY).order_by(rounds.c.day.desc())
_LATEST = _DAILIES.where(_OF_SERVER, rounds.c.day <= sa.bindparam("up_to")).limit(1)
_LATEST_ID = (
    sa.select(rounds.c.id)
    .where(IS_DAILY, rounds.c.guild_id == servers.c.guild_id)
    .order_by(rounds.c.day.desc())
    .limit(1)
    .correlate(servers)
)
_LATEST_OF = _ROUNDS.where(
    rounds.c.id.in_(
        sa.select(_LATEST_ID.scalar_subquery()).where(servers.c.guild_id.in_(sa.bindparam("guilds")))
    )
)
_CLOSING_AFTER = _DAILIES.where(_OF_SERVERS, rounds.c.closes_at > sa.bindparam("moment"))
_UNCLOSED_IN = _ROUNDS.where(~rounds.c.closed, _OF_SERVERS).order_by(rounds.c.id)
_ENDED_SOLO = sa.select(rounds.c.id).where(
    ~rounds.c.closed, rounds.c.guild_id.is_(None), rounds.c.closes_at <= sa.bindparam("now")
)
_OPEN_IN = _ROUNDS.where(_OF_SERVERS, rounds.c.closes_at > sa.bindparam("now")).order_by(rounds.c.id)
_OPEN_LETTERS = (
    sa.select(rounds.c.guild_id, puzzles.c.center + puzzles.c.outer_letters)
    .join_from(rounds, puzzles)
    .where(~rounds.c.closed, rounds.c.guild_id > 0, rounds.c.closes_at > sa.bindparam("now"))
)
_OF_OWNER = rounds.c.owner_id == sa.bindparam("owner")
_IS_OPEN = (rounds.c.closes_at > sa.bindparam("now")) & ~rounds.c.closed
_SOLO = _ROUNDS.where(_OF_OWNER).order_by(rounds.c.number.desc(), rounds.c.id.desc())
_LATEST_SOLO, _OPEN_SOLO = _SOLO.limit(1), _SOLO.where(_IS_OPEN)
_OPEN_SOLO_COUNT = sa.select(sa.func.count()).where(_OF_OWNER, _IS_OPEN)
_TILES_SINCE = (
    sa.select(rounds.c.day, *puzzles.c["kind", "center", "outer_letters", "language"])
    .join_from(rounds, puzzles)
    .where(_OF_SERVER, rounds.c.day >= sa.bindparam("since"))
)
_VERSIONS = sa.select(rounds.c.id, rounds.c.version).where(_THE_ROUNDS)
_LOCK = sa.select(rounds.c.id).where(_THE_ROUNDS).order_by(rounds.c.id).with_for_update(key_share=True)
_ADD_PUZZLE = puzzles.insert().returning(puzzles.c.id)
_ADD = rounds.insert().returning(rounds.c.id)
_UPDATE = rounds.update().where(_THE_ROUND)
_CHANGE = (
    rounds.update()
    .values(version=rounds.c.version + 1)
    .returning(*rounds.c["id", "guild_id", "closed", "match_id"])
)


@lru_cache(maxsize=48)
def _puzzle(
    kind: str, center: str, outer: str, required: str, bonus: str, chosen_by: Chooser, code: str
) -> Puzzle:
    """A stored puzzle as a value. Cached, so that a round in play is not parsed again for each guess."""
    return Puzzle(
        KINDS[kind],
        center,
        outer,
        frozenset(required.split()),
        frozenset(bonus.split()),
        chosen_by,
        LANGUAGES[code],
    )


async def _select(connection: Connection, query: sa.Executable, **values: object) -> list[Round]:
    return list(map(_round, (await connection.execute(query, values)).mappings().all()))


def _round(row: sa.RowMapping) -> Round:
    fields: dict[str, Any] = {field: row[field] for field in _PLAIN_FIELDS} | {
        field: row[field] or 0 for field in _OPTIONAL_IDS
    }
    return Round(
        id=row["id"],
        format=FORMATS[row["purpose"]],
        puzzle=_puzzle(*(row[field] for field in _PUZZLE_FIELDS)),
        day=row["day"] or row["opens_at"].date(),
        bonus=row["bonus_rule"],
        setter_name=row["setter_name"] or "",
        **fields,
    )


async def get(connection: Connection, round_id: int) -> Round | None:
    return (await by_id(connection, [round_id])).get(round_id)


async def by_id(connection: Connection, round_ids: Collection[int]) -> dict[int, Round]:
    return {each.id: each for each in await _select(connection, _BY_ID, rounds=list(round_ids))}


async def latest(connection: Connection, guild_id: int, *, up_to: date = date.max) -> Round | None:
    """The server's latest daily."""
    return next(iter(await _select(connection, _LATEST, guild=guild_id, up_to=up_to)), None)


async def latest_of(connection: Connection, guild_ids: Collection[int]) -> dict[int, Round]:
    """Each server's latest daily."""
    return {each.guild_id: each for each in await _select(connection, _LATEST_OF, guilds=list(guild_ids))}


async def latest_solo(connection: Connection, owner_id: int) -> Round | None:
    """The round of their own that the player took up last, open or not."""
    return next(iter(await _select(connection, _LATEST_SOLO, owner=owner_id)), None)


async def open_solo(
    connection: Connection, owner_id: int, now: datetime, most: int, *, with_archived: bool = True
) -> list[Round]:
    """The player's own open rounds, the one that they took up last first."""
    query = _OPEN_SOLO if with_archived else _OPEN_SOLO.where(~IS_ARCHIVED)
    return await _select(connection, query.limit(most), owner=owner_id, now=now)


async def open_solo_count(connection: Connection, owner_id: int, now: datetime) -> int:
    return await connection.scalar(_OPEN_SOLO_COUNT, {"owner": owner_id, "now": now}) or 0


async def open_in(connection: Connection, guild_ids: Collection[int], now: datetime) -> list[Round]:
    """The servers' open rounds, oldest first."""
    return await _select(connection, _OPEN_IN, guilds=list(guild_ids), now=now)


async def open_letters(connection: Connection, now: datetime) -> list[tuple[int, str]]:
    """The server and the letters, center first, of every server's open rounds."""
    return [
        (guild_id, letters) for guild_id, letters in await connection.execute(_OPEN_LETTERS, {"now": now})
    ]


async def closing_after(connection: Connection, guild_ids: Collection[int], moment: datetime) -> list[Round]:
    """The servers' dailies that close after the moment, newest first."""
    return await _select(connection, _CLOSING_AFTER, guilds=list(guild_ids), moment=moment)


async def unclosed_in(connection: Connection, guild_ids: Collection[int]) -> list[Round]:
    """The servers' rounds that are not wound up yet, oldest first."""
    return await _select(connection, _UNCLOSED_IN, guilds=list(guild_ids))


async def ended_solo(connection: Connection, now: datetime) -> list[int]:
    """The ids of some players' own rounds that have run out, and are not wound up yet."""
    return list(await connection.scalars(_ENDED_SOLO.limit(500), {"now": now}))


async def past_days(connection: Connection, guild_id: int, now: datetime, limit: int) -> list[date]:
    """The days of the server's closed dailies, newest first."""
    query = sa.select(rounds.c.day).where(IS_DAILY, rounds.c.guild_id == guild_id, rounds.c.closes_at <= now)
    return list(await connection.scalars(query.order_by(rounds.c.closes_at.desc()).limit(limit)))


async def tiles_since(connection: Connection, guild_id: int, day: date) -> dict[date, Tiles]:
    """The tiles of the server's dailies from that day on."""
    rows = await connection.execute(_TILES_SINCE, {"guild": guild_id, "since": day})
    return {day: KINDS[kind].tiles(center, outer, LANGUAGES[code]) for day, kind, center, outer, code in rows}


async def dailies_between(connection: Connection, guild_id: int, first: date, last: date) -> list[Round]:
    return await _select(
        connection, _DAILIES.where(_OF_SERVER, rounds.c.day.between(first, last)), guild=guild_id
    )


async def archived_between(
    connection: Connection, owner_id: int, guild_id: int, first: date, last: date
) -> list[Round]:
    """The player's own rounds on those days of the server's archive. A day has one at most."""
    theirs = _ROUNDS.where(_OF_OWNER, IS_ARCHIVED, rounds.c.started_in == guild_id)
    return await _select(connection, theirs.where(rounds.c.day.between(first, last)), owner=owner_id)


async def has_finds(connection: Connection, round_id: int) -> bool:
    return bool(await connection.scalar(sa.select(sa.exists().where(finds.c.round_id == round_id))))


async def versions(connection: Connection, round_ids: Collection[int]) -> dict[int, int]:
    """The rounds' versions, which show changes that another process made."""
    return dict((await connection.execute(_VERSIONS, {"rounds": list(round_ids)})).all())


async def lock(connection: Connection, round_ids: Collection[int]) -> None:
    """Make other processes wait for these rounds until the transaction ends. On SQLite they already do.

    A transaction that locks servers too must lock those first.
    """
    if connection.dialect.name != "sqlite":
        await connection.execute(_LOCK, {"rounds": list(round_ids)})


async def add(connection: Connection, round_: Round, *, replaying: Round | None = None) -> Round:
    """Store a round with its puzzle, or with that of the round it replays. Returns it with its id."""
    if replaying:
        puzzle_id = await connection.scalar(sa.select(rounds.c.puzzle_id).where(rounds.c.id == replaying.id))
    else:
        puzzle_id = await connection.scalar(_ADD_PUZZLE, _puzzle_row(round_.puzzle))
    values = {
        **{field: getattr(round_, field) for field in _PLAIN_FIELDS},
        **{field: getattr(round_, field) or None for field in _OPTIONAL_IDS},
        "day": None if round_.guild_id and not round_.format.is_scheduled else round_.day,
        "purpose": round_.format.name,
        "bonus_rule": round_.bonus,
        "puzzle_id": puzzle_id,
        "server_rank": 0,
    }
    round_id = (await connection.execute(_ADD, values)).scalar_one()
    if round_.setter_id:
        await connection.execute(setters.insert(), {"round_id": round_id, "name": round_.setter_name})
    return replace(round_, id=round_id)


def _puzzle_row(puzzle: Puzzle) -> dict[str, object]:
    return {
        "kind": puzzle.kind.name,
        "center": puzzle.center,
        "outer_letters": puzzle.outer,
        "language": puzzle.language.code,
        "chosen_by": puzzle.chosen_by,
        "total": puzzle.total,
        "required": " ".join(sorted(puzzle.required)),
        "bonus": " ".join(sorted(puzzle.bonus)),
    }


async def change(connection: Connection, *round_ids: int, **columns: Any) -> None:
    """Raise the rounds' versions, so that boards and pages are drawn again, and set any columns given."""
    changed = await connection.execute(
        _CHANGE.where(_THE_ROUNDS).values(columns), {"rounds": list(round_ids)}
    )
    note_changes(RoundChange(id_, guild or 0, closed, match or 0) for id_, guild, closed, match in changed)


async def close(connection: Connection, round_ids: Collection[int], now: datetime) -> None:
    """Wind the rounds up. One that is ended early has its closing time moved to now."""
    is_early, moment = rounds.c.closes_at > now, sa.literal(now, rounds.c.closes_at.type)
    await change(
        connection, *round_ids, closed=True, closes_at=sa.case((is_early, moment), else_=rounds.c.closes_at)
    )


async def save_play(connection: Connection, played: Sequence[tuple[Round, int]]) -> None:
    """Store each locked round's version and its server's rank."""
    rows = [{"round": round_.id, "version": round_.version, "server_rank": rank} for round_, rank in played]
    await connection.execute(_UPDATE, rows)
    note_changes(RoundChange(each.id, each.guild_id, each.closed, each.match_id) for each, _ in played)


async def delete(connection: Connection, round_ids: Collection[int]) -> None:
    """Delete the rounds with all that was found in them, and the puzzles that no other round plays."""
    deleted = rounds.delete().where(rounds.c.id.in_(round_ids)).returning(rounds.c.puzzle_id)
    puzzle_ids = list(await connection.scalars(deleted))
    in_use = sa.exists().where(rounds.c.puzzle_id == puzzles.c.id)
    await connection.execute(puzzles.delete().where(puzzles.c.id.in_(puzzle_ids), ~in_use))


async def some_of_server(connection: Connection, guild_id: int, limit: int) -> list[int]:
    """The ids of up to so many of the server's rounds or, once those are gone, of its archive's."""
    query = sa.select(rounds.c.id).limit(limit)
    return list(await connection.scalars(query.filter_by(guild_id=guild_id))) or list(
        await connection.scalars(query.filter_by(guild_id=None, started_in=guild_id).where(IS_ARCHIVED))
    )


async def open_languages(connection: Connection, now: datetime) -> set[Language]:
    """Those of every open round, a player's own too."""
    is_open = sa.not_(rounds.c.closed) & (rounds.c.closes_at > now)
    query = sa.select(puzzles.c.language).distinct().join_from(rounds, puzzles).where(is_open)
    return {LANGUAGES[code] for code in await connection.scalars(query)}
