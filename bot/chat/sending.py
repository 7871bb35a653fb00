"""Makes the requests that nothing keeps a record of: reactions, replies and announcements."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Collection
from datetime import datetime, timedelta

import discord
from cachetools import TTLCache

from bot.chat import permissions
from bot.chat.errors import DISCORD_ERRORS, is_refusal
from bot.chat.gateway.rate_limit import Urgency, urgency
from bot.runtime.tasks import Runtime

NO_ACCESS = {10003, 50001, 50013}
MESSAGE_GONE = 10008
_RETRY_SECONDS = (0.5, 2, None)
_MUTED_FOR = timedelta(minutes=1)

Send = Callable[[], Awaitable[object]]


class Sender:
    def __init__(self, client: discord.Client, runtime: Runtime) -> None:
        self._client, self._runtime = client, runtime
        self._muted = TTLCache[int, bool, datetime](math.inf, _MUTED_FOR, runtime.clock)  # by channel id

    def may(self, guild_id: int, channel_id: int, needs: Collection[str]) -> bool:
        """Whether the bot has these permissions in the channel, and was not refused there just now."""
        guild = self._client.get_guild(guild_id)
        return channel_id not in self._muted and not permissions.obstacle(guild, channel_id, needs)

    async def deliver(self, channel_id: int, send: Send) -> None:
        """Send, with retries. Those are safe, as a reaction is added once, and messages carry a nonce."""
        urgency.set(Urgency.PLAYER)
        for pause in _RETRY_SECONDS:
            if channel_id in self._muted:
                return
            try:
                await send()
            except DISCORD_ERRORS as error:
                if pause and not is_refusal(error):
                    await asyncio.sleep(pause)
                    continue
                if (code := getattr(error, "code", None)) != MESSAGE_GONE:
                    self._runtime.log_failure(f"Feedback in channel {channel_id}", error)
                if code in NO_ACCESS:
                    self._muted[channel_id] = True
            return
