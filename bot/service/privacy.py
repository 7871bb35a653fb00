"""Hands over and erases what is stored about players.

Erasing takes many small transactions, so that other servers' guesses get their turn in between. A player's
totals go last: if it is cut short they are still listed, and erasing again finishes the job.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from datetime import date, datetime
from typing import Any, TypeVar

from bot.game.rounds import Round
from bot.service import views
from bot.storage import personal, rounds, scores, servers
from bot.storage.database import Connection, Database
from bot.storage.personal import Played, Row

T = TypeVar("T")

_ROUNDS_AT_ONCE = 20
_FINDS_AT_ONCE = 1500
_FINDS_LIKE_A_PLAYER = 5  # erasing a player's sums takes as long as erasing this many finds


async def export(database: Database, user_id: int) -> list[Row]:
    """A record for each server that the user has scored in, and one with no server for all the rest."""
    finds: defaultdict[int | None, list[Row]] = defaultdict(list)
    async with database.read() as connection:
        played = await personal.rounds_of(connection, user_id)
        guild_of = {each.round_id: each.guild_id for each in played}
        players = [
            await scores.player(connection, id_, user_id)
            for id_ in await personal.server_ids(connection, user_id)
        ]
        totals = {player.guild_id: asdict(player) for player in players if player}
        for some in _chunks(played, _ROUNDS_AT_ONCE):
            for find in await personal.finds_of(connection, some, user_id):
                guild_id = guild_of[find["round_id"]]
                finds[guild_id if guild_id in totals else None].append(_for_json(find))
        others = await personal.other_records(connection, user_id)
    records = [_for_json(each) | {"finds": finds[guild_id]} for guild_id, each in totals.items()]
    if others or finds[None]:
        rest = {name: list(map(_for_json, rows)) for name, rows in others.items()}
        records.append({"guild_id": None, "user_id": str(user_id), "finds": finds[None], **rest})
    return records


def _for_json(row: Row) -> Row:
    """The row with its dates and ids as text, since JSON numbers lose digits."""

    def is_text(name: str, value: Any) -> bool:
        return isinstance(value, date) or (value is not None and name.endswith(("_id", "started_in")))

    return {name: str(value) if is_text(name, value) else value for name, value in row.items()}


async def erase_own(database: Database, user_id: int, guild_id: int | None, now: datetime) -> None:
    """Erase a player at their own wish, in one server or everywhere. Others' wins and places stand."""
    async with database.write() as connection:
        await personal.end_links(connection, user_id)
    async with database.read() as connection:
        played, scored_in = (
            await personal.rounds_of(connection, user_id),
            await personal.server_ids(connection, user_id),
        )
    for each in [guild_id] if guild_id else {*scored_in, *filter(None, (each.guild_id for each in played))}:
        await _erase_player(database, each, user_id, played, now, keep_places=True)
    if guild_id is None:
        for some in _chunks([each.round_id for each in played if each.guild_id is None], _ROUNDS_AT_ONCE):
            async with database.write() as connection:
                await rounds.delete(connection, some)
        async with database.write() as connection:
            await personal.erase_outside_servers(connection, user_id)


async def remove_player(database: Database, guild_id: int, user_id: int, now: datetime) -> int:
    """Erase a player as if they had never played there, so others move up. Returns 1, or 0 if unknown."""
    async with database.read() as connection:
        played = await personal.rounds_of(connection, user_id)
    return await _erase_player(database, guild_id, user_id, played, now, keep_places=False)


async def reset(database: Database, guild_id: int, now: datetime) -> int:
    """Erase everyone's scores in a server. Returns how many players that was."""
    async with database.read() as connection:
        closed, still_open = _split(await personal.rounds_in(connection, guild_id), now)
    for round_id in closed:
        async with database.read() as connection:
            in_round = await personal.words_by_player(connection, [round_id])
        for user_ids in _groups(in_round):
            async with database.write() as connection:
                await servers.lock(connection, [guild_id])
                await personal.erase_from_rounds(connection, guild_id, [round_id], user_ids)
    async with database.read() as connection:
        everyone = dict.fromkeys(await personal.player_ids(connection, guild_id), 0)
        everyone |= await personal.words_by_player(connection, still_open)
    return sum(
        [
            await _erase_present(database, guild_id, still_open, some, now)
            for some in _groups(everyone.items())
        ]
    )


async def _erase_player(
    database: Database,
    guild_id: int,
    user_id: int,
    played: Sequence[Played],
    now: datetime,
    *,
    keep_places: bool,
) -> int:
    closed, still_open = _split([each for each in played if each.guild_id == guild_id], now)
    kept_as = personal.anonymous_id()  # one for all their days, so that weeks and months still add up
    for some in _chunks(closed, _ROUNDS_AT_ONCE):
        async with database.write() as connection:
            await servers.lock(connection, [guild_id])
            if keep_places:
                await personal.keep_places(connection, some, user_id, kept_as)
            await personal.erase_from_rounds(connection, guild_id, some, [user_id])
    if keep_places:
        async with database.write() as connection:
            await servers.lock(connection, [guild_id])
            for round_ in (await rounds.by_id(connection, still_open)).values():
                if round_.traits.shares_words and round_.word_limit:
                    await personal.keep_word_count(connection, round_, user_id)
    return await _erase_present(database, guild_id, still_open, [user_id], now)


async def _erase_present(
    database: Database, guild_id: int, still_open: list[int], user_ids: list[int], now: datetime
) -> int:
    """Erase the players' open rounds and totals together, so that a guess meanwhile leaves them in step.

    Marks stay until their round closes, or a player could see the answers, erase that, and win.
    """
    async with database.write() as connection:
        await servers.lock(connection, [guild_id])
        live = [round_.id for round_ in await rounds.closing_after(connection, [guild_id], now)]
        for round_ in (await rounds.by_id(connection, {*still_open, *live})).values():
            if round_.counts_finders and not round_.closed:
                await _uncount(connection, round_, user_ids)
            await personal.erase_from_rounds(
                connection, guild_id, [round_.id], user_ids, keep_marks=not round_.closed
            )
        await rounds.change_live(connection, [guild_id], now)
        return await personal.erase_totals(connection, guild_id, user_ids)


async def _uncount(connection: Connection, round_: Round, user_ids: list[int]) -> None:
    """Take the players' words out of an open round's counts of finders, and out of its meter."""
    await personal.uncount_finders(connection, round_.id, user_ids)
    if round_.traits.has_meter:
        await rounds.change(
            connection, round_.id, server_rank=(await views.load(connection, round_)).meter.rank
        )


def _split(played: Sequence[Played], now: datetime) -> tuple[list[int], list[int]]:
    """The ids of the rounds that have closed, and of those that have not."""
    closed = [each.round_id for each in played if each.closes_at <= now]
    return closed, [each.round_id for each in played if each.closes_at > now]


def _chunks(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[first : first + size] for first in range(0, len(items), size))


def _groups(finds_by_player: Iterable[tuple[int, int]]) -> Iterator[list[int]]:
    """The players' ids, in groups that one short transaction can erase."""
    group: list[int] = []
    weight = 0
    for user_id, finds in finds_by_player:
        group.append(user_id)
        if (weight := weight + finds + _FINDS_LIKE_A_PLAYER) >= _FINDS_AT_ONCE:
            yield group
            group, weight = [], 0
    if group:
        yield group
