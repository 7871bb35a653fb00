"""The one way in for guesses, from any source: it limits, orders, batches and commits them, then publishes.

Each round has a queue. The queue is *behind* when a source that keeps its own record, as a channel does,
may hold guesses that this process has not seen: after a start, a reconnection or a flood. It then judges
that *backlog* before anything newer.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import NamedTuple, overload

from bot.errors import InputError, StorageError
from bot.runtime.backoff import LONGEST_RETRY, Backoff
from bot.runtime.batcher import Batcher, take_front
from bot.runtime.tasks import Runtime
from bot.runtime.throttle import Throttle
from bot.service.lookup import RoundClosed
from bot.service.play import scoring
from bot.service.play.guess import Guess
from bot.service.play.in_play import RoundsInPlay
from bot.service.play.scoring import Outcome
from bot.storage.database import Database
from bot.topic import Topic
from bot.translation import tr

WORDS_A_MINUTE = 1000  # from one player in one server, however they come
MOST_QUEUED = 200  # guesses of one round
_TURN_WEIGHT = 250  # of a round's turn at the database, so that a busy one delays no other
_BATCH_WEIGHT = 2500  # of the turns in one transaction; judging them holds the event loop for some 30 ms
_LONGEST_WAIT_SECONDS = 3  # a flooded queue never empties


class TooFast(InputError):
    def __init__(self) -> None:
        super().__init__(
            tr("That's too many guesses for one minute, so I skipped some. Send them again shortly.")
        )


class NotStored(Exception):
    """A guess could not be stored just now. Sending it again is safe."""

    def __init__(self) -> None:
        super().__init__(
            tr("I couldn't save that just now. Please send it again in a moment; nothing counts twice.")
        )


class BacklogPage(NamedTuple):
    guesses: Sequence[Guess]
    through: datetime  # the source has no other guess up to this moment


Backlog = Callable[[], AsyncIterator[BacklogPage]]


@dataclass
class _RoundQueue:
    guesses: list[Guess] = field(default_factory=list)
    senders: dict[int, asyncio.Future[Outcome | None]] = field(default_factory=dict)  # by source id
    backlog: Backlog | None = None  # set while the queue is behind
    reading: bool = False
    failing: bool = False
    backoff: Backoff = field(default_factory=Backoff)
    source_backoff: Backoff = field(default_factory=partial(Backoff, LONGEST_RETRY))
    task: asyncio.Task[None] | None = None

    def is_resting(self, now: datetime) -> bool:
        """Whether the next try must wait. A failing backlog is left for longer while no guess waits on it."""
        return self.backoff.is_resting(now) or (not self.guesses and self.source_backoff.is_resting(now))

    def drop_awaited(self) -> None:
        """Fail the guesses whose senders are waiting. The others stay for the next try."""
        self.guesses = [guess for guess in self.guesses if guess.source_id not in self.senders]
        for sender in self.senders.values():
            if not sender.done():
                sender.set_exception(NotStored())
        self.senders.clear()


class Guesses:
    def __init__(self, database: Database, runtime: Runtime) -> None:
        self.judged: Topic[Outcome] = Topic()  # after each guess's commit
        self._runtime = runtime
        record = partial(scoring.record, database, in_play=RoundsInPlay())
        self._writer: Batcher[Guess, Outcome | None] = Batcher(runtime, record, _BATCH_WEIGHT, _weight)
        self._throttle = Throttle(WORDS_A_MINUTE, 60)
        self._queues: dict[int, _RoundQueue] = {}  # by round id; only those with work

    @overload
    async def submit(self, guess: Guess) -> Outcome: ...
    @overload
    async def submit(self, guess: Guess, backlog: Backlog) -> None: ...
    async def submit(self, guess: Guess, backlog: Backlog | None = None) -> Outcome | None:
        """Judge a guess, and wait for its outcome. Raises TooFast, RoundClosed or NotStored.

        One that a backlog holds too is tried until it is stored. Nobody waits: `judged` has its outcome.
        """
        if not self._throttle.admit((guess.guild_id, guess.user_id), self._runtime.clock(), len(guess.words)):
            self._runtime.metrics.shed.labels("guess").inc()
            raise TooFast
        queue = self._queue(guess.round_id)
        if backlog:
            self._enqueue(queue, guess, backlog)
            return None
        if guess.source_id not in queue.senders:
            if len(queue.senders) >= MOST_QUEUED:
                raise NotStored
            queue.senders[guess.source_id] = asyncio.get_running_loop().create_future()
            queue.guesses.append(guess)
        self._start(guess.round_id)
        # Shielded, since the same guess may be awaited twice and one of its senders may leave.
        if (outcome := await asyncio.shield(queue.senders[guess.source_id])) is None:
            raise RoundClosed
        return outcome

    def _enqueue(self, queue: _RoundQueue, guess: Guess, backlog: Backlog) -> None:
        if len(queue.guesses) >= MOST_QUEUED:
            queue.guesses = [each for each in queue.guesses if each.source_id in queue.senders]
            queue.backlog = backlog
            self._runtime.metrics.shed.labels("queue").inc()
        queue.guesses.append(guess)
        if not queue.is_resting(self._runtime.clock()):
            self._start(guess.round_id)

    def fall_behind(self, round_id: int, backlog: Backlog) -> None:
        """Have the round's queue judge the backlog before its next guess."""
        queue = self._queue(round_id)
        queue.backlog, queue.source_backoff = backlog, Backoff(LONGEST_RETRY)  # its source may be back

    def is_behind(self, round_id: int) -> bool:
        """Whether the round may have guesses that are neither stored nor about to be."""
        queue = self._queues.get(round_id)
        return queue is not None and (queue.backlog is not None or queue.reading or queue.failing)

    @property
    def unfinished(self) -> list[int]:
        """The ids of the rounds that have work left."""
        return list(self._queues)

    async def catch_up(self, round_id: int) -> bool:
        """Work on the round's queue for a while, and tell whether all that was sent to it is stored."""
        if queue := self._queues.get(round_id):
            if queue.is_resting(self._runtime.clock()):
                return False
            await asyncio.wait([self._start(round_id)], timeout=_LONGEST_WAIT_SECONDS)
        return not self.is_behind(round_id)

    def _queue(self, round_id: int) -> _RoundQueue:
        return self._queues.get(round_id) or self._queues.setdefault(round_id, _RoundQueue())

    def _start(self, round_id: int) -> asyncio.Task[None]:
        queue = self._queues[round_id]
        if queue.task is None or queue.task.done():
            queue.task = self._runtime.spawn(self._work(round_id, queue), f"Guesses of round {round_id}")
        return queue.task

    async def _work(self, round_id: int, queue: _RoundQueue) -> None:
        try:
            while queue.backlog or queue.guesses:
                if queue.backlog:
                    await self._judge_backlog(queue, queue.backlog)
                else:
                    await self._judge(queue, _take_turn(queue.guesses))
                queue.failing = False
        except Exception as error:
            self._runtime.failed(f"Taking the guesses of round {round_id}", error)
            queue.drop_awaited()
            queue.failing = True
            queue.backoff.fail(self._runtime.clock())
            if not isinstance(error, StorageError):
                queue.source_backoff.fail(self._runtime.clock())
        if not (queue.backlog or queue.guesses):
            del self._queues[round_id]

    async def _judge_backlog(self, queue: _RoundQueue, backlog: Backlog) -> None:
        queue.backlog, queue.reading = None, True  # cleared first, so that falling behind again is not missed
        try:
            async for page in backlog():
                as_old = [guess for guess in queue.guesses if guess.sent_at <= page.through]
                queue.guesses = [guess for guess in queue.guesses if guess.sent_at > page.through]
                await self._judge(queue, [*page.guesses, *as_old])
        except BaseException:
            queue.backlog = queue.backlog or backlog
            raise
        finally:
            queue.reading = False

    async def _judge(self, queue: _RoundQueue, guesses: Iterable[Guess]) -> None:
        """Store the guesses in the order sent. On failure, those not yet stored go back in the queue."""
        once_each = {guess.source_id: guess for guess in guesses}.values()
        left = sorted(once_each, key=lambda guess: (guess.sent_at, guess.source_id))
        while turn := _take_turn(left):
            try:
                outcomes = await self._writer.submit(turn)
            except Exception:
                queue.guesses[:0] = turn + left
                raise
            for guess, outcome in zip(turn, outcomes, strict=True):
                if sender := queue.senders.pop(guess.source_id, None):
                    sender.set_result(outcome)
                if outcome:
                    self._publish(outcome)

    def _publish(self, outcome: Outcome) -> None:
        for judgment in outcome.judgments:
            self._runtime.metrics.guesses.labels(judgment.verdict.name.lower()).inc()
        self.judged.publish(outcome)


def _weight(guess: Guess) -> int:
    """The work of judging a guess, counted in words. The guess itself costs as much as four."""
    return 4 + len(guess.words)


def _take_turn(guesses: list[Guess]) -> list[Guess]:
    """Remove as many guesses from the front as make up a turn, and return them."""
    return take_front(guesses, _TURN_WEIGHT, _weight)
