"""Prunes old side rounds, and finishes erasures that were cut short, from the tick."""

from discord.ext import commands

from bot.chat.commands.feature import Feature
from bot.runtime.job import Job
from bot.service.rounds.pruning import Pruning
from bot.service.servers import erasing


class Upkeep(Feature):
    async def cog_load(self) -> None:
        self._pruning = Pruning(self.database)
        self._job = Job(self.bot.runtime, "The upkeep of stored data")

    @commands.Cog.listener()
    async def on_tick(self) -> None:
        if self.bot.runtime.takes_work:
            self._job.start_if_idle(self._work)

    async def _work(self) -> None:
        shards = self.bot.shard_status.own
        await erasing.finish_all(self.database, shards, self.now())
        if 0 in shards.ids:  # which prunes for all
            await self._pruning.tick(self.now())
