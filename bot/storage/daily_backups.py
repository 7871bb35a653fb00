"""The backups that a bot makes of its SQLite file, one a day, in a folder beside it."""

import asyncio
import logging
import re
import shutil
from datetime import date
from pathlib import Path

from bot.errors import StorageError
from bot.storage import backups, files, private
from bot.storage.database import Database
from bot.storage.failures import LostError, outages_named

log = logging.getLogger(__name__)

_ROOM_FOR_PLAY = 64 << 20


def folder_of(file: Path) -> Path:
    """Its name does not start like the file's, so that it stays when `pangram.db*` is moved away."""
    return file.with_name("daily-backups")


def all_of(file: Path) -> list[Path]:
    """A file's daily backups, newest first."""
    name = re.compile(rf"{re.escape(file.stem)}-\d{{4}}-\d\d-\d\d\.db")
    try:
        return sorted((path for path in folder_of(file).iterdir() if name.fullmatch(path.name)), reverse=True)
    except OSError:
        return []


def newest(file: Path) -> Path | None:
    """The newest daily backup that can be read."""
    return next((path for path in all_of(file) if backups.identity_of(path).secret), None)


def how_to_restore(file: Path) -> str:
    """Sentences for the host of a lost or damaged file, or nothing if it has no backup."""
    if not (backup := newest(file)):
        return ""
    argument = f'"{backup}"' if re.search(r"[^\w./:-]", str(backup)) else backup
    steps = f"To restore the newest backup, run `pangram copy {argument}` while the bot is stopped."
    steps += f" To start again with no scores instead, move the folder {backup.parent} away."
    if file.exists():
        steps += f" For either, first move away {file.name} and every file whose name starts the same way."
    return steps


def check_file(database: Database) -> None:
    """Raise if a database has a backup but no file. Call it before connecting, which would make one."""
    if database.file and newest(database.file):
        if not database.file.exists():
            raise LostError("its file has been deleted or moved; if it was moved, put it back")
        files.check_length(database.file)


async def check_contents(database: Database) -> None:
    """Raise if a database has a backup but no tables."""
    if database.file and newest(database.file):
        await backups.check_used(database)


async def make(database: Database, today: date, kept: int) -> bool:
    """See that today has a backup, and that only so many are kept. False if there is nothing to save yet."""
    assert database.file
    file = database.file
    target = folder_of(file) / f"{file.stem}-{today}.db"
    with outages_named():
        private.restrict(all_of(file))
        live = await backups.identity(database)
        # A backup of another database may be all that is left of it, and a later date means a wrong clock.
        own = {
            path
            for path in all_of(file)
            if path <= target and backups.identity_of(path).secret == live.secret
        }
        if not target.exists():
            if not (live.has_games or own):
                return False
            await _save(database, file, target)
            own.add(target)
            log.info("Backed up the database to %s", target)
        for old in sorted(own, reverse=True)[kept:]:
            await asyncio.to_thread(files.delete, old)
    if others := [path.name for path in all_of(file) if path not in own]:
        log.warning(
            "These backups are of another database, unreadable or dated ahead, so they stay in %s "
            "until you delete them: %s", target.parent, ", ".join(others),
        )  # fmt: skip
    return True


async def _save(database: Database, file: Path, target: Path) -> None:
    private.create_folder(target.parent)
    draft = target.with_name(f"{file.stem}.partial")
    files.delete(draft)  # from a try that was killed
    size = file.stat().st_size
    if shutil.disk_usage(target.parent).free < size + min(size, _ROOM_FOR_PLAY):
        raise StorageError("the disk is too full to hold it and leave room for play")
    async with database.read():  # which refuses a replaced file, and has /healthz report damage
        await files.keep_copy(file, draft, target)
