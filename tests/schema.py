"""Migrates once, so that tests can start from a copy of the result, and compiles each statement once."""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.dialects.sqlite.aiosqlite import SQLiteDialect_aiosqlite

from bot.cli.databases import opened
from bot.storage import tables
from bot.storage.migrate import migrate


def share_compiled_sql():
    """Give all SQLite engines one cache. With new engines, a test spends a fifth of its time compiling."""
    compiled = sa.util.LRUCache(2000)
    # An engine's own dialect object is part of each key.
    SQLiteDialect_aiosqlite.__eq__ = lambda one, other: type(one) is type(other)
    SQLiteDialect_aiosqlite.__hash__ = lambda _: 0

    @sa.event.listens_for(sa.Engine, "engine_connect")
    def share(connection):
        if isinstance(connection.dialect, SQLiteDialect_aiosqlite):
            connection.execution_options(compiled_cache=compiled)


def migrate_now(url):
    async def work():
        async with opened(url) as database:
            await migrate(database)
            async with database.write() as connection:  # so that every run plays the same puzzles
                await connection.execute(
                    tables.installation.update().values(secret="the same in every test run, and no secret")
                )

    with ThreadPoolExecutor() as thread:  # the caller may be inside an event loop
        thread.submit(asyncio.run, work()).result()


def migrated_sqlite(path):
    """Write a SQLite file with the current schema, and return its URL."""
    path.write_bytes(_template())
    return f"sqlite:///{path}"


@cache
def _template():
    with tempfile.TemporaryDirectory() as folder:
        migrate_now(f"sqlite:///{folder}/template.db")
        return Path(folder, "template.db").read_bytes()
