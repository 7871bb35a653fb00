"""Connections to PostgreSQL. One that hangs is dropped within seconds, and a slow statement is not."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from pathlib import Path
from typing import Any
from weakref import WeakSet

import asyncpg
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import StorageError

PATIENCE_SECONDS = 2.0  # for a ping, and for a statement before asking the server what became of it
_CONNECT_SECONDS = 5
_STATEMENT_SECONDS = 300
_POOL_SIZE = 5  # for readers, and again for writers
_CONNECTION_ERRORS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
# Frees the locks of a process that vanished in the middle of a write.
_WRITER_SETUP = "SET idle_in_transaction_session_timeout = '20s'"
_OUR_SESSION = "FROM pg_stat_activity WHERE pid = $1 AND usename = user AND datname = current_database()"
_IS_WORKING = f"""SELECT state = 'active' AND wait_event_type IS DISTINCT FROM 'Client'
    OR state_change > clock_timestamp() - interval '1 second' {_OUR_SESSION}"""
_END_SESSION = f"SELECT pg_terminate_backend(pid) {_OUR_SESSION}"
_TAKE_ROOM = "CREATE TEMP TABLE probe ON COMMIT DROP AS SELECT repeat(' ', 1024) FROM generate_series(1, 256)"


class Postgres:
    def __init__(self, url: sa.URL) -> None:
        _ignore_forbidden_home()
        # asyncpg reads the URL itself, since it knows libpq's options, such as sslmode.
        options = url.difference_update_query(["channel_binding"]).set(drivername="postgresql")
        self._address = {"dsn": options.render_as_string(hide_password=False), "timeout": _CONNECT_SECONDS}
        self._idle: WeakSet[asyncpg.Connection] = WeakSet()
        self._readers = self._pool(isolation_level="REPEATABLE READ")
        self._writers = self._pool()
        self._unhurried = self._engine(poolclass=sa.NullPool)
        sa.event.listen(self._writers.sync_engine, "connect", _set_up_writer)

    def read(self, *, slow: bool) -> AbstractAsyncContextManager[AsyncConnection]:
        if slow:
            return self._unhurried.execution_options(isolation_level="REPEATABLE READ").begin()
        return self._watched(self._readers)

    def write(self, *, slow: bool) -> AbstractAsyncContextManager[AsyncConnection]:
        return self._unhurried.begin() if slow else self._watched(self._writers)

    def change_schema(self) -> AbstractAsyncContextManager[AsyncConnection]:
        return self.write(slow=True)

    async def try_writing(self, connection: AsyncConnection) -> None:
        """Insert no finds, then take up some room. A lost right, a standby or a full disk refuses."""
        if await connection.scalar(sa.text("SELECT to_regclass('finds')::text")):
            await connection.exec_driver_sql("INSERT INTO finds (word) SELECT '' WHERE false")
        if await connection.scalar(sa.text("SELECT has_database_privilege(current_database(), 'TEMP')")):
            await connection.exec_driver_sql(_TAKE_ROOM)

    async def compact(self) -> None:
        """Do nothing: PostgreSQL vacuums by itself."""

    async def close(self) -> None:
        self._drop_idle()  # a polite goodbye would wait forever on one that hangs
        for engine in (self._readers, self._writers, self._unhurried):
            await engine.dispose()

    def _engine(self, statement_seconds: float | None = None, **options: Any) -> AsyncEngine:
        return create_async_engine(
            "postgresql+asyncpg://",
            connect_args={**self._address, "command_timeout": statement_seconds},
            hide_parameters=True,  # or a logged error would show names and answers
            **options,
        )

    def _pool(self, **options: Any) -> AsyncEngine:
        engine = self._engine(_STATEMENT_SECONDS, pool_size=_POOL_SIZE, max_overflow=0, **options)
        for event in ("before_cursor_execute", "commit", "rollback"):
            sa.event.listen(engine.sync_engine, event, _start_watchdog)
        sa.event.listen(engine.sync_engine, "after_cursor_execute", _stop_watchdog)
        return engine

    @asynccontextmanager
    async def _watched(self, engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
        """A transaction on a connection that answers, which is cut if it stops answering."""
        connection, driver, session_id = await self._connect(engine)
        watchdog = _Watchdog(driver, self._address)
        # A pooler, such as PgBouncer, makes up the session's id, so there is no asking what became of it.
        connection.info["watchdog"] = watchdog if session_id == driver.get_server_pid() else None
        try:
            async with connection.begin():
                yield connection
        except Exception as error:
            if driver.is_closed():
                raise StorageError(
                    "a connection stopped answering" if watchdog.has_cut else "the connection was lost"
                ) from error
            raise
        finally:
            watchdog.stop()
            if not driver.is_closed():
                self._idle.add(driver)
            await asyncio.shield(connection.close())

    async def _connect(self, engine: AsyncEngine) -> tuple[AsyncConnection, asyncpg.Connection, int]:
        """Take a connection that answers from the pool. SQLAlchemy's own ping would wait for minutes."""
        for _ in range(_POOL_SIZE + 1):
            connection = await engine.connect()
            driver: asyncpg.Connection = (await connection.get_raw_connection()).driver_connection
            self._idle.discard(driver)
            try:
                session_id = await driver.fetchval("SELECT pg_backend_pid()", timeout=PATIENCE_SECONDS)
            except BaseException as error:
                driver.terminate()
                await connection.invalidate()
                await connection.close()
                if not isinstance(error, _CONNECTION_ERRORS):
                    raise
                if isinstance(error, TimeoutError):
                    self._drop_idle()  # whatever silenced this one has likely silenced them
            else:
                return connection, driver, session_id
        raise StorageError("it does not answer")

    def _drop_idle(self) -> None:
        while self._idle:
            self._idle.pop().terminate()


class _Watchdog:
    """Cuts a connection whose statement is overdue, unless the server says that it is working on it."""

    def __init__(self, driver: asyncpg.Connection, address: dict[str, Any]) -> None:
        self._driver, self._address = driver, address
        self._pending: asyncio.TimerHandle | asyncio.Task[None] | None = None
        self.has_cut = False

    def start(self) -> None:
        self.stop()
        self._pending = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._overdue)

    def stop(self) -> None:
        if self._pending:
            self._pending.cancel()

    def _overdue(self) -> None:
        self._pending = asyncio.create_task(self._cut_if_hung())

    async def _cut_if_hung(self) -> None:
        with suppress(*_CONNECTION_ERRORS):
            while await self._ask(_IS_WORKING):
                await asyncio.sleep(PATIENCE_SECONDS)
            await self._ask(_END_SESSION)  # or its locks would stop the next connection too
        self.has_cut = True
        self._driver.terminate()

    async def _ask(self, query: str) -> bool:
        """Ask about the watched session, on a new connection."""
        other = await asyncpg.connect(**self._address)
        try:
            return bool(await other.fetchval(query, self._driver.get_server_pid(), timeout=PATIENCE_SECONDS))
        finally:
            other.terminate()


def _ignore_forbidden_home() -> None:
    """Point HOME at nothing if it may not be read, as under systemd's ProtectHome.

    asyncpg looks for certificates in ~/.postgresql, and fails if that is forbidden.
    """
    try:
        Path("~/.postgresql/postgresql.key").expanduser().stat()
    except PermissionError:
        os.environ["HOME"] = os.devnull
    except (OSError, RuntimeError):
        pass  # there is no such file or no home, which asyncpg expects


def _set_up_writer(connection: Any, _record: object) -> None:
    connection.run_async(lambda driver: driver.execute(_WRITER_SETUP, timeout=_CONNECT_SECONDS))


def _start_watchdog(connection: sa.Connection, *_: object) -> None:
    if not connection.invalidated and (watchdog := connection.info.get("watchdog")):
        watchdog.start()


def _stop_watchdog(connection: sa.Connection, *_: object) -> None:
    if watchdog := connection.info.get("watchdog"):
        watchdog.stop()
