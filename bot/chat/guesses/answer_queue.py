"""Sends the answers to a channel's guesses: finds first, and many in one message when it is hot.

Discord limits each channel's reactions and messages, and publishes no figures. A channel turns *hot* when
it has met such a limit and an answer has waited too long. Until it cools, finds keep its reactions to
themselves, and all else is *gathered* into one message at a time. So are finds, if they fall behind too.
"""

import asyncio
import math
import time
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import chain

from cachetools import TLRUCache

from bot.chat import permissions
from bot.chat.messages import gathered
from bot.chat.sending import Send, Sender
from bot.runtime.tasks import Runtime
from bot.service.play.guess import Guess

MOST_WAITING = 1000  # reactions, or replies, in one channel; twice as many before a find is dropped
_PATIENCE_SECONDS = 1
_GATHER_EVERY_SECONDS = 1.5
_STAYS_HOT_WITH = 3  # answers in a gathered message


@dataclass(slots=True)
class Answer:
    guess: Guess
    send: Send  # gives it by itself
    brief: Callable[[], str]  # its words in a gathered message
    is_find: bool = False
    is_fleeting: bool = False  # the guess is about to be removed
    since: float = field(default_factory=time.monotonic)


SendGathered = Callable[[str, list[Answer]], Awaitable[object]]


@dataclass
class _Channel:
    guild_id: int
    id: int
    finds: deque[Answer] = field(default_factory=deque)  # reactions, like the next two
    misses: deque[Answer] = field(default_factory=deque)
    gathered_finds: deque[Answer] = field(default_factory=lambda: deque(maxlen=MOST_WAITING))
    replies: deque[Answer] = field(default_factory=deque)
    is_hot: bool = False
    jobs: set[str] = field(default_factory=set)  # those that are running

    @property
    def next_reactions(self) -> deque[Answer]:
        return self.finds if self.is_hot else self.finds or self.misses or self.gathered_finds

    @property
    def has_unanswered(self) -> bool:
        return bool(self.finds or self.misses or self.replies)


class AnswerQueue:
    def __init__(self, runtime: Runtime, sender: Sender, send_gathered: SendGathered) -> None:
        self._runtime, self._sender, self._send_gathered = runtime, sender, send_gathered
        self._channels: dict[int, _Channel] = {}  # only those with work
        self._limited_until = TLRUCache[int, float](math.inf, lambda _id, until, _now: until)

    def add_reaction(self, answer: Answer) -> None:
        if channel := self._channel_of(answer.guess, permissions.TO_REACT):
            self._add(channel, channel.finds if answer.is_find else channel.misses, answer)

    def add_reply(self, answer: Answer) -> None:
        if channel := self._channel_of(answer.guess, permissions.TO_REPLY):
            self._add(channel, channel.replies, answer)

    def met_limit(self, channel_id: int, seconds: float) -> None:
        """Note that Discord takes no more reactions, or no more messages, in the channel for so long."""
        until = time.monotonic() + seconds + _GATHER_EVERY_SECONDS
        self._limited_until[channel_id] = max(until, self._limited_until.get(channel_id, 0))
        if channel := self._channels.get(channel_id):
            self._start_jobs(channel)

    def _channel_of(self, guess: Guess, needs: set[str]) -> _Channel | None:
        id_ = guess.channel_id or 0
        if not self._sender.may(guess.guild_id, id_, needs):
            return None
        return self._channels.get(id_) or self._channels.setdefault(id_, _Channel(guess.guild_id, id_))

    def _add(self, channel: _Channel, waiting: deque[Answer], answer: Answer) -> None:
        if len(waiting) < MOST_WAITING * (1 + answer.is_find):
            waiting.append(answer)
            self._start_jobs(channel)
        else:
            self._runtime.metrics.shed.labels("feedback").inc()

    def _may_gather(self, channel: _Channel) -> bool:
        if not channel.guild_id:  # a direct message has one player, and replies with more than text
            return False
        is_limited = channel.id in self._limited_until
        return is_limited and self._sender.may(channel.guild_id, channel.id, permissions.TO_REPLY)

    def _start_jobs(self, channel: _Channel) -> None:
        if channel.next_reactions:
            self._start(channel, "Reacting", self._react)
        if channel.replies and not channel.is_hot:
            self._start(channel, "Replying", self._reply)
        if channel.has_unanswered and self._may_gather(channel):
            self._start(channel, "Gathering answers", self._gather)

    def _start(
        self, channel: _Channel, job: str, work: Callable[[_Channel], Coroutine[None, None, None]]
    ) -> None:
        async def run() -> None:
            try:
                await work(channel)
            finally:
                channel.jobs.remove(job)
                if not channel.jobs:
                    del self._channels[channel.id]

        if job not in channel.jobs:
            channel.jobs.add(job)
            self._runtime.spawn(run(), f"{job} in channel {channel.id}")

    async def _react(self, channel: _Channel) -> None:
        while waiting := channel.next_reactions:
            await self._sender.deliver(channel.id, waiting.popleft().send)

    async def _reply(self, channel: _Channel) -> None:
        while channel.replies and not channel.is_hot:
            await self._sender.deliver(channel.id, channel.replies.popleft().send)

    async def _gather(self, channel: _Channel) -> None:
        while channel.is_hot or (channel.has_unanswered and self._may_gather(channel)):
            await asyncio.sleep(_GATHER_EVERY_SECONDS)
            is_behind = any(map(_is_overdue, (channel.finds, channel.replies, channel.misses)))
            if not (channel.is_hot or (is_behind and self._may_gather(channel))):
                continue
            text, answers = _take_gathered(channel)
            channel.is_hot = len(answers) >= _STAYS_HOT_WITH
            self._start_jobs(channel)
            if answers:
                await self._sender.deliver(channel.id, partial(self._send_gathered, text, answers))


def _is_overdue(waiting: deque[Answer]) -> bool:
    return bool(waiting) and time.monotonic() - waiting[0].since > _PATIENCE_SECONDS


def _take_gathered(channel: _Channel) -> tuple[str, list[Answer]]:
    """The text of a gathered message, and the answers that fit in it, which then wait no longer."""
    queues = [channel.finds] * _is_overdue(channel.finds) + [channel.replies, channel.misses]
    text, room = gathered.message(_briefs(chain(*queues)))
    taken: list[Answer] = []
    for waiting in queues:
        some = [waiting.popleft() for _ in range(min(len(waiting), room - len(taken)))]
        if waiting is channel.finds:  # they get their reactions too, once there is time
            channel.gathered_finds += [answer for answer in some if not answer.is_fleeting]
        taken += some
    return text, taken


def _briefs(answers: Iterable[Answer]) -> Iterable[tuple[Guess, str]]:
    return ((answer.guess, answer.brief()) for answer in answers)
