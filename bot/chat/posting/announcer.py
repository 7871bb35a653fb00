"""Tells a channel of ranks and pangrams, gathered into few messages, as far as its server wants them."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

import discord

from bot.chat import permissions
from bot.chat.messages import news
from bot.chat.part import Part, Shared
from bot.game.quiet import Importance
from bot.service.play.scoring import Outcome
from bot.service.posting import extra_posts
from bot.storage.boards import LiveRound
from bot.translation import speak

_Lines = dict[tuple[int, Importance, str], None]  # in order, each once, with the id of what caused it


@dataclass
class _Waiting:
    quiet_until: datetime
    lines: _Lines = field(default_factory=dict)


class Announcer(Part):
    def __init__(self, shared: Shared, pause: timedelta) -> None:
        """`pause` is the least time between two announcements of a round."""
        super().__init__(shared)
        self._pause = pause
        self._waiting: dict[int, _Waiting] = {}  # by round id

    def judged(self, outcome: Outcome) -> None:
        with self._speech.in_server(outcome.round.guild_id):
            lines = news.lines(outcome) if outcome.new_words else []
        if lines:
            self._add(outcome.round.id, {(outcome.guess.source_id, *line): None for line in lines})

    def announce(self, round_id: int, line: str, source_id: int) -> None:
        """Say the line in the round's channel, if it is a daily and the `announce` setting allows."""
        self._add(round_id, {(source_id, Importance.TOP, line): None})

    def tick(self) -> None:
        for round_id in list(self._waiting):
            self._send_if_due(round_id)

    def _add(self, round_id: int, lines: _Lines) -> None:
        if (live := self._live_rounds.get(round_id)) and not live.match_id:
            self._waiting.setdefault(round_id, _Waiting(self._runtime.clock())).lines.update(lines)
            self._send_if_due(round_id)

    def _send_if_due(self, round_id: int) -> None:
        waiting, now = self._waiting[round_id], self._runtime.clock()
        if now < waiting.quiet_until:
            return
        if waiting.lines and (live := self._live_rounds.get(round_id)):
            self._waiting[round_id] = _Waiting(now + self._pause)
            self._runtime.spawn(self._send(live, waiting.lines), f"Announcing in server {live.guild_id}")
        else:
            del self._waiting[round_id]

    async def _send(self, live: LiveRound, lines: _Lines) -> None:
        if not self._sender.may(live.guild_id, live.channel_id, permissions.TO_REPLY):
            return
        speak(self._speech.of_server(live.guild_id))
        kinds = {importance for _, importance, _ in lines}
        if wanted := await extra_posts.admit(self._database, live, kinds, self._runtime.clock()):
            # The most important come first, since the list may be cut.
            chosen = sorted((each for each in lines if each[1] in wanted), key=lambda each: -each[1])
            text, channel = news.bulletin([line for *_, line in chosen]), self._channel(live)
            await self._sender.deliver(live.channel_id, partial(channel.send, text, nonce=f"n{chosen[0][0]}"))

    def _channel(self, live: LiveRound) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(live.channel_id, guild_id=live.guild_id)
