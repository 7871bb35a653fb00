"""All that a running bot does again and again: one list of jobs, on one scheduler."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime, time, timedelta
from functools import partial

from bot.chat.gateway.connection import Connection
from bot.chat.posting.match_runner import BEAT_SECONDS
from bot.config import Settings
from bot.errors import StorageError
from bot.runtime.recurring import Recurring, Scheduler
from bot.runtime.tasks import Runtime
from bot.service.rounds import pruning
from bot.service.servers import erasing
from bot.service.solvers import companion
from bot.storage import daily_backups
from bot.storage.database import Database
from bot.storage.failures import RESTORE

log = logging.getLogger(__name__)

_NEXT_TICK = timedelta()
_WIPE_EVERY = timedelta(minutes=20)
_WIPE_PROMISED = timedelta(hours=1)


@asynccontextmanager
async def kept_up(connection: Connection, settings: Settings) -> AsyncIterator[None]:
    database, seconds = connection.bot.database, settings.tick_seconds
    own, care = connection.bot.services.runtime.with_own_tasks(), _Care(database)
    scheduler = Scheduler(timezone="UTC", job_defaults={"coalesce": True, "misfire_grace_time": None})

    def add(job: Recurring, *, always: bool = False, seconds: float = seconds) -> None:
        """Unless `always`, a job waits for the login, and rests while the database fails."""

        def host() -> Runtime | None:
            return own if always else connection.working_runtime

        scheduler.add_job(job.start_if_due, "interval", [host], name=job.name, seconds=seconds)

    add(Recurring("The tick", lambda _: connection.bot.tick()))
    scheduler.add_job(_beat, "interval", [connection], name="The matches' clock", seconds=BEAT_SECONDS)
    add(Recurring("Finishing erasures", partial(_finish_erasures, connection)))
    add(Recurring("Pruning side rounds", partial(_prune, connection), timedelta(hours=1)))
    add(
        Recurring("Forgetting old companions", partial(companion.forget_old, database), timedelta(minutes=10))
    )
    add(Recurring("Watching the database", care.watch), always=True, seconds=min(max(seconds, 0.5), 3))
    if database.file:
        add(wiping := Recurring("Wiping erased names", care.wipe, _WIPE_EVERY), always=True)
        await wiping.run_if_due(own.clock())  # before any guess can wait for it
        add(Recurring("The daily backup", partial(back_up, database, settings.backups_kept)), always=True)

    scheduler.start()
    try:
        yield
    finally:
        scheduler.pause()
        await asyncio.sleep(0)  # or a job that is about to start logs its cancellation as an error
        scheduler.shutdown(wait=False)
        await own.finish(0)


async def _beat(connection: Connection) -> None:
    if connection.working_runtime:
        connection.bot.match_runner.beat()


async def _finish_erasures(connection: Connection, now: datetime) -> None:
    await erasing.finish_all(connection.bot.database, connection.bot.shard_status.own, now)


async def _prune(connection: Connection, now: datetime) -> timedelta | None:
    prunes_for_all = 0 in connection.bot.shard_status.own.ids
    return _NEXT_TICK if prunes_for_all and await pruning.prune(connection.bot.database, now) else None


async def back_up(database: Database, kept: int, now: datetime) -> timedelta:
    today = now.astimezone(UTC).date()
    try:
        is_done = not kept or await daily_backups.make(database, today, kept)
    except Exception as error:
        _log_failure("The daily backup", error)
        return timedelta(minutes=30)
    return datetime.combine(today + timedelta(days=1), time(), UTC) - now if is_done else _NEXT_TICK


class _Care:
    """The jobs that remember what they have logged."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._was_troubled = False
        self._held_up_since: datetime | None = None

    async def watch(self, _now: datetime) -> None:
        """Log when the database stops storing, and when it is back. The tick cannot: it hangs too."""
        database = self._database
        await database.probe()
        if (trouble := database.trouble) and not self._was_troubled:
            log.warning("Guesses are not being stored. %s", trouble)
            if database.file and RESTORE in trouble:  # its paths are for the log alone, never for /status
                log.warning("%s", daily_backups.how_to_restore(database.file) or "It has no daily backup")
        elif self._was_troubled and not trouble:
            log.info("The database works again")
        self._was_troubled = bool(trouble)

    async def wipe(self, now: datetime) -> timedelta | None:
        try:
            if await self._database.wipe_erased_names():
                self._held_up_since = None
                return None
        except Exception as error:
            _log_failure("Wiping erased names", error)
            return None
        self._held_up_since = self._held_up_since or now
        if now - self._held_up_since > _WIPE_PROMISED - _WIPE_EVERY:
            self._held_up_since = now
            log.warning("Erased names can't be wiped while another program keeps reading the database")
        return timedelta(minutes=1)


def _log_failure(job: str, error: Exception) -> None:
    """Log a failure that must not count against the database's health: an outage in one line."""
    is_bug = not isinstance(error, StorageError)
    log.warning("%s failed, and will be tried again: %s", job, error, exc_info=is_bug)
