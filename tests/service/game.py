"""Plays through the use cases, on a clock of its own and with no Discord."""

import itertools
from datetime import UTC, datetime, timedelta

from bot.service import leaderboard, outbox, play, settings, views

MONDAY = datetime(2027, 2, 1, tzinfo=UTC)
ADA, BEA, CY = 101, 102, 103
_ids = itertools.count(1 << 60)


class Game:
    def __init__(self, database, guild_id=1 << 61, now=MONDAY):
        self.database, self.guild_id, self.now = database, guild_id, now
        self.posted = []
        self.channel_works = True

    async def set(self, set_up=False, **changes):
        await settings.change(
            self.database, self.guild_id, changes, self.now, source_id=next(_ids), set_up=set_up
        )
        await self.wait()

    async def wait(self, **duration):
        """Let time pass, and post what is then due."""
        self.now += timedelta(**duration)
        (parcels,) = await outbox.claim(self.database, [self.guild_id], self.now)
        if parcels:
            if self.channel_works:
                self.posted += parcels
                attempts = [outbox.Attempt(parcel, next(_ids)) for parcel in parcels]
            else:
                attempts = [outbox.Attempt(parcel, problem="Forbidden", refused=True) for parcel in parcels]
            await outbox.settle(self.database, self.guild_id, attempts, self.now)

    def days_posted(self, kind="board"):
        return [parcel.view.round.day.day for parcel in self.posted if parcel.post.kind == kind]

    def submission(self, user_id, words, sent_at=None):
        name = f"player {user_id}"
        return play.Submission(
            self.guild_id, user_id, name, words.split(), next(_ids), sent_at or self.now, 5
        )

    async def guess(self, user_id, words, sent_at=None):
        (outcome,) = await play.record(self.database, [self.submission(user_id, words, sent_at)])
        return outcome

    async def live(self, user_id=0):
        return await views.live(self.database, self.guild_id, user_id, self.now)

    async def leaders(self, period="all", measure="points"):
        board = await leaderboard.page(self.database, self.guild_id, 0, period, measure, 0, self.now)
        return [(entry.place, entry.user_id, entry.value) for entry in board.entries]

    async def stats(self, user_id):
        return await leaderboard.stats(self.database, self.guild_id, user_id, user_id, self.now)
