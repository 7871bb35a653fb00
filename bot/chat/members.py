"""Asks Discord who is in a server and sees a channel. No event tells the bot that a member has left."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import partial

import discord
from cachetools import LRUCache

from bot.chat.errors import DISCORD_ERRORS, is_refusal
from bot.chat.gateway import internals
from bot.runtime.tasks import Runtime
from bot.service.members import Members, MembersUnknown

_RENEWED_AFTER = timedelta(minutes=3)  # in the background, so that a player who is at it never waits
_TRUSTED_FOR = timedelta(minutes=8)
_NO_TRUSTED_FOR = timedelta(minutes=1)  # for one who joins, or is let in
_REMEMBERED = 20_000
_PATIENCE_SECONDS = 5

_Question = tuple[int, ...]


class DiscordMembers(Members):
    """It asks over REST, so any process can answer for any shard's server."""

    def __init__(self, client: discord.Client, runtime: Runtime) -> None:
        self._client, self._runtime = client, runtime
        self._answers = LRUCache[_Question, tuple[bool, datetime]](_REMEMBERED)
        self._asking: dict[_Question, asyncio.Task[None]] = {}

    async def is_member(self, guild_id: int, user_id: int) -> bool:
        return await self._answer((guild_id, user_id), partial(self._look_up, guild_id, user_id))

    async def sees(self, guild_id: int, channel_id: int, user_id: int, *, afresh: bool = False) -> bool:
        question = guild_id, channel_id, user_id
        if afresh:
            self._answers.pop(question, None)
        return await self._answer(question, partial(self._may_view, *question))

    async def _answer(self, question: _Question, ask: Callable[[], Awaitable[bool]]) -> bool:
        can_ask = self._client.user is not None and not self._client.is_closed()
        if can_ask and self._known(question, _RENEWED_AFTER) is None and question not in self._asking:
            self._asking[question] = self._runtime.spawn(self._learn(question, ask), "Looking up a member")
        if self._known(question, _TRUSTED_FOR) is None and question in self._asking:
            await asyncio.wait([self._asking[question]], timeout=_PATIENCE_SECONDS)
        if (answer := self._known(question, _TRUSTED_FOR)) is None:
            raise MembersUnknown
        return answer

    def _known(self, question: _Question, longest: timedelta) -> bool | None:
        if (known := self._answers.get(question)) is None:
            return None
        answer, learned_at = known
        return (
            answer if self._runtime.clock() - learned_at < (longest if answer else _NO_TRUSTED_FOR) else None
        )

    async def _learn(self, question: _Question, ask: Callable[[], Awaitable[bool]]) -> None:
        try:
            self._answers[question] = await ask(), self._runtime.clock()
        except DISCORD_ERRORS as error:
            if not is_refusal(error):
                raise
            self._answers[question] = False, self._runtime.clock()  # the member, or the bot, is gone
        finally:
            del self._asking[question]

    async def _look_up(self, guild_id: int, user_id: int) -> bool:
        await internals.look_up_member(self._client, guild_id, user_id)
        return True

    async def _may_view(self, guild_id: int, channel_id: int, user_id: int) -> bool:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            guild = await self._client.fetch_guild(guild_id, with_counts=False)
        channel = guild.get_channel(channel_id) or await guild.fetch_channel(channel_id)
        return channel.permissions_for(await guild.fetch_member(user_id)).view_channel
