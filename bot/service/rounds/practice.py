"""Starts and ends a player's own rounds: on the engine's pick, on their own letters, or on an earlier daily.

Starting one leaves the others open. `guild_id` is the server in which the player asks, or 0, and the
round follows its settings.
"""

import asyncio
import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial
from typing import NamedTuple

from bot.engine.difficulty import LEVELS
from bot.engine.selection import Size
from bot.errors import InputError
from bot.game import overlap, own_letters
from bot.game.formats import PRACTICE, REPLAY
from bot.game.kinds import HONEYCOMB, read_tiles
from bot.game.kinds.kind import Kind
from bot.game.own_letters import BlockedLetters
from bot.game.puzzle import Puzzle
from bot.game.rounds import Round
from bot.languages import ENGLISH, Language
from bot.service import lists, lookup
from bot.service.play import spoilers
from bot.service.rounds.surroundings import Surroundings, surroundings
from bot.service.services import Services
from bot.storage import rounds, side_rounds
from bot.storage.database import Connection, Database
from bot.translation import tr

STARTS_AN_HOUR = 100
MOST_OPEN = 25  # as many as a menu holds; the archive's rounds, one for each day, are apart
MOST_WORDS = 400  # with letters of one's own
_PICKS = 25  # tries at a puzzle that has no word in common with a live one
_NO_REPEAT = timedelta(days=7)


class Unfinished(NamedTuple):
    round: Round
    words: int  # found so far


async def start(
    database: Database,
    user_id: int,
    guild_id: int,
    now: datetime,
    kind: Kind = HONEYCOMB,
    size: Size = "classic",
    language: Language | None = None,
) -> Round:
    """Open a practice that the engine chooses."""
    async with database.read() as connection:
        nearby = await surroundings(connection, guild_id, user_id, now, language=language)
        recent = await side_rounds.letters_started(connection, [user_id], now - _NO_REPEAT)
    puzzle = await asyncio.to_thread(_pick, nearby, kind, size, recent, now.date())
    return await _open(database, replace(_practice(user_id, puzzle, nearby, now), size=size))


async def another(database: Database, round_id: int, user_id: int, guild_id: int, now: datetime) -> Round:
    """Open a practice like an earlier round of the player's, if that is kept."""
    earlier = await database.ask(rounds.get, round_id)
    if earlier is None or earlier.owner_id != user_id:
        return await start(database, user_id, guild_id, now)
    return await start(
        database, user_id, guild_id, now, earlier.puzzle.kind, earlier.size, earlier.puzzle.language
    )


async def with_letters(
    services: Services,
    user_id: int,
    guild_id: int,
    letters: str,
    kind: Kind | None = None,
    language: Language = ENGLISH,
) -> Round:
    """Open a practice with typed letters, center first. It may have an S, and need have no pangram."""
    database, now = services.database, services.runtime.clock()
    await lists.load(language)
    tiles = read_tiles(letters, kind=kind, language=language)[0]
    also_in = await spoilers.servers_near(services, user_id, tiles, known={guild_id})
    nearby = await database.ask(surroundings, guild_id, user_id, now, also_in, language)
    nearby.refuse_close(tiles)
    if own_letters.spells_blocked(tiles, nearby.house):
        raise BlockedLetters
    puzzle = Puzzle.of(tiles, nearby.spelling, nearby.house.blocked, "player")
    if not puzzle.required:
        raise InputError(tr("Those letters have no common words to find. The center is the first letter."))
    if len(puzzle.required) > MOST_WORDS:
        raise InputError(
            tr(
                "Those letters have {count} common words, and the most is {most_words}. Try another center.",
                count=len(puzzle.required),
                most_words=MOST_WORDS,
            )
        )
    return await _open(database, _practice(user_id, puzzle, nearby, now))


async def replay(database: Database, user_id: int, guild_id: int, now: datetime, typed_date: str) -> Round:
    """Open a replay of the server's closed daily of that date."""
    daily = await lookup.past_daily(database, guild_id, typed_date, now)
    nearby = await database.ask(surroundings, guild_id, user_id, now)
    nearby.refuse_close(daily.puzzle.tiles)
    round_ = replace(
        _practice(user_id, daily.puzzle, nearby, now), format=REPLAY, day=daily.day, size=daily.size
    )
    return await _open(database, round_, replaying=daily)


def _practice(user_id: int, puzzle: Puzzle, nearby: Surroundings, now: datetime) -> Round:
    return Round(
        format=PRACTICE, puzzle=puzzle, mode="solo", day=now.date(), opens_at=now,
        closes_at=now + PRACTICE.lasts, owner_id=user_id, started_in=nearby.guild_id, bonus=nearby.bonus,
    )  # fmt: skip


def _pick(nearby: Surroundings, kind: Kind, size: Size, recent: Sequence[str], today: date) -> Puzzle:
    """A puzzle of that size with no word that could spoil an open one or, failing that, the nearest miss."""
    # To the engine, the player's last rounds pass for the dailies of the days before.
    history = {today - timedelta(days=age): letters for age, letters in enumerate(recent, 1)}
    spelling, blocked = nearby.spelling, nearby.house.blocked

    def faults(puzzle: Puzzle) -> tuple[int, ...]:
        return (
            any(overlap.is_too_close(puzzle.tiles, live) for live in nearby.live),
            overlap.count_spoiling(puzzle.required, nearby.live),
            overlap.count_spoiling(puzzle.bonus, nearby.live),
        )

    seeds = (secrets.token_hex(8) for _ in range(_PICKS))
    pick = partial(
        kind.pick, size=size, spelling=spelling, language=nearby.language, avoid=blocked, difficulties=LEVELS
    )
    picks = (pick(seed, today, history) for seed in seeds)
    puzzle = overlap.clearest((Puzzle.of(tiles, spelling, blocked) for tiles in picks), faults)
    if faults(puzzle)[0]:
        raise InputError(
            tr("I found no puzzle that keeps clear of your server's open ones. Please try again.")
        )
    return puzzle


async def _open(database: Database, round_: Round, replaying: Round | None = None) -> Round:
    user_id, now = round_.owner_id, round_.opens_at
    async with database.write() as connection:
        await side_rounds.lock_player(connection, user_id)
        await refuse_too_many_starts(connection, user_id, now)
        if len(still_open := await unfinished(connection, user_id, now, with_archived=False)) >= MOST_OPEN:
            spare, _ = min(reversed(still_open), key=lambda each: each.words > 0)  # an untouched one first
            await rounds.close(connection, [spare.id], now)
        round_ = replace(round_, number=await _next_number(connection, user_id))
        return await rounds.add(connection, round_, replaying=replaying)


async def refuse_too_many_starts(connection: Connection, user_id: int, now: datetime) -> None:
    lately = await side_rounds.letters_started(connection, [user_id], now - timedelta(hours=1))
    if len(lately) >= STARTS_AN_HOUR:
        raise InputError(
            tr(
                "You have started {starts_an_hour} puzzles within an hour, which is the limit. "
                "Please try again a little later.",
                starts_an_hour=STARTS_AN_HOUR,
            )
        )


async def unfinished(
    connection: Connection, user_id: int, now: datetime, *, with_archived: bool = True
) -> list[Unfinished]:
    """Up to MOST_OPEN of the player's open rounds, the one that they took up last first."""
    still_open = await rounds.open_solo(connection, user_id, now, MOST_OPEN, with_archived=with_archived)
    found = await side_rounds.words_found(connection, [each.id for each in still_open])
    return [Unfinished(each, found.get(each.id, 0)) for each in still_open]


async def take_up(database: Database, round_: Round) -> None:
    """Make a player's own round the one that their commands and direct messages mean."""
    latest = await database.ask(rounds.latest_solo, round_.owner_id)
    if latest and latest.id != round_.id:
        async with database.write() as connection:
            await side_rounds.lock_player(connection, round_.owner_id)
            await rounds.change(connection, round_.id, number=await _next_number(connection, round_.owner_id))


async def _next_number(connection: Connection, user_id: int) -> int:
    latest = await rounds.latest_solo(connection, user_id)
    return latest.number + 1 if latest else 1


async def give_up(database: Database, round_id: int, user_id: int, now: datetime) -> None:
    """End the player's own round. Raises RoundClosed if it is gone, or is not theirs."""
    async with database.write() as connection:
        await lookup.named(connection, round_id, user_id, guild_id=-1)
        await rounds.close(connection, [round_id], now)
