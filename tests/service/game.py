"""Plays through the use cases, on a clock of its own and with no Discord."""

import asyncio
import itertools
from datetime import UTC, datetime, timedelta

import pytest

from bot.runtime.tasks import Runtime
from bot.service import lookup
from bot.service.play import views
from bot.service.play.guess import Guess
from bot.service.play.guesses import MOST_QUEUED
from bot.service.posting import outbox
from bot.service.scores import leaderboard, stats
from bot.service.scores.leaderboard import Query
from bot.service.servers import settings
from bot.service.services import Services
from bot.storage import rounds as stored_rounds
from tests.settings import as_tested

MONDAY = datetime(2027, 2, 1, tzinfo=UTC)
ADA, BEA, CY = 101, 102, 103
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
_ids = itertools.count(1 << 60)


class Game:
    def __init__(self, database, guild_id=1 << 61, now=MONDAY):
        self.database, self.guild_id, self.now = database, guild_id, now
        self.services = Services(database, Runtime(lambda: self.now))
        self.posted = []
        self.channel_works = True

    async def set(self, set_up=False, **changes):
        changes = as_tested(changes) if set_up else changes
        await settings.change(
            self.database, self.guild_id, changes, self.now, source_id=next(_ids), set_up=set_up
        )
        await self.wait()

    async def wait(self, **duration):
        """Let time pass, and post what is then due."""
        self.now += timedelta(**duration)
        (claimed,) = await outbox.claim(self.database, [self.guild_id], self.now)
        if claimed:
            if self.channel_works:
                self.posted += claimed
                attempts = [outbox.Attempt(pending, next(_ids)) for pending in claimed]
            else:
                attempts = [outbox.Attempt(pending, problem="Forbidden", refused=True) for pending in claimed]
            await outbox.settle(self.database, self.guild_id, attempts, self.now)

    def days_posted(self, kind="board"):
        return [pending.view.round.day.day for pending in self.posted if pending.post.kind == kind]

    async def typed(self, user_id, words, sent_at=None):
        """A guess at the daily that was open when it was sent, or else at the latest."""
        sent_at = sent_at or self.now
        async with self.database.read() as connection:
            known = await stored_rounds.closing_after(
                connection, [self.guild_id], sent_at - timedelta(days=9)
            )
        round_ = next((each for each in known if each.is_open(sent_at)), known[0])
        name = f"player {user_id}"
        return Guess(round_.id, self.guild_id, user_id, name, words.split(), next(_ids), sent_at, 5)

    async def guess(self, user_id, words, sent_at=None):
        return await self.services.guesses.submit(await self.typed(user_id, words, sent_at))

    async def submit(self, guesses):
        """Send the guesses together, as many at a time as a round's queue holds."""
        outcomes = []
        for first in range(0, len(guesses), MOST_QUEUED):
            outcomes += await asyncio.gather(
                *map(self.services.guesses.submit, guesses[first : first + MOST_QUEUED])
            )
        return outcomes

    async def past(self, user_id, typed_date=None):
        round_ = await lookup.past_daily(self.database, self.guild_id, typed_date, self.now)
        return await views.of_player(self.services, round_.id, user_id, self.guild_id)

    async def live(self, user_id=0):
        round_ = await lookup.daily(self.database, self.guild_id, self.now)
        return await views.of_player(self.services, round_.id, user_id, self.guild_id)

    async def table(self, *query, user_id=0, **more):
        return await leaderboard.page(self.database, self.guild_id, user_id, Query(*query, **more), self.now)

    async def leaders(self, period="all", measure="points"):
        board = await self.table(period, measure)
        return [(entry.place, entry.user_id, entry.value) for entry in board.entries]

    async def stats(self, user_id):
        return await stats.of_player(self.database, self.guild_id, user_id, user_id, self.now)
