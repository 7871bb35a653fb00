"""Tells a channel of ranks and pangrams, gathered into few messages."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

import discord

from bot.chat import permissions
from bot.chat.channel_queue import ChannelQueues
from bot.chat.guesses.live_rounds import LiveRounds
from bot.chat.messages import news
from bot.runtime.tasks import Runtime
from bot.service.scoring import Outcome


@dataclass
class _Gathered:
    guild_id: int
    quiet_until: datetime
    lines: dict[int, str] = field(default_factory=dict)  # by the id of what caused each


class Announcer:
    def __init__(
        self,
        client: discord.Client,
        runtime: Runtime,
        live_rounds: LiveRounds,
        queues: ChannelQueues,
        pause: timedelta,
    ) -> None:
        """`pause` is the least time between two announcements in a channel."""
        self._client, self._runtime, self._live_rounds = client, runtime, live_rounds
        self._queues, self._pause = queues, pause
        self._gathered: dict[int, _Gathered] = {}  # by channel id

    def judged(self, outcome: Outcome) -> None:
        if line := news.of_guess(outcome):
            self.announce(outcome.round.guild_id, outcome.round.id, line, outcome.guess.source_id)

    def announce(self, guild_id: int, round_id: int, line: str, source_id: int) -> None:
        """Say the line in a daily's channel. The same source id twice is said once."""
        for live in self._live_rounds.of(guild_id):
            if live.round_id == round_id:
                gathered = self._gathered.setdefault(
                    live.channel_id, _Gathered(guild_id, self._runtime.clock())
                )
                gathered.lines[source_id] = line
                self._send_if_due(live.channel_id)

    def tick(self) -> None:
        for channel_id in list(self._gathered):
            self._send_if_due(channel_id)

    def _send_if_due(self, channel_id: int) -> None:
        gathered, now = self._gathered[channel_id], self._runtime.clock()
        if now < gathered.quiet_until:
            return
        if not gathered.lines:
            del self._gathered[channel_id]
            return
        text, nonce = news.bulletin(list(gathered.lines.values())), f"n{next(iter(gathered.lines))}"
        send = partial(self._client.get_partial_messageable(channel_id).send, text, nonce=nonce)
        self._queues.add(gathered.guild_id, channel_id, permissions.TO_REPLY, True, send)
        self._gathered[channel_id] = _Gathered(gathered.guild_id, now + self._pause)
