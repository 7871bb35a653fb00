"""Tells a failing database from a bug in a query, and says in plain words what is wrong."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from bot.errors import StorageError

RESTORE = "restore a backup"
DELETED = f"its file has been deleted or moved; put it back, or stop the bot and {RESTORE}"
REPLACED = "its file was replaced while the bot had it open; restart the bot"
EMPTY = f"its file is empty; {RESTORE}, or delete the file to start again with no scores"
CUT_SHORT = f"its file is damaged: it has been cut short; {RESTORE}"
STRAY_LOG = "the -wal file beside it is of the database that it replaced; the bot deletes that as it starts"

_SQLITE_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOLFS,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
# How PostgreSQL's error codes start for: a lost connection, a read-only server, a session that it ended,
# a refused login, no such database, a deadlock, a missing privilege, no room, a lock, a shutdown, its disk.
_POSTGRES_OUTAGES = ("08", "25006", "25P03", "28", "3D", "40", "42501", "53", "55P03", "57", "58")
_POSTGRES_DAMAGE = ("XX001", "XX002")


class LostError(StorageError):
    """Stored data is not there, so a backup may be needed."""


class DamageError(LostError):
    """Stored data is damaged. Unlike an outage, this does not pass by itself."""


def damaged(detail: object) -> DamageError:
    return DamageError(f"it is damaged ({' '.join(str(detail).split())[:120]}); {RESTORE}")


@contextmanager
def outages_named() -> Iterator[None]:
    """Raise StorageError for what is the database's fault. A bug keeps its own error and traceback."""
    try:
        yield
    except Exception as error:
        if outage := _as_outage(error):
            raise outage from error
        raise


def _as_outage(error: Exception) -> StorageError | None:
    cause = error.orig if isinstance(error, sa.exc.DBAPIError) and error.orig else error
    if code := getattr(cause, "sqlite_errorcode", 0) & 0xFF:  # the rest of the code is detail
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return damaged(cause)
        is_outage = code in _SQLITE_OUTAGES
    elif state := getattr(cause, "sqlstate", None):
        if state in _POSTGRES_DAMAGE:
            return damaged(cause)
        is_outage = state.startswith(_POSTGRES_OUTAGES)
    else:
        is_outage = (
            isinstance(error, sa.exc.TimeoutError | OSError)
            or getattr(error, "connection_invalidated", False)
            or type(error).__module__.startswith("asyncpg")  # its errors on connecting come unwrapped
        )
    if not is_outage:
        return None
    return StorageError("it does not answer" if isinstance(cause, TimeoutError) else str(cause))
