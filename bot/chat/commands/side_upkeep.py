"""Runs the upkeep of practices, replays and challenges from the tick."""

import asyncio

from discord.ext import commands

from bot.chat.commands.feature import Feature
from bot.service.side_upkeep import SideUpkeep


class SideRoundUpkeep(Feature):
    async def cog_load(self) -> None:
        self._upkeep = SideUpkeep(self.bot.services)
        self._running: asyncio.Task[None] | None = None

    @commands.Cog.listener()
    async def on_tick(self) -> None:
        if self.bot.runtime.takes_work and (self._running is None or self._running.done()):
            work = self._upkeep.tick(self.bot.shard_status.own)
            self._running = self.bot.runtime.spawn(work, "The upkeep of side rounds")
