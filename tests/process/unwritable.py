"""Ways to keep a running bot from writing to its SQLite file."""

import contextlib
import resource
import sqlite3
from pathlib import Path

import pytest


@contextlib.contextmanager
def locked(bot):
    with contextlib.closing(sqlite3.connect(bot.database_path, isolation_level=None)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield


@contextlib.contextmanager
def full(bot):
    """The system refuses to let any of the bot's files grow past the size of its write-ahead log."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("Limiting another process's files takes Linux")
    size = Path(f"{bot.database_path}-wal").stat().st_size
    before = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
    yield
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, before)
