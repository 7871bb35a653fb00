"""Solves for someone on Discord, without spoiling an open contest."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from typing import NamedTuple

from bot.engine import Honeycomb, Ranking, ScoredHoneycomb, Wheel, score_all, wordlists
from bot.engine.scoring import MIN_WORD_LENGTH
from bot.engine.wordlists import Spelling
from bot.game.held_back import HeldBack
from bot.game.kinds.kind import Tiles
from bot.game.verdicts import HouseWords
from bot.service.play import spoilers
from bot.service.services import Services
from bot.storage import servers, words

MOST_LISTED = 10_000  # over a hundred pages; a long wheel can spell the whole dictionary
MOST_BEST = 25


@dataclass(frozen=True)
class HoneycombQuery:
    tiles: Honeycomb
    pattern, is_large, is_filtered = "", False, False

    def words(self) -> Iterable[str]:
        return self.tiles.solve(wordlists.accepted())


@dataclass(frozen=True)
class WheelQuery:
    tiles: Wheel
    min_length: int
    pattern: str
    plurals: bool

    def words(self) -> Iterable[str]:
        return self.tiles.solve_lazily(
            wordlists.accepted(), min_length=self.min_length, pattern=self.pattern, plurals=self.plurals
        )

    @property
    def is_large(self) -> bool:
        """Whether it may have thousands of words. A blank does as much as several tiles."""
        return len(self.tiles.letters) + 3 * self.tiles.letters.count("?") > 13

    @property
    def is_filtered(self) -> bool:
        """Whether it can single out a few words, so that their count would tell if one is held back."""
        return bool(self.pattern) or self.min_length > MIN_WORD_LENGTH


Query = HoneycombQuery | WheelQuery


@dataclass(frozen=True)
class Solution:
    words: list[str]  # those that may be listed
    counted: list[str]  # those that the totals count: all of them, unless `is_partial`
    common: frozenset[str]  # among those
    is_clipped: bool  # there are more than MOST_LISTED
    is_partial: bool  # true totals would tell about an open contest, so they leave out what is held back

    @property
    def may_hold_back(self) -> bool:
        return self.is_partial or len(self.words) < len(self.counted)


@dataclass(frozen=True)
class Solver:
    """Solves as one player may see it. A large query takes a while, so call it from a thread."""

    held_back: HeldBack
    house: HouseWords
    spelling: Spelling

    def showing_all(self) -> "Solver":
        """A solver that holds nothing back. Pass its words to `accept_warning` before showing them."""
        return replace(self, held_back=HeldBack())

    def solve(self, query: Query) -> Solution:
        held, found = self.held_back, query.words()
        is_partial = held.is_too_close(query.tiles) or (query.is_filtered and bool(held.contests))
        counting = (word for word in found if not (self.house.bars(word) or (is_partial and word in held)))
        counted = list(islice(counting, MOST_LISTED))
        listed = counted if is_partial else [word for word in counted if word not in held]
        common = frozenset(wordlists.required_among(counted, self.spelling))
        return Solution(listed, counted, common, next(counting, None) is not None, is_partial)


async def solver_for(services: Services, user_id: int, guild_id: int, tiles: Tiles | None) -> Solver:
    """For a player who is acting in that server, or in none. Give the tiles as soon as they are known."""
    held = await spoilers.for_letters(services, user_id, guild_id, tiles)
    async with services.database.read() as connection:
        server = await servers.get(connection, guild_id)
        return Solver(held, await words.of_server(connection, guild_id), server.spelling if server else "us")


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
