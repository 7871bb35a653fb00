"""Looks after a running bot's SQLite file: wipes erased names, and makes the daily backup."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import UTC, date, datetime, timedelta

from bot.errors import StorageError
from bot.runtime.tasks import Clock
from bot.storage import daily_backups
from bot.storage.database import Database

log = logging.getLogger(__name__)

_WIPE_EVERY = timedelta(minutes=20)
_WIPE_RETRY = timedelta(minutes=1)
_WIPE_PROMISED = timedelta(hours=1)
_BACKUP_RETRY = timedelta(minutes=30)


@asynccontextmanager
async def looking_after(
    database: Database, clock: Clock, backups_kept: int, tick_seconds: float
) -> AsyncIterator[None]:
    """Do the upkeep in the background. It goes on while Discord is out of reach."""
    if not database.file:
        yield
        return
    upkeep = FileUpkeep(database, clock, backups_kept)
    await upkeep.wipe()  # before any guess can wait for it
    tasks = [asyncio.create_task(_repeat(job, tick_seconds)) for job in (upkeep.wipe, upkeep.back_up)]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def _repeat(job: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        await asyncio.sleep(seconds)
        await job()


class FileUpkeep:
    """Each job does nothing until it is due by the bot's clock, and logs its own failure."""

    def __init__(self, database: Database, clock: Clock, backups_kept: int) -> None:
        self._database, self._clock, self._backups_kept = database, clock, backups_kept
        self._wipe_rest, self._backup_rest = _Rest(), _Rest()
        self._held_up_since: datetime | None = None
        self._backed_up_on: date | None = None

    async def wipe(self) -> None:
        now = self._clock()
        if self._wipe_rest.covers(now):
            return
        self._wipe_rest.start(now, _WIPE_EVERY)
        try:
            if await self._database.wipe_erased_names():
                self._held_up_since = None
                return
            self._wipe_rest.start(now, _WIPE_RETRY)
            self._held_up_since = self._held_up_since or now
            if now - self._held_up_since > _WIPE_PROMISED - _WIPE_EVERY:
                self._held_up_since = now
                log.warning("Erased names can't be wiped while another program keeps reading the database")
        except Exception as error:
            _log_failure("Wiping erased names", error)

    async def back_up(self) -> None:
        now = self._clock()
        today = now.astimezone(UTC).date()
        if not self._backups_kept or today == self._backed_up_on or self._backup_rest.covers(now):
            return
        try:
            if await daily_backups.make(self._database, today, self._backups_kept):
                self._backed_up_on = today
        except Exception as error:
            self._backup_rest.start(now, _BACKUP_RETRY)
            _log_failure("The daily backup", error)


class _Rest:
    """A stretch of time in which a job is not tried. A clock that is set back ends it."""

    def __init__(self) -> None:
        self._start = self._end = datetime.min.replace(tzinfo=UTC)

    def start(self, now: datetime, length: timedelta) -> None:
        self._start, self._end = now, now + length

    def covers(self, now: datetime) -> bool:
        return self._start <= now < self._end


def _log_failure(job: str, error: Exception) -> None:
    """Log an outage in one line, and a bug with its traceback."""
    is_bug = not isinstance(error, StorageError)
    log.warning("%s failed, and will be tried again: %s", job, error, exc_info=is_bug)
