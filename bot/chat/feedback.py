"""Tells a channel what came of its guesses: reactions, replies and announcements."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import discord

from bot.chat import permissions
from bot.chat.pacing import Urgency, urgency
from bot.chat.runtime import DISCORD_ERRORS, Runtime, is_refusal, log_failure
from bot.chat.views import verdicts
from bot.chat.views.message import Message
from bot.service.play import Outcome, Submission

# Discord takes about four reactions a second in a channel. Past these backlogs, feedback is dropped.
MOST_MISSES_WAITING = 30
MOST_WAITING = 1000
_RETRY_SECONDS = (0.5, 2, None)
_MUTED_FOR = timedelta(minutes=1)
_NO_ACCESS = {10003, 50001, 50013}

_Send = Callable[[], Awaitable[object]]


@dataclass
class _News:
    guild_id: int
    quiet_until: datetime
    lines: dict[int, str] = field(default_factory=dict)  # by the guess that made each


class Feedback:
    def __init__(self, client: discord.Client, runtime: Runtime) -> None:
        self._client, self._runtime = client, runtime
        self._backlogs: dict[int, deque[_Send]] = {}
        self._muted_until: dict[int, datetime] = {}
        self._news: dict[int, _News] = {}

    def give(self, submission: Submission, outcome: Outcome) -> None:
        scored = any(judgment.points for judgment in outcome.judgments)
        if submission.channel_id and len(outcome.judgments) == 1:
            self.react(submission, verdicts.emoji(outcome.judgments[0], outcome.round.puzzle), scored=scored)
        elif submission.channel_id:
            self.reply(submission, Message(verdicts.summary(submission, outcome)), scored=scored)
        if line := verdicts.news(submission.name, outcome):
            channel_id = outcome.round.channel_id
            news = self._news.setdefault(channel_id, _News(submission.guild_id, self._runtime.clock()))
            news.lines[submission.source_id] = line
            self._announce(channel_id)

    def react(self, to: Submission, emoji: str, *, scored: bool = False) -> None:
        message = self._message(to)
        self._queue(
            to.guild_id, message.channel.id, permissions.TO_REACT, scored, lambda: message.add_reaction(emoji)
        )

    def reply(self, to: Submission, reply: Message, *, scored: bool = False) -> None:
        message = self._message(to)
        reference = message.to_reference(fail_if_not_exists=False)

        def send() -> Awaitable[object]:
            return message.channel.send(**reply.to_send(), reference=reference, nonce=f"r{to.source_id}")

        self._queue(to.guild_id, message.channel.id, permissions.TO_REPLY, scored, send)

    def tick(self) -> None:
        now = self._runtime.clock()
        self._muted_until = {channel: until for channel, until in self._muted_until.items() if until > now}
        for channel_id in list(self._news):
            self._announce(channel_id)

    def _announce(self, channel_id: int) -> None:
        """At once after a quiet spell; otherwise the tick sends what has gathered as one message."""
        news, now = self._news[channel_id], self._runtime.clock()
        if now < news.quiet_until:
            return
        if not news.lines:
            del self._news[channel_id]
            return
        text, nonce = verdicts.bulletin(list(news.lines.values())), f"n{next(iter(news.lines))}"
        channel = self._client.get_partial_messageable(channel_id)
        self._queue(
            news.guild_id, channel_id, permissions.TO_REPLY, True, lambda: channel.send(text, nonce=nonce)
        )
        self._news[channel_id] = _News(
            news.guild_id, now + 3 * timedelta(seconds=self._runtime.quiet_seconds)
        )

    def _message(self, submission: Submission) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(
            submission.channel_id or 0, guild_id=submission.guild_id
        )
        return channel.get_partial_message(submission.source_id)

    def _queue(
        self, guild_id: int, channel_id: int, needs: Collection[str], matters: bool, send: _Send
    ) -> None:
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
        """Trying again is safe: a reaction is added once, and messages carry a nonce."""
        for pause in _RETRY_SECONDS:
            try:
                await send()
            except DISCORD_ERRORS as error:
                if pause and not is_refusal(error):
                    await asyncio.sleep(pause)
                    continue
                log_failure(f"Feedback in channel {channel_id}", error)
                if getattr(error, "code", None) in _NO_ACCESS:
                    self._muted_until[channel_id] = self._runtime.clock() + _MUTED_FOR
            return
