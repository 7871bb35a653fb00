"""Connections and transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.errors import InputError, StorageError

Connection = AsyncConnection

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}
_SQLITE_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=FAST",
    "cache_size=-512",
)
_SQLITE_BUSY_SECONDS = 1.5
# A statement gets long enough for a migration, but not forever: the server may have vanished.
_POSTGRES_SECONDS = {"timeout": 5, "command_timeout": 300}


class Database:
    def __init__(self, url: str) -> None:
        self.url = _parse_url(url)
        self.file: Path | None = None
        self._writing: AbstractAsyncContextManager[Any] = nullcontext()
        if self.url.get_backend_name() == "sqlite":
            self.file = Path(self.url.database or "").expanduser().resolve()
            self.url = self.url.set(database=str(self.file))
            self._engine = create_async_engine(
                self.url, connect_args={"timeout": _SQLITE_BUSY_SECONDS}, pool_size=3, max_overflow=0
            )
            sa.event.listen(self._engine.sync_engine, "connect", _configure_sqlite)
            # SQLite has one writer. Queueing here is fair, and quicker than its sleep-and-retry.
            self._writing = asyncio.Lock()
        else:
            # asyncpg reads the URL itself, since it knows libpq's options, such as sslmode.
            options = self.url.difference_update_query(["channel_binding"]).set(drivername="postgresql")
            connect = {"dsn": options.render_as_string(hide_password=False), **_POSTGRES_SECONDS}
            try:
                self._engine = create_async_engine(
                    "postgresql+asyncpg://",
                    connect_args=connect,
                    pool_pre_ping=True,
                    pool_size=10,
                    max_overflow=0,
                )
            except ModuleNotFoundError:
                raise InputError("PostgreSQL needs the postgres extra: pip install '.[postgres]'") from None

    def __str__(self) -> str:
        return str(self.file or self.url.set(drivername="postgresql", query={}))

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Connection]:
        try:
            async with self._engine.connect() as connection:
                yield connection
        except Exception as error:
            if _is_outage(error):
                raise StorageError(str(getattr(error, "orig", error)) or type(error).__name__) from error
            raise

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Connection]:
        """One transaction, committed on the way out. Start it by locking the servers it touches."""
        async with self._writing, self.read() as connection, connection.begin():
            if self.file:
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def sole_use(self) -> Iterator[None]:
        """Keep a second bot off a SQLite file. The lock goes with the process, however that ends."""
        if self.file is None:
            yield
            return
        with closing(self._lock_beside(self.file)):
            yield

    def _lock_beside(self, file: Path) -> sqlite3.Connection:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(f"{file}.lock", timeout=0, isolation_level=None)
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise StorageError(
                    "another bot is already running on it; stop that one, or use PostgreSQL to run several"
                ) from None
            raise StorageError(str(error)) from error
        return lock

    async def check(self) -> None:
        """Raise unless the database takes writes and, if it is a file, is undamaged."""
        async with self.write():
            pass
        if self.file:
            async with self.read() as connection:
                if (verdict := (await connection.exec_driver_sql("PRAGMA quick_check")).scalar()) != "ok":
                    raise StorageError(f"it is damaged ({verdict}); restore a backup")

    async def close(self) -> None:
        await self._engine.dispose()


def upsert(dialect: str, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that takes ON CONFLICT, which the two databases spell alike."""
    return (sqlite.insert if dialect == "sqlite" else postgresql.insert)(table)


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


def _configure_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # transactions are begun explicitly, so that they cover DDL and reads
    for pragma in _SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _is_outage(error: Exception) -> bool:
    if isinstance(error, sa.exc.IntegrityError | sa.exc.DataError):
        return False  # a bug, which concerns one server and wants its traceback
    # asyncpg's errors on connecting come unwrapped.
    from_driver = type(error).__module__.startswith("asyncpg")
    return from_driver or isinstance(error, sa.exc.DBAPIError | sa.exc.TimeoutError | OSError)
