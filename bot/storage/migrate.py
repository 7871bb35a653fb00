"""Brings a database up to the current schema."""

from pathlib import Path

import sqlalchemy as sa

from bot.errors import StorageError
from bot.storage.database import Database

_MIGRATIONS = Path(__file__).with_name("migrations")
_ADVISORY_LOCK = int.from_bytes(b"pangram")


async def migrate(database: Database) -> None:
    """All or nothing, and once, however many processes start together."""
    async with database.write() as connection:
        if connection.dialect.name == "postgresql":
            await connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
        if await connection.run_sync(_is_behind):
            await connection.run_sync(_upgrade)


async def needs_migration(database: Database) -> bool:
    async with database.read() as connection:
        return await connection.run_sync(_is_behind)


def revisions() -> list[str]:
    """Oldest first. Each file's name starts with its revision."""
    return sorted(path.name.partition("_")[0] for path in _MIGRATIONS.glob("versions/[0-9]*.py"))


def _is_behind(connection: sa.Connection) -> bool:
    if not sa.inspect(connection).has_table("alembic_version"):
        return True
    current = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if current and current not in revisions():
        raise StorageError("it was written by a newer pangram-bot; upgrade this one, or restore a backup")
    return bool(current != revisions()[-1])


def _upgrade(connection: sa.Connection) -> None:
    # Imported only when there is work for it, since it stays in memory: about 10 MiB.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
