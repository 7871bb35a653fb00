"""Keeps boards up to date with few edits, and in view."""

from collections import defaultdict, deque
from collections.abc import Iterable
from datetime import datetime, timedelta

import discord

from bot.chat import permissions
from bot.chat.errors import DISCORD_ERRORS
from bot.chat.gateway.rate_limit import Urgency, urgency
from bot.chat.messages import board, posts
from bot.chat.part import Part, Shared
from bot.chat.posting.poster import Poster
from bot.chat.sending import MESSAGE_GONE
from bot.game.quiet import Importance
from bot.service.play import views
from bot.service.posting import extra_posts, outbox
from bot.storage import boards
from bot.storage.boards import Board, LiveRound
from bot.storage.database import RoundChange

BURIED_AFTER = 20  # messages
MOVES_APART = timedelta(minutes=5)
_AT_ONCE = 16
_READ_LINE = 0  # no server or user has this id
_REST_AFTER_FAILURE = timedelta(minutes=2)
_MOST_COUNTED = 5 * BURIED_AFTER


class BoardUpdater(Part):
    def __init__(self, shared: Shared, poster: Poster, pause: timedelta) -> None:
        """`pause` is the least time between two edits of a board."""
        super().__init__(shared)
        self._poster, self._pause = poster, pause
        self._stale: deque[int] = deque()
        self._editing: set[int] = set()
        self._quiet_until: dict[int, datetime] = {}
        self._below: defaultdict[int, set[int]] = defaultdict(set)  # the ids of messages, by server
        self._posted_at: dict[int, datetime] = {}

    def take_on(self, stale_round_ids: Iterable[int]) -> None:
        now = self._runtime.clock()
        self._quiet_until = {round_id: until for round_id, until in self._quiet_until.items() if until > now}
        self._stale = deque(stale_round_ids)
        self._start_more()

    def changed(self, change: RoundChange) -> None:
        """Edit an open round's board. A closed one's waits for the tick, which puts new posts first."""
        if not (change.closed or change.match_id) and self._client.get_guild(change.guild_id):
            self._start(change.round_id)

    def saw_message(self, message: discord.Message, guild_id: int) -> None:
        """Count the messages below a daily's board, and move it down once they have buried it."""
        now = message.created_at
        live = self._live_rounds.at(guild_id, now)
        if live is None or live.channel_id != message.channel.id:
            return
        below, is_own = self._below[guild_id], message.author == self._client.user
        if is_own and board.is_board_of(message, live.round_id):
            below.clear()
            self._posted_at[guild_id] = now
            return
        if len(below) < _MOST_COUNTED:
            below.add(message.id)
        if is_own and live.traits.removes_answers:
            return  # it may be removed in a moment, with others like it
        posted_at = max(live.opens_at, self._posted_at.get(guild_id, live.opens_at))
        if len(below) >= BURIED_AFTER and now - posted_at >= MOVES_APART:
            below.clear()
            self._posted_at[guild_id] = now
            self._runtime.spawn(self._move_down(live), f"Moving the board of round {live.round_id}")

    def saw_removal(self, message_ids: Iterable[int], guild_id: int | None) -> None:
        if guild_id and guild_id in self._below:
            self._below[guild_id].difference_update(message_ids)

    def _start(self, round_id: int) -> None:
        """Edit the round's board, unless it was edited a moment ago: then a later tick finds it stale."""
        now = self._runtime.clock()
        if round_id in self._editing or now < self._quiet_until.get(round_id, now):
            return
        if len(self._editing) < _AT_ONCE and self._runtime.takes_work:
            self._editing.add(round_id)
            self._runtime.spawn(self._edit(round_id), f"Updating the board of round {round_id}")

    def _start_more(self) -> None:
        while self._stale and len(self._editing) < _AT_ONCE:
            self._start(self._stale.popleft())

    async def _move_down(self, live: LiveRound) -> None:
        if not await extra_posts.admit(self._database, live, {Importance.USEFUL}, self._runtime.clock()):
            return
        match await outbox.board_of(self._database, live.round_id, self._runtime.clock()):
            case view, placed if placed.message_id:
                await outbox.repost(self._database, view.round, placed, self._runtime.clock())
                await self._poster.serve_now(live.guild_id)

    async def _edit(self, round_id: int) -> None:
        urgency.set(Urgency.UPKEEP)
        self._database.read_in_line(_READ_LINE)  # or each edit at once would open a connection of its own
        rest = _REST_AFTER_FAILURE
        try:
            loaded = await outbox.board_of(self._database, round_id, self._runtime.clock())
            if loaded is None or not _is_stale(*loaded):
                rest = timedelta()
            elif await self._show(*loaded):
                rest = self._pause
        finally:
            self._quiet_until[round_id] = self._runtime.clock() + rest
            self._editing.discard(round_id)
            self._start_more()

    async def _show(self, view: views.RoundView, placed: Board) -> bool:
        """Bring the board up to date. Returns False if that has to be tried again later."""
        round_ = view.round
        guild = self._client.get_guild(round_.guild_id)
        shown = guild is not None and not permissions.obstacle(guild, placed.channel_id, permissions.TO_POST)
        if shown and placed.message_id:
            channel = self._client.get_partial_messageable(placed.channel_id, guild_id=round_.guild_id)
            with self._speech.in_server(round_.guild_id):
                message = posts.board_of(view, self._abilities)
            try:
                await channel.get_partial_message(placed.message_id).edit(
                    embed=message.embed, view=message.view()
                )
            except DISCORD_ERRORS as error:
                if getattr(error, "code", None) == MESSAGE_GONE:
                    await outbox.repost(self._database, round_, placed, self._runtime.clock(), deleted=True)
                    await self._poster.serve_now(round_.guild_id)
                    return True
                self._runtime.log_failure(f"Updating the board of server {round_.guild_id}", error)
                shown = False
        if shown or self._runtime.clock() >= round_.closes_at:  # a closed board gets one try
            await self._database.commit(boards.mark_shown, placed, round_)
        return shown


def _is_stale(view: views.RoundView, placed: Board) -> bool:
    return placed.shown_version < view.round.version and bool(placed.message_id or view.round.closed)
