"""Migrates once, so that tests can start from a copy of the result."""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from bot.cli.databases import opened
from bot.storage.migrate import migrate


def migrate_now(url):
    async def work():
        async with opened(url) as database:
            await migrate(database)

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
