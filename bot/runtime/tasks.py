"""Background tasks, and the clock and counters that they share."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, TypeVar

from bot.errors import StorageError
from bot.runtime.backoff import Backoff
from bot.runtime.metrics import Metrics

log = logging.getLogger(__name__)

T = TypeVar("T")
Clock = Callable[[], datetime]
Errors = tuple[type[BaseException], ...]


@dataclass
class Runtime:
    clock: Clock
    outages: Errors = ()  # errors that mean another service is down, and not that the bot has a bug
    metrics: Metrics = field(default_factory=Metrics)
    storage: Backoff = field(default_factory=Backoff)  # background work waits out a failing database
    stopping: bool = False
    _tasks: set[asyncio.Task[Any]] = field(default_factory=set)

    def with_own_tasks(self) -> "Runtime":
        """A runtime that shares this one's clock and counters, but can be stopped without it."""
        return replace(self, stopping=False, _tasks=set())

    def spawn(self, work: Coroutine[Any, Any, T], name: str) -> asyncio.Task[T]:
        """Run the work in the background. A failure is logged under the name."""
        task = asyncio.create_task(work, name=name)
        task.add_done_callback(self._note_outcome)
        self.hold(task)
        return task

    def hold(self, task: asyncio.Task[Any] | None) -> None:
        """Count a task as work in hand, which `finish` waits for."""
        if task:
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def log_failure(self, doing: str, error: BaseException) -> None:
        """Log an outage in one line, and anything else as a bug, with its traceback."""
        if isinstance(error, (StorageError, *self.outages)):
            kind = "database" if isinstance(error, StorageError) else type(error).__name__
            log.warning("%s failed: %s: %.200s", doing, kind, " ".join(str(error).split()))
        else:
            log.error("%s failed", doing, exc_info=error)

    def failed(self, doing: str, error: BaseException) -> None:
        """Log the failure of background work, and let the database rest if it was the cause."""
        self.log_failure(doing, error)
        if isinstance(error, StorageError):
            self.storage.fail(self.clock())

    @property
    def takes_work(self) -> bool:
        """Whether to start work that no player is waiting for."""
        return not (self.stopping or self.storage.is_resting(self.clock()))

    async def finish(self, seconds: float) -> None:
        """Take on nothing new, wait this long for the work in hand, and cancel the rest."""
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
