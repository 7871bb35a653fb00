"""Removes the messages that show an answer, once they are due, with one request for many.

It removes unseen only what this process has *cleared*: plain guesses, the bot's own replies, and remarks
whose copies are posted. Any other message, as after a restart or an edit, it reads again first.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import partial
from http import HTTPStatus

import discord
from cachetools import TTLCache

from bot.chat import permissions
from bot.chat.errors import DISCORD_ERRORS, is_refusal
from bot.chat.gateway.rate_limit import Urgency, urgency
from bot.chat.guesses import copying
from bot.chat.part import Part, Shared
from bot.chat.sending import MESSAGE_GONE
from bot.game.sorting import Sort
from bot.game.verdicts import HouseWords
from bot.runtime.backoff import Backoff
from bot.runtime.batcher import Batcher
from bot.runtime.job import Job
from bot.service.play.guess import Guess
from bot.service.play.hiding import enqueue_if_answer, may_go
from bot.storage import removals
from bot.storage.removals import Removal

_MOST_IN_BULK = 100
_MOST_UNJUDGED = 10_000
_VERDICT_SHOWS_FOR = timedelta(seconds=3)  # at least, though the guess was judged late
_LOOKS_APART = timedelta(minutes=1)  # while nothing is known to be owed
_REMEMBERED_FOR = timedelta(minutes=10)  # that a message is cleared, or was edited
_REFUSAL_LASTS = timedelta(minutes=10)  # refused requests count toward a ban


class Remover(Part):
    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._next_look: datetime | None = None  # None is at the next tick
        self._looking = Job(self._runtime, "Looking for messages to remove")
        self._storing = Job(self._runtime, "Noting messages to remove")
        self._replies: list[Removal] = []  # not yet stored, like the next
        self._unjudged: list[Guess] = []
        self._copying: set[int] = set()  # message ids, like the keys of the next two
        self._cleared_from = TTLCache[int, datetime, datetime](math.inf, _REMEMBERED_FOR, self._runtime.clock)
        self._edited = TTLCache[int, bool, datetime](math.inf, _REMEMBERED_FOR, self._runtime.clock)
        # By channel id.
        self._refused = TTLCache[int, bool, datetime](math.inf, _REFUSAL_LASTS, self._runtime.clock)
        self._busy: set[int] = set()  # channel ids
        self._backoffs: defaultdict[int, Backoff] = defaultdict(Backoff)
        self._done: Batcher[int, None] = Batcher(self._runtime, self._forget, 1000)

    def is_able(self, guess: Guess, house: HouseWords) -> bool:
        """Whether the bot can remove the message that holds the guess, and lose nothing by it."""
        return may_go(guess, house) and self._has_permissions(guess)

    def _has_permissions(self, guess: Guess) -> bool:
        if not self.may_remove_in(guess.guild_id, guess.channel_id or 0):
            return False
        return guess.sort is Sort.GUESSES or copying.can_copy(self._client, guess)

    def is_refused_in(self, channel_id: int) -> bool:
        """Whether Discord lately forbade a removal there, though the bot had the permission."""
        return channel_id in self._refused

    def may_remove_in(self, guild_id: int, channel_id: int) -> bool:
        guild = self._client.get_guild(guild_id)
        return not self.is_refused_in(channel_id) and permissions.can_remove_messages(guild, channel_id)

    def expect(self, guess: Guess) -> None:
        """Note that plain guesses have just been judged, and their removal stored with them."""
        self._note_cleared(guess.source_id, _VERDICT_SHOWS_FOR)
        self._next_look = None

    def replace(self, guess: Guess, verdict: str, if_refused: Callable[[], None]) -> None:
        """Post the copy of a remark whose removal has just been stored, and only then let that happen."""

        async def copy() -> None:
            try:
                if await copying.post_copy(self._client, guess, verdict):
                    self._note_cleared(guess.source_id, timedelta())
                else:
                    if_refused()
                    await self._done.submit([guess.source_id])
            finally:  # a copy that fails is tried again when the message is read
                self._copying.discard(guess.source_id)
                self._next_look = None

        self._copying.add(guess.source_id)
        self._runtime.spawn(copy(), f"Copying a remark in channel {guess.channel_id}")

    def saw_edit(self, message_id: int) -> None:
        self._edited[message_id] = True
        self._cleared_from.pop(message_id, None)

    def _note_cleared(self, message_id: int, after: timedelta) -> None:
        if message_id not in self._edited:
            self._cleared_from[message_id] = self._runtime.clock() + after

    def remove_unjudged(self, guess: Guess) -> None:
        """Remove a typed guess that will never be judged, if it shows an answer."""
        if self._has_permissions(guess) and len(self._unjudged) < _MOST_UNJUDGED:
            self._unjudged.append(guess)
            self._start_storing()

    def remove_reply(self, to: Guess, reply_id: int, after: timedelta) -> None:
        self._cleared_from[reply_id] = due_at = self._runtime.clock() + after
        self._replies.append(Removal(reply_id, to.guild_id, to.channel_id or 0, due_at))
        self._start_storing()

    def tick(self) -> None:
        now = self._runtime.clock()
        for channel_id in [id_ for id_, backoff in self._backoffs.items() if not backoff.is_troubled(now)]:
            del self._backoffs[channel_id]
        self._start_storing()
        if (self._next_look or now) <= now:
            self._looking.start_if_idle(partial(self._look, now))

    def _start_storing(self) -> None:
        if self._replies or self._unjudged:
            self._storing.start_if_idle(self._store)

    async def _store(self) -> None:
        """Store what is owed. If that fails it stays in memory, for the next tick."""
        while self._replies or self._unjudged:
            if replies := self._replies[:]:
                await self._database.commit(removals.enqueue, replies)
                del self._replies[: len(replies)]
            if unjudged := self._unjudged[:_MOST_IN_BULK]:
                await enqueue_if_answer(self._database, unjudged)
                del self._unjudged[: len(unjudged)]
            self._next_look = None

    async def _look(self, now: datetime) -> None:
        """Start on each channel that has removals due."""
        busy, owed = set(self._busy), None  # what those channels owe may be gone before it is read
        self._next_look = now + _LOOKS_APART
        try:
            owed = await self._database.ask(removals.earliest, self._shards.own)
        finally:
            if owed != []:
                self._next_look = None
        due: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for each in owed:
            due_at = max(each.due_at, self._cleared_from.get(each.message_id, now))
            if due_at <= now and each.message_id not in self._copying:
                due[each.guild_id, each.channel_id].append(each.message_id)
        for (guild_id, channel_id), ids in due.items():
            is_resting = channel_id in self._backoffs and self._backoffs[channel_id].is_resting(now)
            if channel_id not in busy and not is_resting and self._shards.reaches(guild_id):
                self._busy.add(channel_id)
                self._runtime.spawn(self._clear(guild_id, channel_id, ids), f"Clearing channel {channel_id}")

    async def _clear(self, guild_id: int, channel_id: int, message_ids: list[int]) -> None:
        """Remove the messages, or give up on those that the bot may not remove."""
        urgency.set(Urgency.PLAYER)
        guild = self._client.get_guild(guild_id)
        channel = guild and guild.get_channel_or_thread(channel_id)
        cleared = [id_ for id_ in message_ids if id_ in self._cleared_from]
        try:
            if not isinstance(channel, discord.TextChannel | discord.Thread):
                await self._done.submit(message_ids)
                return
            await self._remove_all(channel, cleared)
            if unread := set(message_ids).difference(cleared):  # a page now, and any more at the next tick
                going, staying = list[int](), list(unread)
                if self.may_remove_in(guild_id, channel_id):
                    going, staying = await copying.review(self._client, self._live_rounds, channel, unread)
                await self._remove_all(channel, going)
                await self._done.submit(staying)
        except DISCORD_ERRORS as error:
            self._runtime.log_failure(f"Removing answers from channel {channel_id}", error)
            self._backoffs[channel_id].fail(self._runtime.clock())
        finally:
            self._busy.remove(channel_id)

    async def _remove_all(
        self, channel: discord.TextChannel | discord.Thread, message_ids: list[int]
    ) -> None:
        for some in discord.utils.as_chunks(message_ids, _MOST_IN_BULK):
            if self.may_remove_in(channel.guild.id, channel.id):
                await self._remove(channel, some)
            await self._done.submit(some)

    async def _remove(self, channel: discord.TextChannel | discord.Thread, message_ids: list[int]) -> None:
        try:
            await channel.delete_messages([discord.Object(id_) for id_ in message_ids])
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            if error.status == HTTPStatus.FORBIDDEN:
                self._refused[channel.id] = True
            if (
                len(message_ids) > 1 and error.status == HTTPStatus.BAD_REQUEST
            ):  # as when one is over two weeks old
                for id_ in message_ids:
                    if not self.is_refused_in(channel.id):
                        await self._remove(channel, [id_])
            elif error.code != MESSAGE_GONE:
                self._runtime.log_failure(f"Removing answers from channel {channel.id}", error)

    async def _forget(self, message_ids: Sequence[int]) -> list[None]:
        await self._database.commit(removals.delete, message_ids)
        for id_ in message_ids:
            self._cleared_from.pop(id_, None)
        return [None] * len(message_ids)
