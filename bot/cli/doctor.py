"""`pangram doctor`: checks a set-up, and changes nothing."""

import os
from collections.abc import AsyncIterator

from bot.chat import checkup
from bot.cli import logs
from bot.cli.databases import opened
from bot.config import Settings, load
from bot.errors import InputError
from bot.storage import migrate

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
    async with opened(settings.database_url.get_secret_value()) as database:
        if database.file and not database.file.exists():
            folder = next(parent for parent in database.file.parents if parent.exists())
            if not (folder.is_dir() and os.access(folder, os.W_OK)):
                raise InputError(
                    f"Can't create {database}. Set PANGRAM_DATABASE_URL to a place you can write."
                )
            yield "ok", f"{database} will be created at the first start."
            return
        behind = await migrate.needs_migration(database)
        await database.check()
        yield (
            "ok",
            f"{database} {'will be migrated at the next start' if behind else 'is sound and up to date'}.",
        )


async def _discord(settings: Settings) -> AsyncIterator[Line]:
    application = await checkup.check(settings.token, settings.api_url)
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
