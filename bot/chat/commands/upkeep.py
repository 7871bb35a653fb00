"""Prunes old side rounds, and finishes erasures that were cut short, from the tick."""

import asyncio

from discord.ext import commands

from bot.chat.commands.feature import Feature
from bot.service import erasing
from bot.service.pruning import Pruning


class Upkeep(Feature):
    async def cog_load(self) -> None:
        self._pruning = Pruning(self.database)
        self._running: asyncio.Task[None] | None = None

    @commands.Cog.listener()
    async def on_tick(self) -> None:
        """Start on what is due. The process with the first shard does it for all."""
        is_idle = self._running is None or self._running.done()
        if is_idle and self.bot.runtime.takes_work and 0 in self.bot.shard_status.own.ids:
            self._running = self.bot.runtime.spawn(self._work(), "The upkeep of stored data")

    async def _work(self) -> None:
        await erasing.finish_all(self.database, self.now())
        await self._pruning.tick(self.now())
