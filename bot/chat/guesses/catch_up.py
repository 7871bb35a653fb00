"""Reads a channel's history for guesses that the bot did not hear: the guess service's backlog."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from functools import partial

import discord

from bot.chat import permissions
from bot.chat.errors import is_refusal
from bot.chat.gateway.rate_limit import Urgency, urgency
from bot.chat.guesses.live_rounds import LiveRounds
from bot.chat.guesses.reading import guess_in
from bot.runtime.tasks import Runtime
from bot.service import channel_marks
from bot.service.guesses import Backlog, BacklogPage
from bot.service.services import Services
from bot.storage.boards import LiveRound

_PAGE = 100
_WORKERS = 4


class CatchUp:
    def __init__(
        self, client: discord.Client, runtime: Runtime, services: Services, live_rounds: LiveRounds
    ) -> None:
        self._client, self._runtime, self._live_rounds = client, runtime, live_rounds
        self._database, self._guesses = services.database, services.guesses
        self._workers: list[asyncio.Task[None]] = []

    def backlog(self, live: LiveRound) -> Backlog:
        return partial(self._read, live)

    def fall_behind(self, live_rounds: Iterable[LiveRound]) -> None:
        """Note that these rounds' channels may hold guesses that the bot has not heard."""
        for live in live_rounds:
            if live.traits.takes_typed:
                self._guesses.fall_behind(live.round_id, self.backlog(live))

    def is_behind(self, guild_id: int) -> bool:
        return any(self._guesses.is_behind(live.round_id) for live in self._live_rounds.of(guild_id))

    async def wait_for(self, guild_id: int) -> bool:
        """Work on the server's guesses for a while, and tell whether all that were sent are stored."""
        return all([await self._guesses.catch_up(live.round_id) for live in self._live_rounds.of(guild_id)])

    def tick(self, reaches: Callable[[int], bool]) -> None:
        """Work off, a few at a time, the rounds that no player is waiting on."""
        if (unfinished := set(self._guesses.unfinished)) and all(task.done() for task in self._workers):
            mine = [
                live for live in self._live_rounds if live.round_id in unfinished and reaches(live.guild_id)
            ]
            waiting = iter(mine)
            self._workers = [self._runtime.spawn(self._work(waiting), "Catching up") for _ in range(_WORKERS)]

    async def _work(self, waiting: Iterator[LiveRound]) -> None:
        urgency.set(Urgency.UPKEEP)
        for live in waiting:
            if self._runtime.takes_work:
                await self._guesses.catch_up(live.round_id)

    async def _read(self, live: LiveRound) -> AsyncIterator[BacklogPage]:
        if not self._may_have_unread(live):
            return
        channel = self._client.get_partial_messageable(live.channel_id, guild_id=live.guild_id)
        start = max(
            await channel_marks.read_through(self._database, live.round_id),
            discord.utils.time_snowflake(live.opens_at) - 1,
        )
        position, end = start, discord.utils.time_snowflake(live.closes_at)
        while position < end:
            try:
                page = [
                    message async for message in channel.history(limit=_PAGE, after=discord.Object(position))
                ]
            except discord.HTTPException as error:
                if is_refusal(error):
                    break
                raise
            if page:
                position = page[-1].id
                guesses = [guess for message in page if (guess := guess_in(message, live))]
                yield BacklogPage(guesses, page[-1].created_at)
            if len(page) < _PAGE:
                break
        if position > start:
            await channel_marks.mark_read(self._database, live.round_id, position)

    def _may_have_unread(self, live: LiveRound) -> bool:
        guild = self._client.get_guild(live.guild_id)
        if permissions.obstacle(guild, live.channel_id, {"view_channel", "read_message_history"}):
            return False
        newest = getattr(guild and guild.get_channel(live.channel_id), "last_message_id", None)
        return newest is None or newest > live.read_through
