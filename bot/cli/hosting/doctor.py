"""`pangram doctor`: checks a set-up, and changes nothing."""

import os
from collections.abc import AsyncIterator
from pathlib import Path

from bot.chat.gateway import preflight
from bot.cli import logs
from bot.cli.databases import opened
from bot.config import Settings, load
from bot.errors import InputError, StorageError
from bot.storage import daily_backups, files, migrate
from bot.storage.failures import STRAY_LOG

Line = tuple[str, str]  # ok, warn or FAIL, and what about


async def examine() -> bool:
    """Print a line for each check, and tell whether the bot can run."""
    settings = load()
    logs.start("error")
    print("ok    Settings: valid.")
    healthy = True
    for subject, checks in (("Database", _database(settings)), ("Discord", _discord(settings))):
        try:
            async for mark, finding in checks:
                print(f"{mark:5} {subject}: {finding}")
        except InputError as error:
            print(f"FAIL  {subject}: {' '.join(str(error).split())}")
            healthy = False
    return healthy


async def _database(settings: Settings) -> AsyncIterator[Line]:
    if os.environ.get("DATABASE_URL") and "database_url" not in settings.model_fields_set:
        yield "warn", "DATABASE_URL is set, but the bot reads only PANGRAM_DATABASE_URL."
    async with opened(settings.database_url.get_secret_value()) as database:
        daily_backups.check_file(database)
        if database.file and (line := _unused_file(database.file)):
            yield line
            return
        if database.file and files.has_stray_log(database.file):
            yield "warn", f"{database} can't be checked yet: {STRAY_LOG}."
            return
        if database.file:
            files.check_present(database.file)
        await daily_backups.check_contents(database)
        revision = await migrate.revision_of(database)
        await database.check()
        if revision == migrate.revisions()[-1]:
            yield "ok", f"{database} is sound and up to date."
        elif revision or not database.file:
            yield "ok", f"{database} will be migrated at the next start."
        else:
            yield "warn", f"{database} is empty of the bot's data. If it had scores, restore a backup."
        if database.file and (backup := daily_backups.newest(database.file)):
            yield "ok", f"the newest daily backup is {backup}."


def _unused_file(file: Path) -> Line | None:
    """What to say of a file on which the bot would start from nothing; None for any other."""
    try:
        has_run_before = files.lock_of(file).exists()
        if file.exists():
            if has_run_before or file.stat().st_size:
                return None
            return "warn", f"{file} is empty. If it had scores, restore a backup."
    except OSError as error:
        raise StorageError(error.strerror) from None
    if files.is_in_use(file):
        return None
    if has_run_before:
        return (
            "warn",
            f"{file} has been deleted or moved. Restore a backup, or the bot starts with no scores.",
        )
    folder = next(parent for parent in file.parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise InputError(f"Can't create {file}. Set PANGRAM_DATABASE_URL to a place you can write.")
    return "ok", f"{file} will be created at the first start."


async def _discord(settings: Settings) -> AsyncIterator[Line]:
    application = await preflight.check(settings.token, settings.api_url)
    yield "ok", f"the token is {application.name}'s. Invite it with {application.invite_link}"
    if application.message_content:
        yield "ok", "the Message Content intent is on."
    else:
        yield (
            "warn",
            "the Message Content intent is off, so plain typed guesses can't be seen. "
            "Turn it on under Bot in the developer portal.",
        )
    left = application.identifies_left
    yield "ok" if left > 100 else "warn", f"{left:,} of today's connections are left."
