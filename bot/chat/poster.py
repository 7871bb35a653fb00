"""Sends the boards and recaps that servers are owed."""

import asyncio
import logging
from collections import deque
from collections.abc import Iterable
from datetime import datetime, timedelta

import discord

from bot.chat import permissions
from bot.chat.batcher import Batcher
from bot.chat.intake import Intake
from bot.chat.pacing import Urgency, urgency
from bot.chat.runtime import DISCORD_ERRORS, Runtime, is_refusal
from bot.chat.venues import Venues
from bot.chat.views import board, recap
from bot.chat.views.message import custom_ids
from bot.errors import StorageError
from bot.service import outbox
from bot.service.outbox import Attempt, Parcel

log = logging.getLogger(__name__)

_AT_ONCE = 64  # so many that servers which answer slowly hold up no others
_WAVE = 8  # servers that start together, and so share a transaction
_CLOCK_SKEW = timedelta(minutes=5)
_REST_AFTER_BUG = timedelta(minutes=5)


class Poster:
    def __init__(self, client: discord.Client, runtime: Runtime, venues: Venues, intake: Intake) -> None:
        self._client, self._runtime, self._venues, self._intake = client, runtime, venues, intake
        self._due: deque[int] = deque()
        self._serving: dict[int, asyncio.Task[None]] = {}
        self._resting_until: dict[int, datetime] = {}
        self._claims: Batcher[int, list[Parcel]] = Batcher(
            runtime, lambda guild_ids: outbox.claim(runtime.database, guild_ids, runtime.clock()), _WAVE
        )
        # Posts take turns at the database, so that a guess never queues behind dozens of them.
        self._turn = asyncio.Lock()

    @property
    def is_busy(self) -> bool:
        return bool(self._due)

    def take_on(self, due: Iterable[int]) -> None:
        now = self._runtime.clock()
        self._resting_until = {each: until for each, until in self._resting_until.items() if until > now}
        self._due = deque(guild_id for guild_id in due if guild_id not in self._resting_until)
        self._start_more()

    async def serve_now(self, guild_id: int) -> None:
        """Ahead of the queue. What came of it is in the database."""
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
        try:
            # A recap must count every guess that was sent in time.
            if await self._intake.catch_up(guild_id, why) and await self._deliver_owed(guild_id):
                await self._deliver_owed(guild_id)
        except Exception as error:
            self._runtime.failed(f"Posting in server {guild_id}", error)
            if not isinstance(error, StorageError):
                self._resting_until[guild_id] = self._runtime.clock() + _REST_AFTER_BUG
        finally:
            del self._serving[guild_id]
            self._start_more()

    async def _deliver_owed(self, guild_id: int) -> bool:
        """Returns whether this only settled an old doubt, so that the day's posts are still to come."""
        if not (self._runtime.takes_work or urgency.get() is Urgency.PLAYER):
            return False
        (parcels,) = await self._claims.submit([guild_id])
        attempts: list[Attempt] = []
        for parcel in parcels:
            self._venues.learn(parcel.view.round.venue)
        for parcel in parcels:
            if attempts and attempts[-1].problem and not attempts[-1].refused:
                attempts.append(Attempt(parcel, problem=attempts[-1].problem))  # it keeps its place in line
            else:
                attempts.append(await self._attempt(parcel))
        if not attempts:
            return False
        async with self._turn:
            await outbox.settle(self._runtime.database, guild_id, attempts, self._runtime.clock())
        return parcels[0].expired

    async def _attempt(self, parcel: Parcel) -> Attempt:
        round_, kind = parcel.view.round, parcel.post.kind
        guild = self._client.get_guild(round_.guild_id)
        if problem := permissions.obstacle(guild, round_.channel_id, permissions.TO_POST):
            attempt = Attempt(parcel, problem=problem, refused=True)
        else:
            try:
                # No timeout but aiohttp's: cancelled during a global 429, discord.py never sends again.
                attempt = Attempt(parcel, await self._find_sent(parcel) or await self._send(parcel))
                await self._remove_replaced(attempt)
            except DISCORD_ERRORS as error:
                attempt = Attempt(
                    parcel, problem=_explain(error, round_.channel_id), refused=is_refusal(error)
                )
        self._runtime.metrics.posts.labels(kind, "failed" if attempt.problem else "posted").inc()
        if attempt.problem:
            log.warning(
                "Server %d: the %s of %s was not posted: %s",
                round_.guild_id,
                kind,
                round_.day,
                attempt.problem,
            )
        elif attempt.message_id:
            log.info("Server %d: the %s of %s is posted", round_.guild_id, kind, round_.day)
        return attempt

    async def _find_sent(self, parcel: Parcel) -> int | None:
        """A nonce lasts only minutes; after that only history tells. A button marks each post."""
        if parcel.post.tried_at is None:
            return None
        round_, is_board = parcel.view.round, parcel.post.kind == "board"
        marker = board.marker(round_.id) if is_board else recap.marker(round_)
        since = max(discord.utils.time_snowflake(parcel.post.tried_at - _CLOCK_SKEW), round_.board_id or 0)
        async for message in self._channel(parcel).history(limit=None, after=discord.Object(since)):
            if message.author == self._client.user and marker in custom_ids(message):
                return message.id
        return None

    async def _send(self, parcel: Parcel) -> int | None:
        if parcel.expired:
            return None
        if parcel.post.kind == "recap":
            message = recap.recap(parcel.view, parcel.champions)
        else:
            message = board.board(parcel.view, self._client.intents.message_content, parcel.ping_role_id)
        mentions = discord.AllowedMentions.none()
        if parcel.ping_role_id:
            mentions.roles = [discord.Object(parcel.ping_role_id)]
        drawn = await message.drawn()
        sent = await self._channel(parcel).send(
            **drawn.to_send(), nonce=parcel.post.nonce, allowed_mentions=mentions
        )
        return sent.id

    async def _remove_replaced(self, attempt: Attempt) -> None:
        """Part of the post, so that it stays owed until the old copy has gone."""
        old_id = attempt.parcel.view.round.board_id
        if attempt.parcel.post.kind == "board" and attempt.message_id and old_id:
            try:
                await self._channel(attempt.parcel).get_partial_message(old_id).delete()
            except DISCORD_ERRORS as error:
                if not (is_refusal(error) or attempt.parcel.expired):  # no new round waits for this
                    raise

    def _channel(self, parcel: Parcel) -> discord.PartialMessageable:
        round_ = parcel.view.round
        return self._client.get_partial_messageable(round_.channel_id, guild_id=round_.guild_id)


def _explain(error: Exception, channel_id: int) -> str:
    code = getattr(error, "code", 0)
    if code == 10003:
        return permissions.CHANNEL_GONE
    if code in (50001, 50013):
        return f"Discord says that I lack permission to post in <#{channel_id}>."
    if code == 200000:
        return "This server's AutoMod blocked the post."
    if is_refusal(error):
        return f"Discord refused the post, with error {code}."
    return f"Discord did not answer properly ({getattr(error, 'status', type(error).__name__)})."
