"""Takes in each server's guesses in the order they were sent, and loses none.

A server has a lane. The lane is *behind* when its channel may hold guesses that the bot has not seen:
after a start, a new gateway session or a flood. It then reads the channel's history before anything newer.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.chat import permissions
from bot.chat.backoff import Backoff
from bot.chat.batcher import Batcher
from bot.chat.pacing import Urgency, urgency
from bot.chat.reading import submission_in
from bot.chat.runtime import Runtime, is_refusal
from bot.chat.venues import Venues
from bot.game.rounds import Venue
from bot.service import play
from bot.service.play import Outcome, Submission

MOST_QUEUED = 200
_CHUNK = 20  # a lane's turn at the database, so that a busy server delays no other
_BATCH_WORDS = 1000  # judging them holds the event loop
_PAGE = 100
_SWEEPERS = 4
_LONGEST_WAIT_SECONDS = 3  # a flooded lane never empties


class LaneBlocked(Exception):
    """A server's guesses cannot be read or stored just now."""


@dataclass
class _Lane:
    queue: list[Submission] = field(default_factory=list)
    askers: dict[int, asyncio.Future[Outcome | None]] = field(default_factory=dict)  # by source id
    behind: bool = False
    reading: bool = False
    task: asyncio.Task[None] | None = None
    blocked: bool = False  # its last try failed
    backoff: Backoff = field(default_factory=Backoff)


class Intake:
    def __init__(
        self,
        client: discord.Client,
        runtime: Runtime,
        venues: Venues,
        judged: Callable[[Submission, Outcome], None],
    ) -> None:
        self._client, self._runtime, self._venues, self._judged = client, runtime, venues, judged
        self._writer: Batcher[Submission, Outcome | None] = Batcher(
            runtime, partial(play.record, runtime.database), _BATCH_WORDS, lambda each: 4 + len(each.words)
        )
        self._lanes: dict[int, _Lane] = {}  # only those with work
        self._sweeping: list[asyncio.Task[None]] = []

    def typed(self, submission: Submission) -> None:
        lane = self._lane(submission.guild_id)
        if len(lane.queue) >= MOST_QUEUED:
            # The channel's history holds them just as well as memory does.
            lane.queue = [each for each in lane.queue if each.channel_id is None]
            lane.behind = True
            self._runtime.metrics.shed.labels("queue").inc()
        lane.queue.append(submission)
        if not lane.backoff.is_resting(self._runtime.clock()):
            self._start(submission.guild_id, Urgency.PLAYER)

    async def asked(self, submission: Submission) -> Outcome | None:
        """A guess by command or form, whose sender waits for the verdict."""
        lane = self._lane(submission.guild_id)
        if submission.source_id not in lane.askers:
            if len(lane.askers) >= MOST_QUEUED:
                raise LaneBlocked
            lane.askers[submission.source_id] = asyncio.get_running_loop().create_future()
            lane.queue.append(submission)
        self._start(submission.guild_id, Urgency.PLAYER)
        return await lane.askers[submission.source_id]

    def fall_behind(self, guild_id: int) -> None:
        if any(venue.mode == "hive" for venue in self._venues.of(guild_id)):
            self._lane(guild_id).behind = True

    def is_behind(self, guild_id: int) -> bool:
        lane = self._lanes.get(guild_id)
        return lane is not None and (lane.behind or lane.reading or lane.blocked)

    async def catch_up(self, guild_id: int, why: Urgency) -> bool:
        """Wait for the lane, and tell whether all that was sent to it has been stored."""
        if lane := self._lanes.get(guild_id):
            if lane.backoff.is_resting(self._runtime.clock()):
                return False
            await asyncio.wait([self._start(guild_id, why)], timeout=_LONGEST_WAIT_SECONDS)
        return not self.is_behind(guild_id)

    def sweep(self, is_connected: Callable[[int], bool]) -> None:
        """Work off, a few at a time, the lanes that no player is waiting on."""
        if self._lanes and all(task.done() for task in self._sweeping):
            waiting = filter(is_connected, list(self._lanes))

            async def sweeper() -> None:
                for guild_id in waiting:
                    if self._runtime.takes_work:
                        await self.catch_up(guild_id, Urgency.UPKEEP)

            self._sweeping = [self._runtime.spawn(sweeper(), "Catching up") for _ in range(_SWEEPERS)]

    def _lane(self, guild_id: int) -> _Lane:
        return self._lanes.get(guild_id) or self._lanes.setdefault(guild_id, _Lane())

    def _start(self, guild_id: int, why: Urgency) -> asyncio.Task[None]:
        lane = self._lanes[guild_id]
        if lane.task is None or lane.task.done():
            lane.task = self._runtime.spawn(self._run(guild_id, lane, why), f"Guesses of server {guild_id}")
        return lane.task

    async def _run(self, guild_id: int, lane: _Lane, why: Urgency) -> None:
        urgency.set(why)
        try:
            while lane.behind or lane.queue:
                if lane.behind:
                    await self._read_history(guild_id, lane)
                else:
                    chunk, lane.queue = lane.queue[:_CHUNK], lane.queue[_CHUNK:]
                    await self._judge(lane, chunk)
                lane.blocked = False
        except Exception as error:
            self._runtime.failed(f"Taking the guesses of server {guild_id}", error)
            # Typed guesses wait for the next try. Those who asked are told now.
            lane.queue = [each for each in lane.queue if each.channel_id]
            for asker in lane.askers.values():
                if not asker.done():
                    asker.set_exception(LaneBlocked())
            lane.askers.clear()
            lane.blocked = True
            lane.backoff.fail(self._runtime.clock())
        else:
            del self._lanes[guild_id]

    async def _judge(self, lane: _Lane, submissions: Sequence[Submission]) -> None:
        """In the order of Discord's stamps. On failure, those not yet stored go back in the queue."""
        left = sorted(
            {each.source_id: each for each in submissions}.values(), key=lambda each: each.source_id
        )
        while chunk := left[:_CHUNK]:
            try:
                outcomes = await self._writer.submit(chunk)
            except Exception:
                lane.queue[:0] = left
                raise
            del left[:_CHUNK]
            for submission, outcome in zip(chunk, outcomes, strict=True):
                if (asker := lane.askers.pop(submission.source_id, None)) and not asker.done():
                    asker.set_result(outcome)
                if outcome:
                    self._judged(submission, outcome)

    async def _read_history(self, guild_id: int, lane: _Lane) -> None:
        lane.behind = False  # first, so that falling behind again meanwhile is not missed
        lane.reading = True
        try:
            for venue in self._venues.of(guild_id):
                if venue.mode == "hive" and self._may_have_unread(venue):
                    await self._read_round(venue, lane)
        except BaseException:
            lane.behind = True
            raise
        finally:
            lane.reading = False

    def _may_have_unread(self, venue: Venue) -> bool:
        guild = self._client.get_guild(venue.guild_id)
        if permissions.obstacle(guild, venue.channel_id, {"view_channel", "read_message_history"}):
            return False
        newest = getattr(guild and guild.get_channel(venue.channel_id), "last_message_id", None)
        return newest is None or newest > venue.read_through

    async def _read_round(self, venue: Venue, lane: _Lane) -> None:
        database = self._runtime.database
        channel = self._client.get_partial_messageable(venue.channel_id, guild_id=venue.guild_id)
        start = max(
            await play.read_through(database, venue.round_id),
            discord.utils.time_snowflake(venue.opens_at) - 1,
        )
        position, end = start, discord.utils.time_snowflake(venue.closes_at)
        while position < end:
            try:
                page = [
                    message async for message in channel.history(limit=_PAGE, after=discord.Object(position))
                ]
            except discord.HTTPException as error:
                if is_refusal(error):
                    break
                raise
            position = page[-1].id if page else position
            read = [submission for message in page if (submission := submission_in(message, venue))]
            queued = [each for each in lane.queue if each.source_id <= min(position, end)]
            lane.queue = [each for each in lane.queue if each.source_id > min(position, end)]
            await self._judge(lane, read + queued)
            if len(page) < _PAGE:
                break
        if position > start:
            await play.mark_read(database, venue.guild_id, venue.round_id, position)
