"""`pangram backup` and `pangram copy`."""

import tempfile
from pathlib import Path

from bot.cli.databases import opened
from bot.config import load
from bot.errors import InputError
from bot.storage import copying
from bot.storage.migrate import migrate


async def backup(file: Path, *, force: bool) -> str:
    file = file.expanduser().resolve()
    async with opened(load().database_url.get_secret_value(), must_exist=True) as database:
        if file.is_dir() or not file.parent.is_dir():
            raise InputError(f"Can't write {file}: name a file in a folder that exists.")
        if file == database.file:
            raise InputError(f"{file} is the live database itself. Name another file.")
        if file.exists() and not force:
            raise InputError(f"{file} already exists. Name another file, or add --force to replace it.")
        try:
            # Made beside its place and then moved, so that a backup is never half there.
            with tempfile.TemporaryDirectory(dir=file.parent) as folder:
                draft = Path(folder, file.name)
                if database.file:
                    copying.snapshot(database.file, draft)
                else:
                    async with opened(f"sqlite:///{draft}") as target:
                        await copying.copy(database, target)
                draft.chmod(0o600)
                draft.replace(file)
        except OSError as error:
            raise InputError(f"Can't write {file}: {error.strerror}.") from None
        return f"Backed up {database} to {file}."


async def copy(source_url: str, target_url: str | None) -> str:
    source_url = source_url if "://" in source_url else f"sqlite:///{source_url}"
    async with opened(source_url, must_exist=True) as source:
        with source.sole_use():  # or the bot would go on scoring in the old one
            await migrate(source)
            async with opened(target_url or load().database_url.get_secret_value()) as target:
                if str(source) == str(target):
                    raise InputError("That is the database in use. Give the one to copy into as well.")
                counts = await copying.copy(source, target)
    what = ", ".join(f"{name}: {counts[name]:,}" for name in ("servers", "rounds", "players", "finds"))
    return f"Copied {source} to {target} ({what}). The leaderboards match."
