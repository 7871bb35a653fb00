"""Erases what is stored about players.

An erasure takes many small transactions, so that other servers' guesses get their turn in between. It is
noted first, and every step can be repeated, so one that is cut short is finished later.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime

from bot.errors import InputError, StorageError
from bot.service.lookup import live_daily
from bot.service.matches import stages
from bot.service.matches.lobbies import running_in
from bot.service.play.periods import add_up_for_daily, leave_team
from bot.service.scores.reranking import rerank_server
from bot.storage import (
    champions,
    erasures,
    links,
    matches,
    periods,
    personal,
    reminders,
    rounds,
    servers,
    words,
)
from bot.storage.database import Database
from bot.storage.erasures import EVERYONE, EVERYWHERE, Erasure
from bot.storage.personal import Played, in_chunks
from bot.storage.servers import Shards
from bot.translation import tr

_FINDS_AT_ONCE = 1500
_FINDS_LIKE_A_PLAYER = 5  # erasing a player's sums takes as long as erasing this many finds

_in_hand: set[tuple[Database, Erasure]] = set()  # so that upkeep leaves alone what this process is at


class Unfinished(StorageError):
    def __init__(self) -> None:
        super().__init__(
            tr("My database failed partway. I'll finish erasing by myself, so you needn't ask again.")
        )


async def erase_own(database: Database, user_id: int, guild_id: int | None, now: datetime) -> None:
    """Erase a player at their own wish, in one server or everywhere. Others' wins and places stand."""
    await _start(database, Erasure(guild_id or EVERYWHERE, user_id, keeps_places=True), now)


async def remove_player(database: Database, guild_id: int, user_id: int, now: datetime) -> int:
    """Erase a player as if they had never played there, so others move up. Returns 1, or 0 if unknown."""
    return await _start(database, Erasure(guild_id, user_id, keeps_places=False), now)


async def reset(database: Database, guild_id: int, now: datetime) -> int:
    """Erase everyone's scores in a server. Returns how many players that was."""
    return await _start(database, Erasure(guild_id, EVERYONE, keeps_places=False), now)


async def finish_all(database: Database, shards: Shards, now: datetime) -> None:
    """Finish the erasures of these shards' servers that were cut short. The first shard has those of none."""
    unfinished = await database.ask(erasures.unfinished, shards)
    for erasure in [each for each in unfinished if (database, each) not in _in_hand]:
        await _finish(database, erasure, now)


async def _start(database: Database, erasure: Erasure, now: datetime) -> int:
    _in_hand.add((database, erasure))
    try:
        async with database.write() as connection:
            await erasures.add(connection, erasure)
            await reminders.delete(connection, erasure.user_id, erasure.guild_id)
            if erasure.keeps_places:
                await links.end_all(connection, erasure.user_id)
            elif erasure.user_id != EVERYONE:
                await links.end_in_server(connection, erasure.user_id, erasure.guild_id)
        try:
            return await _finish(database, erasure, now)
        except StorageError as error:
            raise Unfinished from error
    finally:
        _in_hand.discard((database, erasure))


async def _finish(database: Database, erasure: Erasure, now: datetime) -> int:
    guild_id, user_id, keeps_places = erasure
    if user_id == EVERYONE:
        erased = await _erase_everyone(database, guild_id, now)
    elif guild_id == EVERYWHERE:
        erased = await _erase_everywhere(database, user_id, now)
    else:
        erased = await _erase_player(database, guild_id, user_id, now, keeps_places=keeps_places)
    async with database.write() as connection:
        await erasures.delete(connection, erasure)
        database.note_erasure()
    return erased


async def _erase_everywhere(database: Database, user_id: int, now: datetime) -> int:
    async with database.read() as connection:
        played = await personal.rounds_of(connection, user_id)
        scored_in = await personal.server_ids(connection, user_id)
    for guild_id in {*scored_in, *filter(None, (each.guild_id for each in played))}:
        await _erase_player(database, guild_id, user_id, now, keeps_places=True)
    for some in in_chunks([each.round_id for each in played if each.guild_id is None]):
        await database.commit(rounds.delete, some)
    await database.commit(personal.erase_outside_servers, user_id)
    return 1


async def _erase_everyone(database: Database, guild_id: int, now: datetime) -> int:
    for match in await database.ask(running_in, guild_id):
        with suppress(InputError):  # it has ended meanwhile
            await stages.stop(database, guild_id, match.id, now)
    closed, still_open = _split(await database.ask(personal.rounds_in, guild_id), now)
    for round_id in closed:
        in_round = await database.ask(personal.words_by_player, [round_id])
        for user_ids in _groups(in_round):
            async with database.write() as connection:
                await servers.lock(connection, [guild_id])
                await personal.forget_finders(connection, round_id)
                await personal.erase_from_rounds(connection, guild_id, [round_id], user_ids)
    for key in await database.ask(periods.keys, guild_id):
        async with database.write() as connection:
            await servers.lock(connection, [guild_id])
            await periods.delete(connection, guild_id, key)
    await database.commit(personal.erase_anonymous_seats, guild_id)
    async with database.read() as connection:
        everyone = dict.fromkeys(await personal.player_ids(connection, guild_id), 0)
        everyone |= await personal.words_by_player(connection, still_open)
    return sum([await _erase_present(database, guild_id, some, now) for some in _groups(everyone.items())])


async def _erase_player(
    database: Database, guild_id: int, user_id: int, now: datetime, *, keeps_places: bool
) -> int:
    played = await database.ask(personal.rounds_of, user_id)
    closed, _ = _split([each for each in played if each.guild_id == guild_id], now)
    for some in in_chunks(closed):
        async with database.write() as connection:
            await servers.lock(connection, [guild_id])
            if keeps_places:
                await personal.keep_places_in_challenges(connection, some, user_id)
            else:
                for round_id in some:
                    await personal.uncount_finders(connection, round_id, [user_id])
            await personal.erase_from_rounds(connection, guild_id, some, [user_id], keep_results=keeps_places)
    archived = await database.ask(rounds.archived_between, user_id, guild_id, date.min, date.max)
    for some in in_chunks([each.id for each in archived]):
        await database.commit(rounds.delete, some)
    return await _erase_present(
        database, guild_id, [user_id], now, keep_places_of=user_id if keeps_places else None
    )


async def _erase_present(
    database: Database,
    guild_id: int,
    user_ids: list[int],
    now: datetime,
    *,
    keep_places_of: int | None = None,
) -> int:
    """Erase the players' open rounds and totals together, so that a guess meanwhile leaves them in step.

    Kept places lose their player here too, all at once, so that no table ever has one player as two.
    Marks stay until their round closes, or a player could see the answers, erase that, and win.
    """
    async with database.write() as connection:
        await servers.lock(connection, [guild_id])
        own_words = (await words.of_servers(connection, [guild_id]))[guild_id]
        if keep_places_of:
            await personal.keep_places_in_matches(connection, guild_id, keep_places_of)
        for round_ in await rounds.open_in(connection, [guild_id], now):
            if keep_places_of and round_.traits.shares_words and round_.word_limit:
                await personal.keep_word_count(connection, round_, keep_places_of)
            await personal.uncount_finders(connection, round_.id, user_ids)
            await personal.erase_from_rounds(
                connection, guild_id, [round_.id], user_ids, keep_marks=not round_.closed
            )
            await rerank_server(connection, round_, own_words.of(round_.puzzle.language))
        if keep_places_of:
            if live := await live_daily(connection, guild_id, now):
                await add_up_for_daily(connection, live, [keep_places_of])
            await leave_team(connection, guild_id, keep_places_of, has_open_daily=bool(live))
            await personal.keep_places_in_dailies(connection, guild_id, keep_places_of)
        for match in await matches.unfinished(connection, guild_id):  # so that no card goes on showing a name
            await matches.raise_version(connection, match.id)
        await champions.check_at(connection, guild_id, now)
        return await personal.erase_totals(connection, guild_id, user_ids)


def _split(played: Sequence[Played], now: datetime) -> tuple[list[int], list[int]]:
    """The ids of the rounds that have closed, and of those that have not."""
    closed = [each.round_id for each in played if each.closes_at <= now]
    return closed, [each.round_id for each in played if each.closes_at > now]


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
