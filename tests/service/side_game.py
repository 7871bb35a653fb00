"""Plays practices, replays and challenges through the use cases."""

import itertools

import sqlalchemy as sa

from bot.service.play import views
from bot.service.play.guess import Guess
from bot.service.rounds import challenges, practice, pruning, timer
from bot.service.scores import stats
from bot.storage import rounds
from bot.storage.servers import Shards
from tests.service.game import ADA, Game

_ids = itertools.count(1)


class SideGame(Game):
    async def pass_time(self, **duration):
        await self.wait(**duration)
        await timer.tick(self.database, Shards(), self.now)
        await pruning.prune(self.database, self.now)

    async def practice(self, letters, user_id=ADA, in_server=True):
        return await practice.with_letters(self.services, user_id, self.guild_id * in_server, letters)

    async def challenge(self, tiles, user_id=ADA):
        round_ = await challenges.post(self.database, self.guild_id, user_id, "Setter", tiles, self.now)
        await self.pass_time()
        return round_

    async def play(self, round_, words, user_id=ADA):
        words = words.split() if isinstance(words, str) else list(words)
        guess = Guess(round_.id, round_.guild_id, user_id, "Player", words, next(_ids), self.now)
        return await self.services.guesses.submit(guess)

    async def stored(self, round_):
        async with self.database.read() as connection:
            return await rounds.get(connection, round_.id)

    async def view(self, round_, user_id=ADA):
        return await views.of_player(self.services, round_.id, user_id, round_.guild_id)

    async def count(self, table, *conditions):
        async with self.database.read() as connection:
            return await connection.scalar(sa.select(sa.func.count()).select_from(table).where(*conditions))

    async def totals(self, user_id=ADA):
        return await stats.solo_totals(self.database, user_id)
