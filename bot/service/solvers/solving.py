"""Solves for someone on Discord, without spoiling an open contest."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from itertools import filterfalse, islice
from typing import NamedTuple

from bot.engine import Honeycomb, Ranking, ScoredHoneycomb, score_all, wordlists
from bot.engine.wordlists import Spelling
from bot.errors import InputError
from bot.game.held_back import HeldBack
from bot.game.overlap import Lettered
from bot.game.verdicts import HouseWords
from bot.languages import ENGLISH, Language
from bot.service.play import spoilers
from bot.service.services import Services
from bot.service.solvers.queries import MOST_LISTED, CombiningQuery, Query
from bot.storage import servers, words
from bot.translation import tr

MOST_BEST = 25


@dataclass(frozen=True)
class Solution:
    words: list[str]  # those that may be listed
    counted: list[str]  # those that the totals count: all of them, unless `is_partial`
    common: frozenset[str]  # among those
    is_clipped: bool  # there are more than MOST_LISTED
    is_partial: bool  # true totals would tell about an open contest, so they leave out what is held back
    is_cut_short: bool
    fitting_clue: frozenset[str]

    @property
    def may_hold_back(self) -> bool:
        return self.is_partial or len(self.words) < len(self.counted)


@dataclass(frozen=True)
class Combined:
    """The solution of a query that combines words. Totals that would tell about a contest are None."""

    best: list[tuple[str, ...]]  # those that may be listed
    common: frozenset[str]  # among their words
    count: int | None
    word_count: int | None
    is_solvable: bool
    is_cut_short: bool
    may_hold_back: bool
    words: list[str]  # those of `best` that the player did not type


@dataclass(frozen=True)
class Solver:
    """Solves as one player may see it. A large query takes a while, so call it from a thread."""

    held_back: HeldBack
    house: HouseWords
    spelling: Spelling

    def showing_all(self) -> "Solver":
        """A solver that holds nothing back. Pass its words to `accept_warning` before showing them."""
        return replace(self, held_back=HeldBack())

    def solve(self, query: Query) -> Solution | Combined:
        held, found = self.held_back, query.find()
        is_partial = held.is_too_close(query.tiles) or (query.is_filtered and bool(held.contests))
        allowed = filterfalse(self.house.bars, found.words)
        if isinstance(query, CombiningQuery):
            return self._combine(query, list(allowed), is_partial=is_partial)
        counting = filterfalse(held.__contains__, allowed) if is_partial else allowed
        counted = list(islice(counting, MOST_LISTED))
        return Solution(
            words=counted if is_partial else [word for word in counted if word not in held],
            counted=counted,
            common=self._common_among(counted, query),
            is_clipped=next(counting, None) is not None,
            is_partial=is_partial,
            is_cut_short=found.is_cut_short,
            fitting_clue=frozenset(found.fitting_clue),
        )

    def _combine(self, query: CombiningQuery, words: list[str], *, is_partial: bool) -> Combined:
        if any(map(self.house.contains_blocked, query.typed_words)):
            raise InputError(tr("I don't print that word here."))
        found = query.combine(words)
        used = {word for each in found.best for word in each}
        held = {word for word in used.difference(query.typed_words) if word in self.held_back}
        best = [each for each in found.best if held.isdisjoint(each) and not self.house.bars("".join(each))]
        return Combined(
            best=best,
            words=list({word for each in best for word in each}.difference(query.typed_words)),
            common=self._common_among(used, query),
            count=None if is_partial else found.count,
            word_count=None if is_partial else len(words),
            is_solvable=bool(found.count),
            is_cut_short=found.is_cut_short,
            may_hold_back=is_partial or bool(held),
        )

    def _common_among(self, words: Collection[str], query: Query) -> frozenset[str]:
        language = self.house.language
        others = () if query.is_of_game else words
        also = (word for word in others if wordlists.is_common_but_never_required(word, language))
        return frozenset([*wordlists.required_among(words, self.spelling, language), *also])


async def solver_for(
    services: Services, user_id: int, guild_id: int, tiles: Lettered | None, language: Language = ENGLISH
) -> Solver:
    """For a player who is acting in that server, or in none. Give the tiles as soon as they are known."""
    held = await spoilers.for_letters(services, user_id, guild_id, tiles)
    async with services.database.read() as connection:
        server = await servers.get(connection, guild_id)
        return Solver(
            held, await words.of_server(connection, guild_id, language), server.spelling if server else "us"
        )


@cache
def ranking(language: Language) -> Ranking:
    """Every valid honeycomb, which in English is to say without an S."""
    return score_all(wordlists.accepted(language))


class Best(NamedTuple):
    leaders: list[tuple[int, ScoredHoneycomb]]  # each with its place
    out_of: int
    language: Language


@cache
def best(language: Language, *, allow_s: bool) -> Best:
    """The honeycombs that score highest. Of the far longer ranking with S, only these are kept."""
    everything = score_all(wordlists.accepted(language), allow_s=True) if allow_s else ranking(language)
    leaders = [
        (everything.place_of(Honeycomb.parse(each.letters, each.center, language)) or 0, each)
        for each in everything.top(MOST_BEST)
    ]
    return Best(leaders, len(everything), language)
