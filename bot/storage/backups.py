"""Saves either kind of database as one SQLite file, at whatever revision it has."""

import asyncio
import shutil
import sqlite3
from contextlib import aclosing, closing
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage import copying, files
from bot.storage.database import Database, url_of
from bot.storage.failures import LostError, outages_named

_IDENTITY = "SELECT secret, EXISTS (SELECT * FROM rounds) OR EXISTS (SELECT * FROM servers) FROM installation"


class Identity(NamedTuple):
    """A database's secret, which no other has, and whether anything was played in it."""

    secret: str | None = None
    has_games: bool = False


async def check_used(database: Database) -> None:
    """Raise if the bot has never used a database: a copy of it would pass for a backup."""
    async with database.read() as connection:
        if not await connection.run_sync(lambda each: sa.inspect(each).has_table("alembic_version")):
            raise LostError("it is empty of the bot's data")


async def save(database: Database, draft: Path) -> None:
    """Write one moment of a database to a new file, even while a bot is using it."""
    if database.file:
        await files.snapshot(database.file, draft)
    else:
        draft.touch(0o600)
        async with aclosing(Database(url_of(draft))) as target:
            await copying.copy(database, target)
        await files.mark_as_backup(draft)


async def save_stopped(database: Database, draft: Path) -> None:
    """Like `save`, for a database that no bot is using. A file is not opened, as that can rewrite it."""
    if not database.file:
        await check_used(database)
        await save(database, draft)
        return
    originals = [database.file, *files.companions(database.file)]
    with outages_named():
        for original, copy in zip(originals, [draft, *files.companions(draft)], strict=True):
            if original.exists():
                await asyncio.to_thread(shutil.copyfile, original, copy)
    await files.check_pages(draft)


def is_of_another_database(backup: Path, draft: Path) -> bool:
    """Whether a backup has games in it, and is of a different database than the draft is.

    A bot that lost its file starts a new one, and its next backup must not replace the last good one.
    """
    (old_secret, has_games), (secret, _) = identity_of(backup), identity_of(draft)
    return has_games and old_secret != secret


async def identity(database: Database) -> Identity:
    async with database.read() as connection:
        return Identity(*(await connection.exec_driver_sql(_IDENTITY)).first() or ())


def identity_of(backup: Path) -> Identity:
    """One that can't be read has no secret."""
    try:
        with closing(sqlite3.connect(files.uri(backup, "mode=ro&immutable=1"), uri=True)) as connection:
            return Identity(*connection.execute(_IDENTITY).fetchone() or ())
    except sqlite3.Error:
        return Identity()
