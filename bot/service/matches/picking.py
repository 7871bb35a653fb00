"""Picks a match's next puzzle: small, quick to start on, new to its players, and clear of open rounds."""

import asyncio
import secrets
from collections.abc import Iterator
from datetime import datetime, timedelta

from bot.game import overlap
from bot.game.formats.match.match import Match
from bot.game.puzzle import Puzzle
from bot.languages import LANGUAGES
from bot.service.rounds.surroundings import surroundings
from bot.storage import matches, rounds, seats, servers, side_rounds
from bot.storage.database import Database

_PICKS = 80
_DIFFICULTIES = (1, 2, 3)
_FEWEST_WORDS = 24  # of the small size's 15 to 30, so that a hive lasts
_SHORT_LENGTH, _FEWEST_SHORT_WORDS = 5, 12
_DAILIES_AVOIDED, _PRACTICES_AVOIDED, _ROUNDS_AVOIDED = timedelta(days=365), timedelta(days=7), 300


async def pick(database: Database, match: Match, now: datetime) -> Puzzle:
    guild_id, today, kind = match.guild_id, now.date(), match.rules.kind
    async with database.read() as connection:
        nearby = await surroundings(
            connection, guild_id, 0, now, language=LANGUAGES.get(match.rules.language or "")
        )
        server, still_open = (
            await servers.get(connection, guild_id),
            await rounds.open_in(connection, [guild_id], now),
        )
        players = [seat.user_id for seat in (await seats.table(connection, match.id)).seats]
        recent = await matches.letters_played(connection, guild_id, _ROUNDS_AVOIDED)
        dailies = await rounds.tiles_since(connection, guild_id, today - _DAILIES_AVOIDED)
        practices = await side_rounds.letters_started(connection, players, now - _PRACTICES_AVOIDED)
    seen = set(map(frozenset, [*(each.letters for each in dailies.values()), *practices]))
    # To the engine, the last rounds pass for the dailies of the days before.
    history = {today - timedelta(days=age): letters for age, letters in enumerate(recent, 1)}
    # Words are typed in the open, so none may be an answer to a round that lasts all day.
    daily = [each.puzzle.tiles for each in still_open if each.format.is_scheduled]
    daily += [server.next_letters] if server and server.next_letters else []
    challenges = [each.puzzle.tiles for each in still_open if each.format.has_setter]

    def picks() -> Iterator[Puzzle]:
        spelling, blocked = nearby.spelling, nearby.house.blocked
        for _ in range(_PICKS):
            tiles = kind.pick(
                secrets.token_hex(8), today, history,
                size="small", spelling=spelling, language=nearby.language, avoid=blocked,
                difficulties=_DIFFICULTIES,
            )  # fmt: skip
            yield Puzzle.of(tiles, spelling, blocked)

    def faults(puzzle: Puzzle) -> tuple[int, ...]:
        words = puzzle.required | puzzle.bonus
        return (
            any(overlap.is_too_close(puzzle.tiles, live) for live in nearby.live),
            overlap.count_spoiling(words, daily),
            frozenset(puzzle.letters) in seen,
            len(puzzle.required) < _FEWEST_WORDS,
            sum(len(word) <= _SHORT_LENGTH for word in puzzle.required) < _FEWEST_SHORT_WORDS,
            overlap.count_spoiling(words, challenges),
        )

    return await asyncio.to_thread(overlap.clearest, picks(), faults)
