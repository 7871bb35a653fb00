"""Connections to a SQLite file: one that writes, and several that read."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import InputError, StorageError
from bot.storage import files, private, wiping
from bot.storage.failures import CUT_SHORT, DELETED, EMPTY, REPLACED, DamageError, LostError

_OLDEST_VERSION = (3, 35)  # for RETURNING, MATERIALIZED and DROP COLUMN
_BUSY_SECONDS = 1.5
_PROBE_BYTES = 256 << 10  # more than a batch of guesses takes
# A server's commands use one at a time, so a quick query seldom waits. Each takes a thread and about 2 MiB.
_READERS = 6
# A reader's own cache is small, in KiB: every write empties it, and the system caches the file anyway.
_READER_PRAGMAS = ("journal_mode=WAL", "query_only=ON", "cache_size=-256")
_WRITER_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",  # FAST would leave erased names in the pages that it frees
    f"journal_size_limit={16 << 20}",  # or the log stays as large as the largest transaction
)


class Sqlite:
    def __init__(self, file: Path) -> None:
        if sqlite3.sqlite_version_info < _OLDEST_VERSION:
            raise InputError(
                f"This needs SQLite {'.'.join(map(str, _OLDEST_VERSION))} or later, and this Python has "
                f"{sqlite3.sqlite_version}. Use a newer system or Python, or the Docker image."
            )
        self._file = file
        self._readers = _engine(file, _READER_PRAGMAS, _READERS)
        self._writer = _engine(file, _WRITER_PRAGMAS, 1)
        # SQLite has one writer. Queueing here is fair, and quicker than its sleep-and-retry.
        self._turn = asyncio.Lock()
        self._connection: AsyncConnection | None = None
        self._identity: tuple[int, int] | None = None
        self._size = 0
        self.always_wipes = False  # else closing wipes erased names only if something was written

    @asynccontextmanager
    async def read(self, *, slow: bool) -> AsyncIterator[AsyncConnection]:
        self._check_file()
        async with self._readers.connect() as connection, connection.begin():
            await _driver(connection).execute_fetchall("BEGIN")
            yield connection

    @asynccontextmanager
    async def write(self, *, slow: bool) -> AsyncIterator[AsyncConnection]:
        async with self._take_turn() as connection, connection.begin():
            await _driver(connection).execute_fetchall("BEGIN IMMEDIATE")
            yield connection

    @asynccontextmanager
    async def change_schema(self) -> AsyncIterator[AsyncConnection]:
        """A write in which dropping a table, as rebuilding one does, deletes nothing by cascade."""
        async with self._take_turn() as connection:
            driver = _driver(connection)
            try:
                await driver.execute_fetchall("PRAGMA foreign_keys=OFF")  # ignored inside a transaction
                async with connection.begin():
                    await driver.execute_fetchall("BEGIN IMMEDIATE")
                    yield connection
            finally:
                if not connection.invalidated:
                    await driver.execute_fetchall("PRAGMA foreign_keys=ON")

    async def try_writing(self, connection: AsyncConnection) -> None:
        """Take up some room and give it back, which a read-only file or a full disk refuses."""
        await connection.exec_driver_sql(f"CREATE TABLE probe AS SELECT zeroblob({_PROBE_BYTES})")
        await connection.exec_driver_sql("DROP TABLE probe")

    async def compact(self) -> None:
        """Rewrite the file, leaving out its free pages and whatever deleted rows left in them."""
        async with self._take_turn() as connection:
            await _driver(connection).execute_fetchall("VACUUM")
            await wiping.empty_log(_driver(connection))

    async def wipe_erased_names(self) -> bool:
        """False if a reader was in the way."""
        async with self._take_turn() as connection:
            return await self._wipe(_driver(connection))

    async def close(self) -> None:
        await self._readers.dispose()
        if connection := self._connection:
            if not connection.invalidated and (self.always_wipes or _driver(connection).total_changes):
                with suppress(sqlite3.Error, StorageError):
                    await self._wipe(_driver(connection))
            await connection.close()
        self._connection = None
        await self._writer.dispose()

    async def _wipe(self, writer: aiosqlite.Connection) -> bool:
        # The log goes first, or that of a file that was replaced would stay beside the new one.
        if not await wiping.empty_log(writer) or self._check_file() < self._size:
            return False
        await wiping.rewrite_names(writer)
        return await wiping.empty_log(writer)

    @asynccontextmanager
    async def _take_turn(self) -> AsyncIterator[AsyncConnection]:
        """Wait for the writer's connection, which stays open between transactions."""
        async with self._turn:
            size = self._check_file()
            if self._connection and self._connection.invalidated:  # as a canceled statement leaves it
                await self._connection.close()
                self._connection = None
            if self._connection is None:
                self._connection = await self._writer.connect()
                size = self._check_file()
            if size < self._size and size < await _expected_size(self._connection):  # else it was vacuumed
                raise DamageError(CUT_SHORT)
            self._size = size
            yield self._connection

    def _check_file(self) -> int:
        """Return the file's size, or raise if it is gone: SQLite itself would write on, to no file."""
        try:
            status = self._file.stat()
        except FileNotFoundError:
            if self._identity:
                raise LostError(DELETED) from None
            with suppress(OSError):  # SQLite will say what is wrong
                private.create(self._file)
            return 0
        if self._connection and not self._identity:
            self._identity = status.st_dev, status.st_ino
        if self._identity not in (None, (status.st_dev, status.st_ino)):
            raise StorageError(REPLACED)
        if self._size and not status.st_size:
            raise DamageError(EMPTY)
        return status.st_size


def _engine(file: Path, pragmas: tuple[str, ...], connections: int) -> AsyncEngine:
    engine = create_async_engine(
        sa.URL.create("sqlite+aiosqlite", database=str(file)),
        # Transactions are begun explicitly, so that they cover DDL and reads.
        connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None},
        pool_size=connections,
        max_overflow=0,
        pool_reset_on_return=None,  # every use ends its own transaction
        hide_parameters=True,  # or a logged error would show names and answers
    )

    @sa.event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        for pragma in (*files.FLUSH_PRAGMAS, *pragmas):  # a reader that closes last writes, too
            connection.run_async(lambda driver, pragma=pragma: driver.execute_fetchall(f"PRAGMA {pragma}"))

    return engine


def _driver(connection: AsyncConnection) -> aiosqlite.Connection:
    """aiosqlite's own connection, on which a statement takes one trip to its thread."""
    assert connection.sync_connection
    driver: aiosqlite.Connection = connection.sync_connection.connection.driver_connection  # type: ignore[assignment]
    return driver


async def _expected_size(connection: AsyncConnection) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ((size,),) = await _driver(connection).execute_fetchall(query)
    return int(size)
