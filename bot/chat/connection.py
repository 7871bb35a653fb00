"""Gets the bot onto Discord and keeps it there."""

import asyncio
import logging
from collections.abc import Callable

import discord
import yarl
from apscheduler.schedulers.asyncio import AsyncIOScheduler
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.chat import identifies
from bot.chat.client import PangramBot
from bot.errors import InputError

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


def point_at(api_url: str) -> None:
    Route.BASE = api_url


class Connection:
    """Makes a new client for each try, since a closed one cannot be started again."""

    def __init__(
        self, make_bot: Callable[[], PangramBot], token: str, gateway_url: str | None, tick_seconds: float
    ) -> None:
        self._make_bot, self._token, self._gateway_url = make_bot, token, gateway_url
        self._tick_seconds = tick_seconds
        self.bot = make_bot()

    async def run(self) -> None:
        """Until cancelled, or until Discord refuses the token or the settings."""
        scheduler = AsyncIOScheduler(timezone="UTC")
        scheduler.add_job(
            self._tick, "interval", seconds=self._tick_seconds, coalesce=True, misfire_grace_time=None
        )
        scheduler.start()
        loop, pause = asyncio.get_running_loop(), 1
        try:
            while True:
                started = loop.time()
                await self._connect_once()
                await self.close(0)
                pause = 1 if loop.time() - started > _STEADY_SECONDS else pause
                log.info("Connecting again in %d s", pause)
                await asyncio.sleep(pause)
                pause = min(pause * 2, _LONGEST_RETRY_SECONDS)
                self.bot = self._make_bot()
        finally:
            scheduler.shutdown(wait=False)

    async def close(self, seconds: float) -> None:
        await self.bot.runtime.finish(seconds)
        await self.bot.close()

    async def _tick(self) -> None:
        bot = self.bot
        if bot.last_tick and bot.runtime.takes_work and not bot.is_ticking:
            bot.runtime.spawn(bot.tick(), "The tick")

    async def _connect_once(self) -> None:
        bot = self.bot
        try:
            await bot.login(self._token)
            recommended, url = await identifies.wait_for_turn(bot)
            # With the count set, discord.py uses this address and not the one Discord gave it.
            bot.shard_count = bot.shard_count or recommended
            DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(self._gateway_url or url)
            await bot.connect()
        except discord.LoginFailure:
            raise InputError(TOKEN_REFUSED) from None
        except discord.PrivilegedIntentsRequired:
            log.warning("The Message Content intent was withdrawn; going on without it")
        except discord.ConnectionClosed as error:
            if error.code in _FATAL:
                raise InputError(_FATAL[error.code]) from None
            log.warning("Discord closed the connection with code %s", error.code)
        except Exception as error:
            bot.runtime.failed("Connecting to Discord", error)
