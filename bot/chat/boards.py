"""Keeps boards up to date with few edits, and in view."""

from collections import Counter, deque
from collections.abc import Iterable
from datetime import datetime, timedelta

import discord

from bot.chat import permissions
from bot.chat.pacing import Urgency, urgency
from bot.chat.poster import Poster
from bot.chat.runtime import DISCORD_ERRORS, Runtime, log_failure
from bot.chat.views import board
from bot.chat.views.message import custom_ids
from bot.game.rounds import Venue
from bot.service import outbox, views

BURIED_AFTER = 20  # messages
MOVES_APART = timedelta(minutes=5)
_AT_ONCE = 16
_REST_AFTER_FAILURE = timedelta(minutes=2)
_MESSAGE_GONE = 10008


class Boards:
    def __init__(self, client: discord.Client, runtime: Runtime, poster: Poster) -> None:
        self._client, self._runtime, self._poster = client, runtime, poster
        self._stale: deque[int] = deque()
        self._editing: set[int] = set()
        self._quiet_until: dict[int, datetime] = {}
        self._messages_below: Counter[int] = Counter()  # by server
        self._posted_at: dict[int, datetime] = {}

    def take_on(self, stale_round_ids: Iterable[int]) -> None:
        now = self._runtime.clock()
        self._quiet_until = {round_id: until for round_id, until in self._quiet_until.items() if until > now}
        self._stale = deque(stale_round_ids)
        self._start_more()

    def changed(self, round_id: int) -> None:
        """Edit at once after a quiet spell. Otherwise the tick will find the board stale."""
        now = self._runtime.clock()
        if round_id in self._editing or now < self._quiet_until.get(round_id, now):
            return
        if len(self._editing) < _AT_ONCE and self._runtime.takes_work:
            self._editing.add(round_id)
            self._runtime.spawn(self._edit(round_id), f"Updating the board of round {round_id}")

    def saw_message(self, venue: Venue, message: discord.Message) -> None:
        """Count the channel's messages, and move the board down once they have buried it."""
        guild_id, now = venue.guild_id, message.created_at
        if message.author == self._client.user and board.marker(venue.round_id) in custom_ids(message):
            self._messages_below[guild_id], self._posted_at[guild_id] = 0, now
            return
        self._messages_below[guild_id] += 1
        posted_at = max(venue.opens_at, self._posted_at.get(guild_id, venue.opens_at))
        if self._messages_below[guild_id] >= BURIED_AFTER and now - posted_at >= MOVES_APART:
            self._messages_below[guild_id], self._posted_at[guild_id] = 0, now
            self._runtime.spawn(self._move_down(venue), f"Moving the board of round {venue.round_id}")

    def _start_more(self) -> None:
        while self._stale and len(self._editing) < _AT_ONCE:
            self.changed(self._stale.popleft())

    async def _move_down(self, venue: Venue) -> None:
        if (view := await views.board(self._runtime.database, venue.round_id)) and view.round.board_id:
            await outbox.repost(self._runtime.database, view.round, self._runtime.clock())
            await self._poster.serve_now(venue.guild_id)

    async def _edit(self, round_id: int) -> None:
        urgency.set(Urgency.UPKEEP)
        rest = _REST_AFTER_FAILURE
        try:
            view = await views.board(self._runtime.database, round_id)
            if view is None or await self._show(view):
                rest = timedelta(seconds=self._runtime.quiet_seconds)
        finally:
            self._quiet_until[round_id] = self._runtime.clock() + rest
            self._editing.discard(round_id)
            self._start_more()

    async def _show(self, view: views.RoundView) -> bool:
        """Returns False if it has to be tried again later."""
        database, round_ = self._runtime.database, view.round
        if round_.board_id is None or not round_.stale:
            return True
        guild = self._client.get_guild(round_.guild_id)
        shown = guild is not None and not permissions.obstacle(guild, round_.channel_id, permissions.TO_POST)
        if shown:
            channel = self._client.get_partial_messageable(round_.channel_id, guild_id=round_.guild_id)
            message = board.board(view, self._client.intents.message_content)
            try:
                await channel.get_partial_message(round_.board_id).edit(
                    embed=message.embed, view=message.view()
                )
            except DISCORD_ERRORS as error:
                if getattr(error, "code", None) == _MESSAGE_GONE:
                    await outbox.repost(database, round_, self._runtime.clock(), deleted=True)
                    await self._poster.serve_now(round_.guild_id)
                    return True
                log_failure(f"Updating the board of server {round_.guild_id}", error)
                shown = False
        if shown or self._runtime.clock() >= round_.closes_at:  # a closed board gets one try
            await outbox.mark_shown(database, round_)
        return shown
