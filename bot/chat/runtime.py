"""What every part of the running bot shares: the database, the clock, background tasks and counters."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeVar

import aiohttp
import discord

from bot.chat.backoff import Backoff
from bot.chat.metrics import Metrics
from bot.errors import StorageError
from bot.storage.database import Database

log = logging.getLogger(__name__)

T = TypeVar("T")
Clock = Callable[[], datetime]

# What a request to Discord raises when the fault is not the bot's.
DISCORD_ERRORS = (
    discord.HTTPException,
    discord.RateLimited,
    discord.GatewayNotFound,
    aiohttp.ClientError,
    OSError,
)


def is_refusal(error: BaseException) -> bool:
    """Whether Discord said no, as opposed to not answering properly."""
    return isinstance(error, discord.HTTPException) and 400 <= error.status < 500 and error.status != 429


def log_failure(doing: str, error: BaseException) -> None:
    """An outage gets one line; anything else is a bug, and gets its traceback."""
    if isinstance(error, (StorageError, *DISCORD_ERRORS)):
        kind = "database" if isinstance(error, StorageError) else type(error).__name__
        log.warning("%s failed: %s: %.200s", doing, kind, " ".join(str(error).split()))
    else:
        log.error("%s failed", doing, exc_info=error)


@dataclass
class Runtime:
    database: Database
    clock: Clock
    quiet_seconds: float = 10  # between edits of one board, and between a race's announcements
    metrics: Metrics = field(default_factory=Metrics)
    storage: Backoff = field(default_factory=Backoff)  # background work waits out a failing database
    stopping: bool = False
    _tasks: set[asyncio.Task[Any]] = field(default_factory=set)

    def spawn(self, work: Coroutine[Any, Any, T], name: str) -> asyncio.Task[T]:
        """Run in the background. A failure is logged under the name."""
        task = asyncio.create_task(work, name=name)
        task.add_done_callback(self._note_outcome)
        self.hold(task)
        return task

    def hold(self, task: asyncio.Task[Any] | None) -> None:
        """Count a task as work in hand, which `finish` waits for."""
        if task:
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def failed(self, doing: str, error: BaseException) -> None:
        log_failure(doing, error)
        if isinstance(error, StorageError):
            self.storage.fail(self.clock())

    @property
    def takes_work(self) -> bool:
        """Whether to start on what no player is waiting for."""
        return not (self.stopping or self.storage.is_resting(self.clock()))

    async def finish(self, seconds: float) -> None:
        """Take on nothing new, and give what is in hand this long."""
        self.stopping = True
        loop = asyncio.get_running_loop()
        deadline = loop.time() + seconds
        while self._tasks and loop.time() < deadline:
            await asyncio.wait(self._tasks, timeout=deadline - loop.time())
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _note_outcome(self, task: asyncio.Task[Any]) -> None:
        if not task.cancelled() and (error := task.exception()):
            self.failed(task.get_name(), error)
