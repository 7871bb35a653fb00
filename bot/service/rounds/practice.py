"""Chooses the puzzle for a player's own round: the engine's pick, their own letters, or an earlier daily.

`guild_id` is the server in which the player asks, or 0. The round follows that server's settings.
"""

import asyncio
import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from bot.engine import selection, wordlists
from bot.engine.selection import SIZE_BANDS, Size
from bot.errors import InputError
from bot.game import overlap, own_letters
from bot.game.own_letters import BlockedLetters
from bot.game.puzzle import Kind, Puzzle
from bot.game.rounds import Round
from bot.service.play import spoilers, views
from bot.service.rounds import solo
from bot.service.rounds.surroundings import Surroundings, surroundings
from bot.service.services import Services
from bot.storage import rounds, side_rounds
from bot.storage.database import Database

MOST_WORDS = 400  # with letters of one's own
_PICKS = 25  # tries at a puzzle that has no word in common with a live one
_NO_REPEAT = timedelta(days=7)


async def start(
    database: Database,
    user_id: int,
    guild_id: int,
    now: datetime,
    kind: Kind = "honeycomb",
    size: Size = "classic",
) -> Round:
    """Open a practice that the engine chooses."""
    async with database.read() as connection:
        nearby = await surroundings(connection, guild_id, user_id, now)
        recent = await side_rounds.letters_started(connection, user_id, now - _NO_REPEAT)
    puzzle = await asyncio.to_thread(_pick, nearby, kind, size, recent, now.date())
    return await solo.start(database, user_id, puzzle, now, nearby.guild_id, bonus=nearby.bonus)


async def another(database: Database, round_id: int, user_id: int, guild_id: int, now: datetime) -> Round:
    """Open a practice of the same kind and size as an earlier round of the player's, if it is kept."""
    async with database.read() as connection:
        earlier = await rounds.get(connection, round_id)
    if earlier is None or earlier.owner_id != user_id:
        return await start(database, user_id, guild_id, now)
    return await start(database, user_id, guild_id, now, earlier.puzzle.kind, size_of(earlier.puzzle))


async def with_letters(
    services: Services, user_id: int, guild_id: int, letters: str, kind: Kind | None = None
) -> Round:
    """Open a practice with typed letters, center first. It may have an S, and need have no pangram."""
    database, now = services.database, services.runtime.clock()
    tiles = own_letters.readings(letters, kind=kind)[0]
    also_in = await spoilers.servers_near(services, user_id, tiles, known={guild_id})
    async with database.read() as connection:
        nearby = await surroundings(connection, guild_id, user_id, now, also_in)
    nearby.refuse_close(tiles)
    if own_letters.spells_blocked(tiles, nearby.house):
        raise BlockedLetters
    puzzle = Puzzle.of(tiles, nearby.spelling, nearby.house.blocked, "player")
    if not puzzle.required:
        raise InputError("Those letters have no common words to find. The center is the first letter.")
    if len(puzzle.required) > MOST_WORDS:
        raise InputError(
            f"Those letters have {len(puzzle.required):,} common words, and the most is {MOST_WORDS}. "
            "Try another center."
        )
    return await solo.start(database, user_id, puzzle, now, nearby.guild_id, bonus=nearby.bonus)


async def replay(database: Database, user_id: int, guild_id: int, now: datetime, typed_date: str) -> Round:
    """Open a replay of the server's closed daily of that date."""
    async with database.read() as connection:
        daily = await views.past_daily(connection, guild_id, typed_date, now)
        nearby = await surroundings(connection, guild_id, user_id, now)
    nearby.refuse_close(daily.puzzle.tiles)
    stored = daily.puzzle
    crude = stored.required & wordlists.crude()  # a daily stored long ago can require some
    puzzle = replace(stored, required=stored.required - crude, bonus=stored.bonus | crude)
    return await solo.start(database, user_id, puzzle, now, guild_id, bonus=nearby.bonus, replaying=daily)


def size_of(puzzle: Puzzle) -> Size:
    """The puzzle's size, by bands that, unlike the engine's, do not overlap: it tells what was asked for."""
    fewest, most = SIZE_BANDS["classic"]
    return "small" if len(puzzle.required) < fewest else "large" if len(puzzle.required) > most else "classic"


def _pick(nearby: Surroundings, kind: Kind, size: Size, recent: Sequence[str], today: date) -> Puzzle:
    """A puzzle of that size with no word that could spoil an open one or, failing that, the nearest miss."""
    pick = selection.pick_wheel if kind == "wheel" else selection.pick_honeycomb
    # To the engine, the player's last rounds pass for the dailies of the days before.
    history = {today - timedelta(days=age): letters for age, letters in enumerate(recent, 1)}
    spelling, blocked = nearby.spelling, nearby.house.blocked

    def faults(puzzle: Puzzle) -> tuple[int, ...]:
        return (
            any(overlap.is_too_close(puzzle.tiles, live) for live in nearby.live),
            size_of(puzzle) != size,
            overlap.count_spoiling(puzzle.required, nearby.live),
            overlap.count_spoiling(puzzle.bonus, nearby.live),
        )

    seeds = (secrets.token_hex(8) for _ in range(_PICKS))
    picks = (pick(seed, today, history, size=size, spelling=spelling, avoid=blocked) for seed in seeds)
    puzzle = overlap.clearest((Puzzle.of(tiles, spelling, blocked) for tiles in picks), faults)
    if faults(puzzle)[0]:
        raise InputError("I found no puzzle that keeps clear of your server's open ones. Please try again.")
    return puzzle
