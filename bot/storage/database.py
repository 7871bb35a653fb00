"""The database as the rest of the bot sees it: transactions, and whether they are working."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, ParamSpec, TypeVar
from weakref import WeakKeyDictionary, WeakValueDictionary

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import InputError, StorageError
from bot.storage import files, private
from bot.storage.failures import outages_named
from bot.storage.health import Health
from bot.storage.sqlite import Sqlite
from bot.topic import Topic

if TYPE_CHECKING:
    from bot.storage.postgres import Postgres

log = logging.getLogger(__name__)

Connection = AsyncConnection
P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], Awaitable[T]]

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}
_PROBE_WAIT_SECONDS = 0.5
_EXPIRY_EVERY_SECONDS = 3600


class RoundChange(NamedTuple):
    round_id: int
    guild_id: int  # 0 for a player's own
    closed: bool
    match_id: int = 0


_changes: ContextVar[list[RoundChange]] = ContextVar("changes")  # of the task's transaction


def note_changes(changes: Iterable[RoundChange]) -> None:
    """Have the transaction publish these once it is committed."""
    _changes.get().extend(changes)


class Database:
    """SQLite or PostgreSQL. An outage raises StorageError; a bug in a query raises SQLAlchemy's error."""

    def __init__(self, url: str) -> None:
        self.url = _parse_url(url)
        self.file: Path | None = None
        self._backend: Sqlite | Postgres
        if self.url.get_backend_name() == "sqlite":
            self.file = Path(self.url.database or "").expanduser().resolve()
            self.url = self.url.set(database=str(self.file))
            self._backend = Sqlite(self.file)
        else:
            try:
                from bot.storage import postgres
            except ModuleNotFoundError:
                raise InputError("PostgreSQL needs the postgres extra: pip install '.[postgres]'") from None
            self._backend = postgres.Postgres(self.url)
        # What this process has just committed. Other processes see the round's version rise.
        self.round_changes: Topic[RoundChange] = Topic()
        self._health = Health()
        self._lines: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._line_of: WeakKeyDictionary[asyncio.Task[Any], asyncio.Lock] = WeakKeyDictionary()
        self._probing: asyncio.Task[None] | None = None
        self._next_expiry = 0.0
        self._has_erased = True  # the run before may have been killed after an erasure

    def __str__(self) -> str:
        return str(self.file or self.url.set(drivername="postgresql", query={}))

    @asynccontextmanager
    async def read(self, *, slow: bool = False) -> AsyncIterator[Connection]:
        """One snapshot, on a connection that no writer uses. `slow` lifts the limits on time."""
        task = asyncio.current_task()
        async with self._line_of[task] if task and task in self._line_of else nullcontext():
            with self._health.reading(), outages_named():
                async with self._backend.read(slow=slow) as connection:
                    yield connection

    async def ask(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run one query in a `read` of its own."""
        async with self.read() as connection:
            return await query(connection, *args, **kwargs)

    async def commit(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run one query in a `write` of its own."""
        async with self.write() as connection:
            return await query(connection, *args, **kwargs)

    def read_in_line(self, line: int) -> None:
        """Have the current task take turns at reading with the others of that line, such as a server's.

        So one server's commands cannot take all the readers. The task must not start a read inside another.
        """
        if task := asyncio.current_task():
            self._line_of[task] = self._lines.setdefault(line, asyncio.Lock())

    @asynccontextmanager
    async def write(self, *, slow: bool = False) -> AsyncIterator[Connection]:
        """One transaction, committed on the way out. Start it by locking the servers it touches."""
        _changes.set(changes := list[RoundChange]())
        with self._health.writing(), outages_named():
            async with self._backend.write(slow=slow) as connection:
                yield connection
        for change in dict.fromkeys(changes):
            self.round_changes.publish(change)

    @asynccontextmanager
    async def change_schema(self) -> AsyncIterator[Connection]:
        """A write for a migration: with no limit on time, and on SQLite with foreign keys off."""
        with outages_named():
            async with self._backend.change_schema() as connection:
                yield connection

    async def compact(self) -> None:
        """Give back the room that deleted rows took. On SQLite this rewrites the whole file."""
        with outages_named():
            await self._backend.compact()

    def note_erasure(self) -> None:
        """Note that names have been erased, for `wipe_erased_names`."""
        self._has_erased = True

    async def wipe_erased_names(self) -> bool:
        """Clear a SQLite file and its log of names that were erased. False if that must wait for a reader."""
        assert isinstance(self._backend, Sqlite)
        if not self._has_erased:
            return True
        with self._health.reading(), outages_named():
            is_wiped = await self._backend.wipe_erased_names()
        self._has_erased = not is_wiped
        return is_wiped

    @property
    def trouble(self) -> str | None:
        """A sentence that says why writes are failing or hanging, or None while they work."""
        return self._health.trouble

    async def probe(self) -> None:
        """Bring `trouble` up to date even if nobody is playing. Call it every few seconds.

        It never raises, and returns within half a second: a slower try goes on in the background.
        """
        if self._health.is_writing:
            return  # that write will tell
        self._probing = asyncio.create_task(self._probe())
        await asyncio.wait([self._probing], timeout=_PROBE_WAIT_SECONDS)

    async def _probe(self) -> None:
        with suppress(StorageError), self._health.writing(is_probe=True), outages_named():
            async with self._backend.write(slow=False) as connection:
                if self.trouble:  # an empty transaction would succeed on a full disk
                    await self._backend.try_writing(connection)
        if self.file and not self.trouble and time.monotonic() > self._next_expiry:
            self._next_expiry = time.monotonic() + _EXPIRY_EVERY_SECONDS
            files.expire_upgrade_copies(self.file)

    @contextmanager
    def sole_use(self) -> Iterator[None]:
        """Keep a second bot and other users off a SQLite file, and refuse one that has lost its contents."""
        if self.file is None:
            yield
            return
        assert isinstance(self._backend, Sqlite)
        has_run_before = files.lock_of(self.file).exists()
        if self.file.is_file() and (has_run_before or self.file.stat().st_size):
            files.check_length(self.file)
        with files.locked(self.file):
            private.restrict([*files.belongings(self.file), *files.upgrade_copies(self.file)])
            if files.has_stray_log(self.file):
                with outages_named():
                    files.delete_companions(self.file)
            if has_run_before and not self.file.exists():
                log.warning("%s has been deleted or moved, so the bot starts again with no scores", self)
            self._backend.always_wipes = True  # the run before may have been killed after an erasure
            yield

    async def check(self) -> None:
        """Raise unless the database takes writes and, if it is a file, is undamaged."""
        async with self.write() as connection:
            if not self.file:
                await self._backend.try_writing(connection)
        if self.file:
            await files.check_pages(self.file)

    async def aclose(self) -> None:
        if self._probing:
            self._probing.cancel()
            await asyncio.wait([self._probing])
        await self._backend.close()


def upsert(dialect: str, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that takes ON CONFLICT, which the two databases spell alike."""
    return (sqlite.insert if dialect == "sqlite" else postgresql.insert)(table)


async def put(
    connection: Connection,
    table: sa.Table,
    *rows: Mapping[str, Any],
    replacing: bool = False,
    adding: tuple[str, ...] = (),
) -> None:
    """Insert the rows. One that exists stays, unless it is replaced or has some columns added to."""
    if rows:
        await connection.execute(_put(connection.dialect.name, table, replacing, adding), list(rows))


@cache
def _put(dialect: str, table: sa.Table, replacing: bool, adding: tuple[str, ...]) -> sa.Insert:
    insert = upsert(dialect, table)
    changes: dict[str, Any] = {
        each.name: insert.excluded[each.name] for each in table.c if replacing and not each.primary_key
    }
    changes |= {name: table.c[name] + insert.excluded[name] for name in adding}
    return (
        insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)
        if changes
        else insert.on_conflict_do_nothing()
    )


def url_of(file: Path) -> str:
    """The URL of a SQLite file, whatever characters are in its name."""
    return sa.URL.create("sqlite", database=str(file)).render_as_string()


def _parse_url(text: str) -> sa.URL:
    advice = "The database URL must look like sqlite:///path/to/pangram.db or postgresql://user:password@host/name."
    try:
        url = sa.make_url(text.strip())
    except (sa.exc.ArgumentError, ValueError):
        raise InputError(advice) from None
    driver = _DRIVERS.get(url.get_backend_name().lower())
    if driver is None or (
        driver == _DRIVERS["sqlite"] and (url.host or url.database in (None, "", ":memory:"))
    ):
        raise InputError(advice)
    return url.set(drivername=driver)
