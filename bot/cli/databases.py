"""Opens a database for a command, and turns its failures into one line."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.errors import InputError, StorageError
from bot.storage import daily_backups, files
from bot.storage.database import Database
from bot.storage.failures import LostError


@asynccontextmanager
async def opened(url: str, *, must_exist: bool = False) -> AsyncIterator[Database]:
    database = Database(url)
    try:
        if must_exist and database.file:
            files.check_present(database.file)
        yield database
    except StorageError as error:
        message = f"Can't use the database {database}: {str(error).rstrip('.')}."
        if database.file and isinstance(error, LostError):
            message += f" {daily_backups.how_to_restore(database.file)}"
        raise InputError(message.rstrip()) from None
    finally:
        await database.aclose()
