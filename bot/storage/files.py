"""SQLite files as files: the lock beside one, checking one, and copying one whole."""

import asyncio
import os
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import aiosqlite

from bot.errors import StorageError
from bot.storage.failures import CUT_SHORT, DELETED, EMPTY, DamageError, damaged, outages_named

UPGRADE_COPY_DAYS = 7
_FLUSH_SECONDS = 0.05


class InUseError(StorageError):
    """A bot is running on the file."""


def lock_of(file: Path) -> Path:
    """The file that a running bot locks. It stays, and so also shows that a bot has run here."""
    return file.with_name(f"{file.name}.lock")


@contextmanager
def locked(file: Path) -> Iterator[None]:
    """Keep a second bot off a file. The lock goes with the process, however that ends."""
    with outages_named():
        file.parent.mkdir(parents=True, exist_ok=True)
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
    if header.startswith(b"SQLite format 3"):
        page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
        log = Path(f"{file}-wal")
        # While the log is being moved into the file, the header is ahead of the rest.
        in_log = log.stat().st_size if log.exists() else 0
        if size % 512 or size < page_size or size + in_log < page_size * pages:
            raise DamageError(CUT_SHORT)


def check_present(file: Path) -> None:
    """Raise if a file is missing, empty or cut short. Like `check_length`, call it before connecting."""
    with outages_named():
        if not file.is_file():
            raise StorageError(DELETED if lock_of(file).exists() else "there is no such file")
    check_length(file)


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


async def snapshot(source: Path, target: Path) -> None:
    """Write a private, consistent copy of a file, whatever is being written to it meanwhile."""
    with outages_named():
        target.touch(0o600, exist_ok=False)
        async with _connected(source) as connection, _flushed_as_it_grows(target):
            await connection.execute_fetchall("VACUUM INTO ?", [str(target)])
    await check_pages(target)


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
    for stale in companions(target):
        stale.unlink(missing_ok=True)
    draft.replace(target)


async def keep_upgrade_copy(file: Path, revision: str) -> Path:
    """Copy a file that is about to be migrated to `revision`, and return where the copy is."""
    kept = file.with_name(f"{file.name}.before-{revision}")
    draft = kept.with_name(f"{kept.name}.partial")
    leftovers = [draft, *companions(draft)]
    try:
        for path in leftovers:  # from a try that was killed
            path.unlink(missing_ok=True)
        await snapshot(file, draft)
        put_in_place(draft, kept)
    except DamageError:
        raise
    except (StorageError, OSError) as error:
        raise StorageError(f"can't keep a copy beside it before upgrading it ({error})") from error
    finally:
        for path in leftovers:
            with suppress(OSError):
                path.unlink()
    return kept


def expire_upgrade_copies(file: Path) -> None:
    """Delete the copies kept from old migrations, since they hold names that players may have erased."""
    with suppress(OSError):
        for path in file.parent.iterdir():
            revision = path.name.removeprefix(f"{file.name}.before-")
            is_ours = revision != path.name and len(revision) == 4 and revision.isdigit()
            if is_ours and time.time() - path.stat().st_mtime > UPGRADE_COPY_DAYS * 86400:
                path.unlink()


def uri(file: Path, options: str) -> str:
    """A file's name with SQLite's options. It refuses what `Path.as_uri` makes of a Windows share."""
    return f"file:{quote(bytes(file), safe='')}?{options}"


@asynccontextmanager
async def _connected(file: Path) -> AsyncIterator[aiosqlite.Connection]:
    """A connection that never creates the file, and whose statement stops when its task is canceled."""
    opening = asyncio.ensure_future(aiosqlite.connect(uri(file, "mode=rw"), uri=True))
    try:
        yield await asyncio.shield(opening)  # canceled halfway, it leaves a thread that outlives the loop
    finally:
        connection = await opening
        await connection.interrupt()
        await connection.close()
