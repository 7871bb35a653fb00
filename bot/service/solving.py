"""Solves for someone on Discord, without spoiling a live round."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache

from bot.engine import Honeycomb, Ranking, Wheel, score_all, wordlists
from bot.engine.wordlists import Spelling
from bot.game.puzzle import Puzzle
from bot.game.rounds import Round
from bot.game.verdicts import HouseWords
from bot.storage import rounds, scores, servers, words
from bot.storage.database import Database

PLAYED_LATELY = timedelta(days=14)
MOST_LISTED = 10_000  # over a hundred pages; a long wheel can spell the whole dictionary


@dataclass(frozen=True)
class Solution:
    words: list[str]
    common: frozenset[str]  # among them
    unlisted: int  # past MOST_LISTED
    hidden: int
    hidden_until: datetime | None
    place: tuple[int, int] | None = None  # a honeycomb's, and out of how many
    flaw: str | None = None


@dataclass(frozen=True)
class Solver:
    """Its methods take a while on long input, so call them from a thread."""

    live: list[Round]
    house: HouseWords
    spelling: Spelling

    def honeycomb(self, honeycomb: Honeycomb) -> Solution:
        found, everything = honeycomb.solve(wordlists.accepted()), ranking(allow_s=False)
        place = everything.place_of(honeycomb)
        return replace(
            self._sift(found), place=(place, len(everything)) if place else None, flaw=honeycomb.flaw(found)
        )

    def wheel(self, wheel: Wheel, min_length: int, pattern: str | None, plurals: bool) -> Solution:
        return self._sift(
            wheel.solve(wordlists.accepted(), min_length=min_length, pattern=pattern, plurals=plurals)
        )

    def _sift(self, found: Sequence[str]) -> Solution:
        candidates = [word for word in found if word not in self.house.blocked]
        hidden: set[str] = set()
        until = None
        for round_ in sorted(self.live, key=lambda each: each.closes_at):
            if here := _spoilers(round_.puzzle).intersection(candidates):
                hidden |= here
                until = round_.closes_at
        shown = [word for word in candidates if word not in hidden]
        listed, required = shown[:MOST_LISTED], wordlists.required(self.spelling)
        common = frozenset(word for word in listed if word in required)
        return Solution(listed, common, len(shown) - len(listed), len(hidden), until)


def _spoilers(puzzle: Puzzle) -> frozenset[str]:
    """The answers, and their plurals: a honeycomb has no S, so adding one would list nearly all."""
    spelled = puzzle.required.union(puzzle.bonus, puzzle.tiles.solve(wordlists.accepted()))
    plurals = (form for word in spelled for form in (f"{word}s", f"{word}es", f"{word.removesuffix('y')}ies"))
    return spelled.union(plurals)


async def solver_for(database: Database, guild_id: int | None, user_id: int, now: datetime) -> Solver:
    """In a server it hides the live answers there; in a DM, those of servers lately played in."""
    async with database.read() as connection:
        if guild_id is None:
            played = await scores.servers_played(connection, user_id, (now - PLAYED_LATELY).date())
            return Solver(await rounds.closing_after(connection, played, now), HouseWords(), "us")
        server, live = (
            await servers.get(connection, guild_id),
            await rounds.closing_after(connection, [guild_id], now),
        )
        return Solver(live, await words.of_server(connection, guild_id), server.spelling if server else "us")


@cache
def ranking(*, allow_s: bool) -> Ranking:
    return score_all(wordlists.accepted(), allow_s=allow_s)
