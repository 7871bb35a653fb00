"""SQLite files as files: the lock beside one, checking one, and copying one whole."""

import asyncio
import glob
import os
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import aiosqlite

from bot.errors import StorageError
from bot.storage import private
from bot.storage.failures import (
    CUT_SHORT,
    DELETED,
    EMPTY,
    STRAY_LOG,
    DamageError,
    LostError,
    damaged,
    outages_named,
)

UPGRADE_COPY_DAYS = 7
# On macOS a plain fsync leaves data in the drive's cache. Other systems ignore these.
FLUSH_PRAGMAS = ("fullfsync=ON", "checkpoint_fullfsync=ON")
_FLUSH_SECONDS = 0.05
_BACKUP_STAMP = -1  # which no bot gives its file; see `restores`
_MAGIC = b"SQLite format 3"


class InUseError(StorageError):
    """A bot is running on the file."""


def lock_of(file: Path) -> Path:
    """The file that a running bot locks. It stays, and so also shows that a bot has run here."""
    return file.with_name(f"{file.name}.lock")


def log_of(file: Path) -> Path:
    return Path(f"{file}-wal")


def note_of(file: Path) -> Path:
    """Where a file's stamp is noted. It stays behind when `pangram.db*` is moved or copied."""
    return file.with_name(f".{file.name}.stamp")


def belongings(file: Path) -> list[Path]:
    """A file, and those beside it that a bot needs to run on it."""
    return [file, lock_of(file), note_of(file), *companions(file)]


@contextmanager
def locked(file: Path) -> Iterator[None]:
    """Keep a second bot off a file. The lock goes with the process, however that ends."""
    with outages_named():
        private.create_folder(file.parent)
        private.create(lock_of(file))
        lock = sqlite3.connect(lock_of(file), timeout=0, isolation_level=None)
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUseError(
                    "another bot is already running on it; stop that one, or use PostgreSQL to run several"
                ) from None
            raise StorageError(str(error)) from error
        yield


def is_in_use(file: Path) -> bool:
    if not lock_of(file).exists():
        return False
    try:
        with locked(file):
            return False
    except InUseError:
        return True


def check_length(file: Path) -> None:
    """Raise if a file is empty or shorter than its header says.

    Call it only before connecting: closing a file drops every lock that this process has on it.
    """
    with outages_named(), file.open("rb") as opened:
        header, size = opened.read(100), file.stat().st_size
    if not size:
        raise DamageError(EMPTY)
    if header.startswith(_MAGIC):
        page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
        log = log_of(file)
        # While the log is being moved into the file, the header is ahead of the rest.
        in_log = log.stat().st_size if log.exists() else 0
        if size % 512 or size < page_size or size + in_log < page_size * pages:
            raise DamageError(CUT_SHORT)


def has_stray_log(file: Path) -> bool:
    """Whether a backup has been put beside a killed bot's log, which SQLite would apply to it and ruin it.

    A backup's header says that it uses no log. Like `check_length`, call it before connecting.
    """
    with outages_named():
        if not (file.is_file() and log_of(file).exists()):
            return False
        with file.open("rb") as opened:
            header = opened.read(20)
    return header.startswith(_MAGIC) and header[18:] == b"\1\1"


def check_present(file: Path) -> None:
    """Raise if a file can't be opened as it is. Like `check_length`, call it before connecting."""
    with outages_named():
        if not file.is_file():
            raise LostError(DELETED if lock_of(file).exists() else "there is no such file")
    check_length(file)
    if has_stray_log(file):
        raise StorageError(STRAY_LOG)


async def check_pages(file: Path) -> None:
    """Raise unless every page of a file is sound."""
    with outages_named():
        async with _connected(file) as connection:
            ((verdict,),) = await connection.execute_fetchall("PRAGMA integrity_check(1)")
    if verdict != "ok":
        raise damaged(verdict.removeprefix("*** in database main ***"))


def companions(file: Path) -> list[Path]:
    """The files that SQLite keeps beside a database, and would apply to any other put in its place."""
    return [Path(f"{file}-{suffix}") for suffix in ("wal", "shm", "journal")]


def delete_companions(file: Path) -> None:
    for path in companions(file):
        path.unlink(missing_ok=True)


def delete(file: Path) -> None:
    delete_companions(file)
    file.unlink(missing_ok=True)


async def snapshot(source: Path, target: Path) -> None:
    """Write a private, consistent copy of a file, whatever is being written to it meanwhile."""
    with outages_named():
        target.touch(0o600, exist_ok=False)
        async with _connected(source) as connection, _flushed_as_it_grows(target):
            await connection.execute_fetchall("VACUUM INTO ?", [str(target)])
    await mark_as_backup(target)
    await check_pages(target)


async def mark_as_backup(file: Path) -> None:
    """Make a finished copy recognizable, should it be put in a database's place. This flushes it, too."""
    with outages_named():
        async with _connected(file) as connection:
            await connection.executescript(f"PRAGMA journal_mode=DELETE; PRAGMA user_version={_BACKUP_STAMP}")


@asynccontextmanager
async def _flushed_as_it_grows(file: Path) -> AsyncIterator[None]:
    """Send a file to the disk a little at a time. One large flush at the end holds up a bot's commits."""
    done = asyncio.Event()

    async def flush(descriptor: int) -> None:
        while not done.is_set():
            await asyncio.sleep(_FLUSH_SECONDS)
            await asyncio.to_thread(os.fsync, descriptor)

    with file.open("rb+") as opened:
        flushing = asyncio.create_task(flush(opened.fileno()))
        try:
            yield
        finally:
            done.set()
            await flushing


def put_in_place(draft: Path, target: Path) -> None:
    """Rename a finished copy, once it is on the disk, so that a power cut leaves the old one or the new."""
    with draft.open("rb+") as opened:
        os.fsync(opened.fileno())
    delete_companions(target)
    draft.replace(target)


async def keep_copy(file: Path, draft: Path, target: Path) -> None:
    """Back a file up by way of a draft, so that the target is whole or not there."""
    try:
        delete(draft)  # from a try that was killed
        await snapshot(file, draft)
        await asyncio.to_thread(put_in_place, draft, target)
    finally:
        with suppress(OSError):
            delete(draft)


async def keep_upgrade_copy(file: Path, revision: str) -> Path:
    """Copy a file that is about to be migrated to `revision`, and return where the copy is."""
    kept = file.with_name(f"{file.name}.before-{revision}")
    try:
        await keep_copy(file, kept.with_name(f"{kept.name}.partial"), kept)
    except DamageError:
        raise
    except (StorageError, OSError) as error:
        raise StorageError(f"can't keep a copy beside it before upgrading it ({error})") from error
    return kept


def upgrade_copies(file: Path) -> list[Path]:
    return list(file.parent.glob(f"{glob.escape(file.name)}.before-{'[0-9]' * 4}"))


def expire_upgrade_copies(file: Path) -> None:
    """Delete the copies kept from old migrations, since they hold names that players may have erased."""
    with suppress(OSError):
        for path in upgrade_copies(file):
            if time.time() - path.stat().st_mtime > UPGRADE_COPY_DAYS * 86400:
                delete(path)


def uri(file: Path, options: str) -> str:
    """A file's name with SQLite's options. It refuses what `Path.as_uri` makes of a Windows share."""
    return f"file:{quote(bytes(file), safe='')}?{options}"


@asynccontextmanager
async def _connected(file: Path) -> AsyncIterator[aiosqlite.Connection]:
    """A connection that never creates the file, and whose statement stops when its task is canceled."""
    opening = asyncio.ensure_future(aiosqlite.connect(uri(file, "mode=rw"), uri=True))
    try:
        # Canceled halfway, opening leaves a thread that outlives the loop.
        connection = await asyncio.shield(opening)
        for pragma in FLUSH_PRAGMAS:
            await connection.execute_fetchall(f"PRAGMA {pragma}")
        yield connection
    finally:
        connection = await opening
        await connection.interrupt()
        await connection.close()
