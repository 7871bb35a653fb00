"""`pangram backup` and `pangram copy`."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, aclosing, contextmanager, suppress
from pathlib import Path

from bot.cli.databases import opened
from bot.config import load
from bot.errors import InputError, StorageError
from bot.storage import backups, copying, files, private, restores
from bot.storage.database import Database, url_of
from bot.storage.failures import DamageError
from bot.storage.migrate import migrate

_DRAFT_PREFIX = ".pangram-partial-"
_ABANDONED_SECONDS = 86400
_COUNTED_TABLES = ("servers", "rounds", "players", "finds")


async def backup(file: Path, *, force: bool) -> str:
    """Write the database to a file, which is replaced only by a finished and checked copy."""
    file = file.expanduser().resolve()
    async with opened(load().database_url.get_secret_value(), must_exist=True) as database:
        try:
            _check_place(file, database, force=force)
            with _draft_in(file.parent) as draft:
                await _save(database, draft, file)
                if backups.is_of_another_database(file, draft):
                    raise InputError(
                        f"{file} has scores from another database, which may have been lost. "
                        "Restore it with `pangram copy`, or move it away, or name another file."
                    )
                files.put_in_place(draft, file)
        except OSError as error:
            raise InputError(f"Can't write {file}: {error.strerror}.") from None
        return f"Backed up {database} to {file}."


def _check_place(file: Path, database: Database, *, force: bool) -> None:
    if file.is_dir() or not file.parent.is_dir():
        raise InputError(f"Can't write {file}: name a file in a folder that exists.")
    if database.file and file in files.belongings(database.file):
        raise InputError(f"{file} is the live database itself. Name another file.")
    if file.exists() and not force:
        raise InputError(f"{file} already exists. Name another file, or add --force to replace it.")
    if files.is_in_use(file):
        raise InputError(f"A bot is running on {file}. Name another file.")


async def _save(database: Database, draft: Path, file: Path) -> None:
    await backups.check_used(database)
    try:
        await backups.save(database, draft)
    except DamageError:
        raise
    except StorageError as error:
        raise InputError(f"Can't back up {database} to {file}: {str(error).rstrip('.')}.") from None


async def copy(source_url: str, target_url: str | None) -> str:
    """Fill an unused database from another, of any released schema. The source is only read."""
    source_url = source_url if "://" in source_url else url_of(Path(source_url))
    target_url = target_url or load().database_url.get_secret_value()
    with ExitStack() as stack:
        async with opened(target_url) as target:
            async with opened(source_url, must_exist=True) as source:
                if str(source) == str(target):
                    raise InputError("That is the database in use. Give the one to copy into as well.")
                stack.enter_context(_no_bot_on(source))  # or it would go on scoring in the old one
                # The target's disk has room for the data, which the temporary folder may not.
                draft = stack.enter_context(_draft_in(target.file and target.file.parent))
                await backups.save_stopped(source, draft)
                async with aclosing(Database(url_of(draft))) as current:
                    await backups.check_used(current)
                    is_move = source.file is not None and await restores.is_latest(source.file, current)
                    await migrate(current, keep_copy=False)
                    if not is_move:
                        async with current.write() as connection:
                            await restores.make_safe(connection)
            stack.enter_context(_no_bot_on(target))
            if target.file:
                private.restrict(files.belongings(target.file))
            async with aclosing(Database(url_of(draft))) as current:
                counts = await copying.copy(current, target)
            if source.file and is_move:
                restores.note_moved(source.file)
    what = ", ".join(f"{name}: {counts[name]:,}" for name in _COUNTED_TABLES if name in counts)
    links = "" if is_move else " Players need new links to the web board."
    return f"Copied {source} to {target} ({what}). The leaderboards match.{links}"


@contextmanager
def _no_bot_on(database: Database) -> Iterator[None]:
    """Hold a bot's lock, if one has ever run on the file. A backup's folder may be read-only."""
    with ExitStack() as stack:
        if database.file and files.lock_of(database.file).exists():
            stack.enter_context(files.locked(database.file))
        yield


@contextmanager
def _draft_in(folder: Path | None) -> Iterator[Path]:
    """A path for an unfinished copy, in a private folder that is removed afterward."""
    folder = folder or Path(tempfile.gettempdir())
    try:
        private.create_folder(folder)
        temporary = tempfile.TemporaryDirectory(prefix=_DRAFT_PREFIX, dir=folder)
    except OSError as error:
        raise InputError(f"Can't write in {folder}: {error.strerror}.") from None
    with temporary:
        for old in folder.glob(f"{_DRAFT_PREFIX}*"):  # left by a command that was killed outright
            with suppress(OSError):
                if time.time() - old.stat().st_mtime > _ABANDONED_SECONDS:
                    shutil.rmtree(old)
        yield Path(temporary.name, "draft.db")
