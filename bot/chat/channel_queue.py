"""Sends reactions, replies and announcements one at a time in each channel, and drops them in a flood."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Collection
from datetime import datetime, timedelta

import discord

from bot.chat import permissions
from bot.chat.errors import DISCORD_ERRORS, is_refusal
from bot.chat.gateway.rate_limit import Urgency, urgency
from bot.runtime.tasks import Runtime

# Discord takes about four reactions a second in a channel. Past these backlogs, feedback is dropped.
MOST_MISSES_WAITING = 30
MOST_WAITING = 1000
_RETRY_SECONDS = (0.5, 2, None)
_MUTED_FOR = timedelta(minutes=1)
_NO_ACCESS = {10003, 50001, 50013}

_Send = Callable[[], Awaitable[object]]


class ChannelQueues:
    def __init__(self, client: discord.Client, runtime: Runtime) -> None:
        self._client, self._runtime = client, runtime
        self._backlogs: dict[int, deque[_Send]] = {}
        self._muted_until: dict[int, datetime] = {}

    def tick(self) -> None:
        now = self._runtime.clock()
        self._muted_until = {channel: until for channel, until in self._muted_until.items() if until > now}

    def add(self, guild_id: int, channel_id: int, needs: Collection[str], matters: bool, send: _Send) -> None:
        """Queue a request, if the bot has the permissions it needs. One that matters is dropped last."""
        if channel_id in self._muted_until or permissions.obstacle(
            self._client.get_guild(guild_id), channel_id, needs
        ):
            return
        if channel_id not in self._backlogs:
            self._backlogs[channel_id] = deque()
            self._runtime.spawn(self._drain(channel_id), f"Feedback in channel {channel_id}")
        if len(self._backlogs[channel_id]) < (MOST_WAITING if matters else MOST_MISSES_WAITING):
            self._backlogs[channel_id].append(send)
        else:
            self._runtime.metrics.shed.labels("feedback").inc()

    async def _drain(self, channel_id: int) -> None:
        urgency.set(Urgency.PLAYER)
        backlog = self._backlogs[channel_id]
        try:
            while backlog and channel_id not in self._muted_until:
                await self._deliver(channel_id, backlog.popleft())
        finally:
            del self._backlogs[channel_id]

    async def _deliver(self, channel_id: int, send: _Send) -> None:
        """Send, with retries. Those are safe, as a reaction is added once, and messages carry a nonce."""
        for pause in _RETRY_SECONDS:
            try:
                await send()
            except DISCORD_ERRORS as error:
                if pause and not is_refusal(error):
                    await asyncio.sleep(pause)
                    continue
                self._runtime.log_failure(f"Feedback in channel {channel_id}", error)
                if getattr(error, "code", None) in _NO_ACCESS:
                    self._muted_until[channel_id] = self._runtime.clock() + _MUTED_FOR
            return
