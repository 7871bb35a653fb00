"""Plays days through the real services and database, with no Discord, which is many times quicker."""

import itertools
from collections.abc import Iterable
from datetime import timedelta

from bot.game.rounds import Round
from bot.service.play.guess import Guess
from bot.service.play.scoring import Outcome
from scripts.simulate.keyboard import type_out
from scripts.simulate.players import Player, Visit, visits
from scripts.simulate.venue import MONDAY, Venue
from tests.service.game import Game

_source_ids = itertools.count(1)


class FastForward:
    def __init__(self, venue: Venue) -> None:
        self.game, self._venue = Game(venue.database, venue.guild_id, MONDAY), venue

    async def open_day(self, day: int) -> Round:
        """Close the daily before, and open this one. Days count from 0."""
        self.game.now = MONDAY + timedelta(day)
        await self.game.wait()
        return (await self.game.live()).round

    async def play_days(self, count: int) -> None:
        for day in range(count):
            daily = await self.open_day(day)
            await self.play(daily, self.visits_to(daily))

    def visits_to(self, daily: Round) -> list[Visit]:
        return visits(self._venue.seed, self._venue.players, daily.number - 1, daily.puzzle)

    async def play(self, daily: Round, some: Iterable[Visit]) -> list[Outcome]:
        """Each visit is one guess, with the words and typos that it would have on the real bot."""
        guesses = []
        for visit in some:
            typed = type_out(self._venue.seed, visit, daily.number - 1, is_private=visit.player.likes_buttons)
            guesses.append(self.guess(daily, visit.player, typed.words, visit.hour))
        return await self.game.submit(guesses)

    def guess(self, daily: Round, player: Player, words: list[str], hour: float) -> Guess:
        user_id, sent_at = self._venue.users[player].id, daily.opens_at + timedelta(hours=hour)
        return Guess(daily.id, daily.guild_id, user_id, player.name, words, next(_source_ids), sent_at)
