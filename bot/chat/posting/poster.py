"""Sends the boards and recaps that servers are owed."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

import discord
from cachetools import TTLCache

from bot.chat import permissions
from bot.chat.errors import BLOCKED_BY_AUTOMOD, DISCORD_ERRORS, is_refusal
from bot.chat.gateway.rate_limit import Urgency, urgency
from bot.chat.guesses.catch_up import CatchUp
from bot.chat.messages import posts
from bot.chat.part import Part, Shared
from bot.errors import StorageError
from bot.game.formats.format import TypedIn
from bot.runtime.batcher import Batcher
from bot.service.posting import outbox
from bot.service.posting.outbox import Attempt, PendingPost
from bot.storage.boards import LiveRound
from bot.translation import SOURCE, speak, speaking, tr

log = logging.getLogger(__name__)

_AT_ONCE = 64  # so many that servers which answer slowly hold up no others
_WAVE = 8  # servers that start together, and so share a transaction
_CLOCK_SKEW = timedelta(minutes=5)
_REST_AFTER_BUG = timedelta(minutes=5)


class Poster(Part):
    def __init__(self, shared: Shared, catch_up: CatchUp) -> None:
        super().__init__(shared)
        self._catch_up = catch_up
        self._due: deque[int] = deque()
        self._serving: dict[int, asyncio.Task[None]] = {}
        self._resting = TTLCache[int, bool, datetime](math.inf, _REST_AFTER_BUG, self._runtime.clock)
        self._claims: Batcher[int, list[PendingPost]] = Batcher(
            self._runtime,
            lambda guild_ids: outbox.claim(self._database, guild_ids, self._runtime.clock()),
            _WAVE,
        )
        # Posts take turns at the database, so that a guess never queues behind dozens of them.
        self._turn = asyncio.Lock()

    @property
    def is_busy(self) -> bool:
        return bool(self._due)

    def take_on(self, due: Iterable[int]) -> None:
        self._due = deque(guild_id for guild_id in due if guild_id not in self._resting)
        self._start_more()

    async def serve_now(self, guild_id: int) -> None:
        """Send what the server is owed, ahead of the queue. What came of it is in the database."""
        while running := self._serving.get(guild_id):
            await asyncio.wait([running])
        await asyncio.wait([self._start(guild_id, Urgency.PLAYER)])

    def _start_more(self) -> None:
        if len(self._serving) > _AT_ONCE - _WAVE or not self._runtime.takes_work:
            return
        while self._due and len(self._serving) < _AT_ONCE:
            if (guild_id := self._due.popleft()) not in self._serving:
                self._start(guild_id, Urgency.POST)

    def _start(self, guild_id: int, why: Urgency) -> asyncio.Task[None]:
        self._serving[guild_id] = self._runtime.spawn(
            self._serve(guild_id, why), f"Posting in server {guild_id}"
        )
        return self._serving[guild_id]

    async def _serve(self, guild_id: int, why: Urgency) -> None:
        urgency.set(why)
        speak(self._speech.of_server(guild_id))
        try:
            # A recap must count every guess that was sent in time.
            if await self._catch_up.wait_for(guild_id) and await self._deliver_owed(guild_id):
                await self._deliver_owed(guild_id)
        except Exception as error:
            self._runtime.failed(f"Posting in server {guild_id}", error)
            if not isinstance(error, StorageError):
                self._resting[guild_id] = True
        finally:
            del self._serving[guild_id]
            self._start_more()

    async def _deliver_owed(self, guild_id: int) -> bool:
        """Send what the server is owed. Returns True if this only looked for an old board, so more is due."""
        if not (self._runtime.takes_work or urgency.get() is Urgency.PLAYER):
            return False
        (claimed,) = await self._claims.submit([guild_id])
        attempts: list[Attempt] = []
        for pending in claimed:
            if pending.view.round.format.typed_in is TypedIn.PUZZLE_CHANNEL:
                self._live_rounds.learn(LiveRound.of(pending.view.round, pending.board))
        for pending in claimed:
            if attempts and attempts[-1].problem and not attempts[-1].refused:
                attempts.append(Attempt(pending, problem=attempts[-1].problem))  # it keeps its place in line
            else:
                attempts.append(await self._attempt(pending))
        if not attempts:
            return False
        async with self._turn:
            await outbox.settle(self._database, guild_id, attempts, self._runtime.clock())
        return claimed[0].expired

    async def _attempt(self, pending: PendingPost) -> Attempt:
        round_, kind = pending.view.round, pending.post.kind
        guild = self._client.get_guild(round_.guild_id)
        explain: Callable[[], str | None] = partial(
            permissions.obstacle, guild, pending.board.channel_id, permissions.TO_POST
        )
        if problem := explain():
            attempt = Attempt(pending, problem=problem, refused=True)
        else:
            try:
                # No timeout but aiohttp's: cancelled during a global 429, discord.py never sends again.
                attempt = Attempt(
                    pending, await self._find_sent(pending) or await self._send_as_allowed(pending)
                )
                await self._remove_replaced(attempt)
            except DISCORD_ERRORS as error:
                explain = partial(_explain, error, pending.board.channel_id)
                attempt = Attempt(pending, problem=explain(), refused=is_refusal(error))
        self._runtime.metrics.posts.labels(kind, "failed" if attempt.problem else "posted").inc()
        if attempt.problem:
            with speaking(SOURCE):
                why = explain()
            log.warning("Server %d: the %s of %s was not posted: %s", round_.guild_id, kind, round_.day, why)
        elif attempt.message_id:
            log.info("Server %d: the %s of %s is posted", round_.guild_id, kind, round_.day)
            if pending.server.role_check_at:
                self._client.dispatch("champions_changed")
        return attempt

    async def _find_sent(self, pending: PendingPost) -> int | None:
        """The post's id, if history shows that an earlier try got through. A nonce lasts only minutes."""
        if pending.post.tried_at is None:
            return None
        since = max(
            discord.utils.time_snowflake(pending.post.tried_at - _CLOCK_SKEW), pending.board.message_id or 0
        )
        async for message in self._channel(pending).history(limit=None, after=discord.Object(since)):
            if message.author == self._client.user and posts.is_copy_of(message, pending):
                return message.id
        return None

    async def _send_as_allowed(self, pending: PendingPost) -> int | None:
        """Send the post or, if AutoMod blocks one of its words, the same without any."""
        try:
            return await self._send(pending)
        except discord.HTTPException as error:
            if error.code != BLOCKED_BY_AUTOMOD or pending.view.held_back is None:
                raise
        return await self._send(replace(pending, view=replace(pending.view, held_back=None)))

    async def _send(self, pending: PendingPost) -> int | None:
        if pending.expired:
            return None
        guild = self._client.get_guild(pending.post.guild_id)
        if pending.server.ping_role_id and guild and guild.get_role(pending.server.ping_role_id) is None:
            pending = replace(pending, server=replace(pending.server, ping_role_id=None))  # it was deleted
        message = posts.message_for(pending, self._abilities)
        mentions = discord.AllowedMentions.none()
        if pending.ping_role_id:
            mentions.roles = [discord.Object(pending.ping_role_id)]
        drawn = await message.drawn()
        sent = await self._channel(pending).send(
            **drawn.to_send(), nonce=pending.post.nonce, allowed_mentions=mentions
        )
        return sent.id

    async def _remove_replaced(self, attempt: Attempt) -> None:
        """Delete a moved board's old copy. The post stays owed until that is done."""
        old_id = attempt.pending.board.message_id
        if attempt.pending.post.kind == "board" and attempt.message_id and old_id:
            try:
                await self._channel(attempt.pending).get_partial_message(old_id).delete()
            except DISCORD_ERRORS as error:
                if not (is_refusal(error) or attempt.pending.expired):  # no new round waits for this
                    raise

    def _channel(self, pending: PendingPost) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(pending.board.channel_id, guild_id=pending.post.guild_id)


def _explain(error: Exception, channel_id: int) -> str:
    code = getattr(error, "code", 0)
    if code == 10003:
        return tr(permissions.CHANNEL_GONE)
    if code in (50001, 50013):
        return tr("Discord says that I lack permission to post in {channel}.", channel=f"<#{channel_id}>")
    if code == BLOCKED_BY_AUTOMOD:
        return tr("This server's AutoMod blocked the post.")
    if is_refusal(error):
        return tr("Discord refused the post, with error {code}.", code=str(code))
    return tr(
        "Discord did not answer properly ({cause}).", cause=getattr(error, "status", type(error).__name__)
    )
