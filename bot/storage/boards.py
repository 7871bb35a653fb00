"""Queries on boards: the messages that show servers' rounds."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from bot.game.formats.format import TypedIn
from bot.game.formats.match.match import CHANNEL_HELD_AFTER
from bot.game.kinds import KINDS
from bot.game.kinds.kind import Tiles
from bot.game.modes import MODES, Mode, ModeName
from bot.game.rounds import Round
from bot.languages import LANGUAGES
from bot.storage.database import Connection, RoundChange
from bot.storage.rounds import of_formats
from bot.storage.servers import Shards, on_shards
from bot.storage.tables import boards, puzzles, rounds

_THE_BOARD = boards.c.round_id == sa.bindparam("round")
_OF_ROUNDS = boards.select().where(boards.c.round_id.in_(sa.bindparam("rounds")))
_ADD = boards.insert()
_UPDATE = boards.update().where(_THE_BOARD)
_UPDATE_IF_UNREAD = _UPDATE.where(boards.c.read_through < sa.bindparam("message"))
_UPDATE_IF_SAME_MESSAGE = _UPDATE.where(
    boards.c.message_id.is_not_distinct_from(sa.bindparam("message", type_=sa.BigInteger))
)
_TYPED_AT = (
    sa.select(
        *rounds.c["id", "guild_id", "mode"], *puzzles.c["kind", "center", "outer_letters", "language"],
        *rounds.c["opens_at", "closes_at"], *boards.c["channel_id", "placed_at", "read_through"],
        sa.func.coalesce(rounds.c.match_id, 0),
    )
    .select_from(boards.join(rounds).join(puzzles))
    .where(of_formats(lambda each: each.typed_in in (TypedIn.PUZZLE_CHANNEL, TypedIn.MATCH_CHANNEL)))
)  # fmt: skip
_LATELY_PLACED = _TYPED_AT.where(on_shards(rounds.c.guild_id), boards.c.placed_at >= sa.bindparam("since"))
_NOT_CLOSED = _TYPED_AT.where(on_shards(rounds.c.guild_id), rounds.c.closed == sa.false())
_OF_MATCHES = _TYPED_AT.where(
    rounds.c.guild_id == sa.bindparam("guild"),
    rounds.c.closes_at >= sa.bindparam("since"),
    rounds.c.match_id.is_not(None),
)
_STALE = (
    sa.select(*rounds.c["id", "guild_id", "closed"])
    .join_from(boards, rounds)
    .where(boards.c.final == sa.false(), boards.c.shown_version < rounds.c.version)
    .where(boards.c.message_id.is_not(None) | rounds.c.closed, on_shards(rounds.c.guild_id))
)


@dataclass(frozen=True)
class Board:
    round_id: int
    channel_id: int
    placed_at: datetime  # when its round opened, or last changed channel or mode
    message_id: int | None = None
    posted: bool = False  # some copy of it has been in a channel
    shown_version: int = 0  # of the round
    extra_posts: int = 0  # announcements and moves, which a quiet channel rations
    final: bool = False  # it is never edited again: it shows its round as closed, or is a match's card
    read_through: int = 0  # the newest channel message that has been judged


@dataclass(frozen=True, slots=True)
class LiveRound:
    """Just enough of a round that is played in a channel to tell guesses from chat."""

    round_id: int
    guild_id: int
    mode: ModeName
    tiles: Tiles
    opens_at: datetime
    closes_at: datetime
    channel_id: int
    placed_at: datetime
    read_through: int
    match_id: int = 0

    @classmethod
    def of(cls, round_: Round, board: Board) -> "LiveRound":
        return cls(
            round_.id, round_.guild_id, round_.mode, round_.puzzle.tiles,
            round_.opens_at, round_.closes_at, board.channel_id, board.placed_at, board.read_through,
            round_.match_id,
        )  # fmt: skip

    @property
    def traits(self) -> Mode:
        return MODES[self.mode]

    def is_open(self, moment: datetime) -> bool:
        return self.opens_at <= moment < self.closes_at

    def holds(self, channel_id: int, moment: datetime) -> bool:
        """Whether a match's round has the channel to itself then: while it is open, and past the break."""
        return channel_id == self.channel_id and self.opens_at <= moment < self.closes_at + CHANNEL_HELD_AFTER


async def of_rounds(connection: Connection, round_ids: Collection[int]) -> dict[int, Board]:
    rows = await connection.execute(_OF_ROUNDS, {"rounds": list(round_ids)})
    return {row.round_id: Board(**row._asdict()) for row in rows}


async def get(connection: Connection, round_id: int) -> Board | None:
    return (await of_rounds(connection, [round_id])).get(round_id)


async def add(connection: Connection, board: Board) -> None:
    await connection.execute(_ADD, vars(board))


async def update(connection: Connection, round_id: int, **columns: Any) -> None:
    await connection.execute(_UPDATE, columns | {"round": round_id})


async def mark_read(connection: Connection, message_ids: Mapping[int, int]) -> None:
    """Note, for each round id, a message up to which its channel is judged. The mark never goes back."""
    rows = [{"round": round_id, "message": id_, "read_through": id_} for round_id, id_ in message_ids.items()]
    await connection.execute(_UPDATE_IF_UNREAD, rows)


async def mark_shown(connection: Connection, board: Board, round_: Round) -> None:
    """Note that the board shows that version of its round, unless another copy has replaced it since."""
    shown = {"shown_version": round_.version, "final": round_.closed}
    await connection.execute(
        _UPDATE_IF_SAME_MESSAGE, {"round": round_.id, "message": board.message_id} | shown
    )


async def live_rounds(
    connection: Connection, shards: Shards, placed_since: datetime | None
) -> list[LiveRound]:
    """Those placed since the moment or, without one, all that are not closed."""
    query = _LATELY_PLACED if placed_since else _NOT_CLOSED
    return _live(await connection.execute(query, shards.values | {"since": placed_since}))


async def match_rounds(connection: Connection, guild_id: int, since: datetime) -> list[LiveRound]:
    """The rounds of the server's matches that have held a channel since the moment."""
    return _live(
        await connection.execute(_OF_MATCHES, {"guild": guild_id, "since": since - CHANNEL_HELD_AFTER})
    )


def _live(rows: Iterable[sa.Row[*tuple[Any, ...]]]) -> list[LiveRound]:
    return [
        LiveRound(id_, guild_id, mode, KINDS[kind].tiles(center, outer, LANGUAGES[code]), *rest)
        for id_, guild_id, mode, kind, center, outer, code, *rest in rows
    ]


async def stale(connection: Connection, shards: Shards) -> list[RoundChange]:
    """The boards whose rounds have changed since they were drawn."""
    return [RoundChange(*row) for row in await connection.execute(_STALE, shards.values)]


async def count_extra_post(connection: Connection, round_id: int, most: int) -> bool:
    """Count another announcement or move, and tell whether that was within the most."""
    update = boards.update().where(boards.c.round_id == round_id, boards.c.extra_posts < most)
    return (await connection.execute(update.values(extra_posts=boards.c.extra_posts + 1))).rowcount == 1
