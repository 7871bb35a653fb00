"""The real bot on the loopback server, ticked by hand, so that a fortnight takes no idle time."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from datetime import datetime

from bot.chat.app import create_bot
from bot.chat.client import Options, PangramBot
from bot.chat.errors import DISCORD_ERRORS
from bot.chat.gateway import internals
from bot.runtime.tasks import Runtime
from bot.service.services import Services
from bot.storage.database import Database
from tests.loopback import FakeDiscord, Interaction, Message, User, until


class _StrictRuntime(Runtime):
    """Can wait for its tasks, and stops the simulation if one has failed."""

    failure: BaseException | None = None

    def log_failure(self, doing: str, error: BaseException) -> None:
        self.failure = error

    async def settle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)
        if self.failure:
            raise self.failure


class SteppedBot:
    """Each method returns once the bot has nothing more to do."""

    def __init__(self, client: PangramBot, discord: FakeDiscord) -> None:
        self._client, self._discord = client, discord

    async def say(self, user: User, text: str) -> Message:
        message = self._discord.say(user, text)
        await self._client.wait_for("message", check=lambda heard: heard.id == message.id, timeout=30)
        await self._settle()
        return message

    async def guess(self, user: User, words: str) -> Interaction:
        command = self._discord.slash(user, "guess", words=words)
        await command.answer()
        await self._settle()
        return command

    async def tick_at(self, moment: datetime) -> None:
        """Move the clock on to the moment, unless that has passed, and tick."""
        self._discord.move_to(max(moment, self._discord.now()))
        await self._client.tick()
        await self._settle()

    async def _settle(self) -> None:
        await asyncio.sleep(0)  # for event handlers to start
        for runtime in (self._client.services.runtime, self._client.runtime):
            await runtime.settle()


@contextlib.asynccontextmanager
async def connected(discord: FakeDiscord, database: Database) -> AsyncIterator[SteppedBot]:
    """One at a time in a process, as discord.py's addresses are global."""
    internals.use_api(discord.api_url)
    internals.use_gateway(discord.gateway_url)
    services = Services(database, _StrictRuntime(discord.now, DISCORD_ERRORS))
    async with create_bot(services, Options(shard_count=1, requests_per_second=100_000)) as client:
        await client.login(discord.token)
        connecting = asyncio.create_task(client.connect())
        await until(lambda: client.shard_status.are_all_ready, 60)
        yield SteppedBot(client, discord)
    await connecting
