"""Brings a database up to the current schema."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.storage.database import Database, StorageError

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


def _is_behind(connection: sa.Connection) -> bool:
    scripts = ScriptDirectory(str(_MIGRATIONS))
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in {script.revision for script in scripts.walk_revisions()}:
        raise StorageError("it was written by a newer pangram-bot; upgrade this one, or restore a backup")
    return current != scripts.get_current_head()


def _upgrade(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
