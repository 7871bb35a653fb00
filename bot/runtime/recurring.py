"""Recurring work. APScheduler asks every few seconds, and the bot's own clock says whether it is due."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.runtime.tasks import Runtime


@dataclass
class Recurring:
    """A job of which one run goes on at a time. A run may return a rest to take in place of `every`."""

    name: str
    work: Callable[[datetime], Awaitable[timedelta | None]]
    every: timedelta = timedelta()
    _began: datetime | None = None
    _rest: timedelta = timedelta()
    _task: asyncio.Task[None] | None = None

    async def start_if_due(self, host: Callable[[], Runtime | None]) -> None:
        """Start a run among the tasks of the host, unless there is none just now."""
        if (runtime := host()) and (self._task is None or self._task.done()):
            self._task = runtime.spawn(self.run_if_due(runtime.clock()), self.name)

    async def run_if_due(self, now: datetime) -> None:
        if self._began and self._began <= now < self._began + self._rest:  # a clock set back ends the rest
            return
        self._began, self._rest = now, self.every
        if (rest := await self.work(now)) is not None:
            self._rest = rest


class Scheduler(AsyncIOScheduler):  # type: ignore[misc]
    """Keeps its pace when the host's clock jumps. APScheduler would wait for one that was set back."""

    def wakeup(self) -> None:
        for job in self.get_jobs():
            if abs(job.next_run_time - datetime.now(UTC)) > job.trigger.interval:
                job.modify(next_run_time=datetime.now(UTC))
        super().wakeup()
