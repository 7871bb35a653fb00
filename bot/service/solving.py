"""Solves for someone on Discord, without spoiling a live daily."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from bot.engine import Honeycomb, Ranking, ScoredHoneycomb, Wheel, score_all, wordlists
from bot.engine.wordlists import Spelling
from bot.game.rounds import Round
from bot.game.spoilers import Spoilers
from bot.game.verdicts import HouseWords
from bot.service.services import Services
from bot.storage import assists, finds, rounds, scores, servers, words
from bot.storage.database import Connection, Database

PLAYED_LATELY = timedelta(days=14)
MOST_LISTED = 10_000  # over a hundred pages; a long wheel can spell the whole dictionary
MOST_BEST = 25


@dataclass(frozen=True)
class LiveAnswers:
    """The live dailies that a player must not be told about. A word is `in` it if it would spoil one."""

    rounds: list[Round]

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self._spoilers

    @cached_property
    def _spoilers(self) -> Spoilers:
        return Spoilers(
            word for round_ in self.rounds for word in round_.puzzle.required | round_.puzzle.bonus
        )


async def live_answers(
    connection: Connection, guild_id: int | None, user_id: int, now: datetime
) -> LiveAnswers:
    """The live dailies of the server that the player is in, if any, and of those they lately scored in."""
    played = await scores.servers_played(connection, user_id, (now - PLAYED_LATELY).date())
    return LiveAnswers(await rounds.closing_after(connection, {*played, guild_id or 0}, now))


@dataclass(frozen=True)
class Query:
    """The tiles to solve. The options apply to a wheel."""

    tiles: Honeycomb | Wheel
    min_length: int = 4
    pattern: str = ""
    plurals: bool = True

    @property
    def is_large(self) -> bool:
        """Whether it may have thousands of words. A blank does as much as several tiles."""
        return len(self.tiles.letters) + 3 * self.tiles.letters.count("?") > 13


@dataclass(frozen=True)
class Solution:
    words: list[str]
    common: frozenset[str]  # among them
    is_clipped: bool  # there are more than MOST_LISTED
    is_partial: bool  # a daily is live, so its answers are left out, whether or not there were any
    place: tuple[int, int] | None = None  # a honeycomb's, and out of how many
    flaw: str | None = None


@dataclass(frozen=True)
class Solver:
    """Solves as one player may see it. A large query takes a while, so call it from a thread."""

    live: LiveAnswers
    house: HouseWords
    spelling: Spelling

    def showing_all(self) -> "Solver":
        """A solver that leaves out no live answer. Pass its words to `mark_assisted` before showing them."""
        return replace(self, live=LiveAnswers([]))

    def solve(self, query: Query) -> Solution:
        tiles, accepted = query.tiles, wordlists.accepted()
        if isinstance(tiles, Wheel):
            return self._sift(
                tiles.solve_lazily(
                    accepted, min_length=query.min_length, pattern=query.pattern, plurals=query.plurals
                )
            )
        found, everything = tiles.solve(accepted), ranking()
        place = everything.place_of(tiles)
        return replace(
            self._sift(found), place=(place, len(everything)) if place else None, flaw=tiles.flaw(found)
        )

    def _sift(self, found: Iterable[str]) -> Solution:
        shown = (word for word in found if not (self.house.bars(word) or word in self.live))
        listed = list(islice(shown, MOST_LISTED))
        common = frozenset(wordlists.required_among(listed, self.spelling))
        return Solution(listed, common, next(shown, None) is not None, is_partial=bool(self.live.rounds))


async def solver_for(database: Database, guild_id: int | None, user_id: int, now: datetime) -> Solver:
    async with database.read() as connection:
        server = await servers.get(connection, guild_id or 0)
        return Solver(
            await live_answers(connection, guild_id, user_id, now),
            await words.of_server(connection, guild_id or 0),
            server.spelling if server else "us",
        )


async def mark_assisted(services: Services, live: LiveAnswers, user_id: int, shown: Sequence[str]) -> bool:
    """Bar the player from winning each live daily of which the words give away an answer that they lack.

    Returns whether there was any such daily.
    """
    async with services.database.read() as connection:
        found = await finds.of_teams(connection, {(each.id, each.team_of(user_id)) for each in live.rounds})
    spoiled = []
    for round_ in live.rounds:
        own = {find.word for find in found if find.round_id == round_.id}
        lacking = Spoilers((round_.puzzle.required | round_.puzzle.bonus) - own)
        if await asyncio.to_thread(any, (word in lacking for word in shown if word not in own)):
            spoiled.append(round_)
    if spoiled:
        async with services.database.write() as connection:
            await servers.lock(connection, [round_.guild_id for round_ in spoiled])
            for round_ in spoiled:
                await assists.add(connection, round_.id, user_id)
                await rounds.change(connection, round_.id)
    for round_ in spoiled:
        services.changes.publish(round_.id)
    return bool(spoiled)


@cache
def ranking() -> Ranking:
    """Every valid honeycomb, which is to say without an S."""
    return score_all(wordlists.accepted())


class Best(NamedTuple):
    leaders: list[tuple[int, ScoredHoneycomb]]  # each with its place
    out_of: int


@cache
def best(*, allow_s: bool) -> Best:
    """The honeycombs that score highest. Of the far longer ranking with S, only these are kept."""
    everything = score_all(wordlists.accepted(), allow_s=True) if allow_s else ranking()
    leaders = [
        (everything.place_of(Honeycomb.parse(each.letters, each.center)) or 0, each)
        for each in everything.top(MOST_BEST)
    ]
    return Best(leaders, len(everything))
