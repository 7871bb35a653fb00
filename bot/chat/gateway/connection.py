"""Gets the bot onto Discord and keeps it there."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

import discord

from bot.chat.client import Options, PangramBot
from bot.chat.gateway import internals, session_limit
from bot.errors import InputError
from bot.runtime.tasks import Runtime

log = logging.getLogger(__name__)

TOKEN_REFUSED = (
    "Discord refused the token. In the developer portal, open your application, go to Bot, "
    "press Reset Token, and put the new one in DISCORD_TOKEN."
)
# Close codes that no retry mends.
_FATAL = {
    4004: TOKEN_REFUSED,
    4010: "Discord refused the shard settings. Check PANGRAM_SHARD_IDS and PANGRAM_SHARD_COUNT.",
    4011: "The bot is in too many servers for its shards. Raise PANGRAM_SHARD_COUNT, or unset it.",
}
_LONGEST_RETRY_SECONDS = 300
_STEADY_SECONDS = 600
_TICK_OVERDUE = timedelta(seconds=60)


class Connection:
    """Makes a new client for each try, since a closed one cannot be started again."""

    def __init__(
        self, make_bot: Callable[[Options], PangramBot], options: Options, token: str, gateway_url: str | None
    ) -> None:
        self._make_bot, self._options, self._token, self._gateway_url = make_bot, options, token, gateway_url
        self.bot = make_bot(options)

    async def run(self) -> None:
        """Stay connected until cancelled, or until Discord refuses the token or the settings."""
        loop, pause = asyncio.get_running_loop(), 1
        while True:
            started = loop.time()
            await self._connect_once()
            await self._disconnect(0)
            pause = 1 if loop.time() - started > _STEADY_SECONDS else pause
            log.info("Connecting again in %d s", pause)
            await asyncio.sleep(pause)
            pause = min(pause * 2, _LONGEST_RETRY_SECONDS)
            self.bot = self._make_bot(self._options)

    @property
    def working_runtime(self) -> Runtime | None:
        """The client's runtime, while it is logged in and takes work."""
        return self.bot.runtime if self.bot.scheduler.last_tick and self.bot.runtime.takes_work else None

    def health(self) -> dict[str, bool]:
        """Whether Discord and the database work."""
        bot, last_tick = self.bot, self.bot.scheduler.last_tick
        # There are no ticks before logging in, which is not the database's fault.
        ticks = last_tick is None or bot.now() - last_tick < _TICK_OVERDUE
        database = ticks and not (bot.database.trouble or bot.runtime.storage.is_troubled(bot.now()))
        return {"discord": bot.shard_status.are_all_ready, "database": database}

    async def stop(self, seconds: float) -> None:
        """Take this long to store the guesses in hand and then to answer them, and disconnect."""
        deadline = time.monotonic() + seconds
        self.bot.runtime.stopping = True
        await self.bot.services.runtime.finish(seconds)
        await self._disconnect(deadline - time.monotonic())

    async def _disconnect(self, seconds: float) -> None:
        await self.bot.runtime.finish(seconds)
        await self.bot.close()

    async def _connect_once(self) -> None:
        bot = self.bot
        try:
            await bot.login(self._token)
            info = await session_limit.wait_for_turn(bot)
            bot.shard_count = bot.shard_count or info.recommended_shards
            internals.use_gateway(self._gateway_url or info.url)
            await bot.connect()
        except discord.LoginFailure:
            raise InputError(TOKEN_REFUSED) from None
        except discord.PrivilegedIntentsRequired:
            log.warning("The Message Content intent was withdrawn; going on without it until a restart")
            self._options = replace(self._options, message_content=False)  # the application's flag may lag
        except discord.ConnectionClosed as error:
            if error.code in _FATAL:
                raise InputError(_FATAL[error.code]) from None
            log.warning("Discord closed the connection with code %s", error.code)
        except Exception as error:
            bot.runtime.failed("Connecting to Discord", error)
