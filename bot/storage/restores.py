"""Notices that a database has gone back in time, and ends what the time since has made unsafe.

At each start a bot puts a random stamp in its SQLite file, and a note of it beside the file.
A backup, or any copy from before the last start, does not match the note.
"""

import logging
import secrets
from contextlib import suppress
from pathlib import Path

from bot.errors import StorageError
from bot.storage import files, private, serials
from bot.storage.database import Connection, Database
from bot.storage.tables import link_keys

log = logging.getLogger(__name__)

_UNSTAMPED = "0"


async def check_in(database: Database) -> None:
    """Stamp a migrated file that a bot is starting on, and make it safe if it has been restored."""
    if not database.file:
        return
    is_restored, stamp = not await _matches_note(database, database.file), 1 + secrets.randbits(30)
    try:
        async with database.write() as connection:
            if is_restored:
                await make_safe(connection)
            await connection.exec_driver_sql(f"PRAGMA user_version={stamp}")
    except StorageError:
        if is_restored:
            raise
        return  # the old stamp will do, and the bot waits out a locked file or a full disk
    _write_note(database.file, str(stamp))
    if is_restored:
        log.info("This is not the database as the bot last left it, so all links to the web board are ended")


async def make_safe(connection: Connection) -> None:
    """End all links, since some may have been ended since, and skip the ids that buttons may carry."""
    await connection.execute(link_keys.delete())
    await connection.run_sync(serials.leap)


async def is_latest(file: Path, copy: Database) -> bool:
    """Whether a file is a bot's own, as the bot last left it. The stamp is read from a copy of it."""
    return files.lock_of(file).exists() and await _matches_note(copy, file)


def note_moved(file: Path) -> None:
    """Note that play goes on in another database, so that going back to this one is a restore."""
    _write_note(file, "moved")


async def _matches_note(database: Database, file: Path) -> bool:
    async with database.read() as connection:
        stamp = (await connection.exec_driver_sql("PRAGMA user_version")).scalar()
    noted = _UNSTAMPED
    with suppress(OSError):
        noted = files.note_of(file).read_text("ascii", "replace")
    return str(stamp) == noted


def _write_note(file: Path, text: str) -> None:
    try:
        private.create(files.note_of(file))
        files.note_of(file).write_text(text, "ascii")
    except OSError as error:
        log.warning("Can't write %s: %s", files.note_of(file), error.strerror)
