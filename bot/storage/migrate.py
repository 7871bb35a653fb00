"""Brings a database up to the current schema."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import sqlalchemy as sa

from bot.errors import StorageError
from bot.storage import files, serials
from bot.storage.database import Database

log = logging.getLogger(__name__)

_MIGRATIONS = Path(__file__).with_name("migrations")
_ADVISORY_LOCK = int.from_bytes(b"pangram")


async def migrate(database: Database, *, to: str | None = None, keep_copy: bool = True) -> None:
    """Upgrade to a revision, by default the latest: all or nothing, and once however many processes try.

    A SQLite file that has an older schema is first copied to a file beside it, unless `keep_copy` is off.
    """
    to = to or revisions()[-1]
    current = await revision_of(database)
    if current == to:
        return
    if current and database.file and keep_copy:
        kept = await files.keep_upgrade_copy(database.file, to)
        log.info("Upgrading the database. A copy stays for %d days at %s", files.UPGRADE_COPY_DAYS, kept)
    async with database.change_schema() as connection:
        if not database.file:
            await connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
        if await connection.run_sync(read_revision) != to:
            await connection.run_sync(_upgrade, to)
    if current and keep_copy:
        try:
            await database.compact()  # rebuilt tables leave free pages, and older versions left erased names
        except StorageError as error:
            log.warning("The database is upgraded, but could not be made smaller: %s", error)


async def revision_of(database: Database) -> str | None:
    """The revision of a database's schema, or None if the bot has never used it."""
    async with database.read() as connection:
        return await connection.run_sync(read_revision)


def revisions() -> list[str]:
    """Every revision, oldest first. Each file's name starts with its revision."""
    return sorted(path.name.partition("_")[0] for path in _MIGRATIONS.glob("versions/[0-9]*.py"))


def read_revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    current: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if current and current not in revisions():
        raise StorageError("it was written by a newer pangram-bot; upgrade this one, or restore a backup")
    return current


def _upgrade(connection: sa.Connection, revision: str) -> None:
    # Imported only when there is work for it, since it stays in memory: about 10 MiB.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    with _safe_rebuilds(connection) if connection.dialect.name == "sqlite" else nullcontext():
        command.upgrade(config, revision)


@contextmanager
def _safe_rebuilds(connection: sa.Connection) -> Iterator[None]:
    """Keep what SQLite loses when a table is rebuilt: AUTOINCREMENT, its count, and checks of references."""
    last_ids = serials.last_ids(connection)

    def keep_autoincrement(table: sa.Table, creator: sa.Connection, **_: object) -> None:
        if creator is connection and table.name.removeprefix("_alembic_tmp_") in last_ids:
            table.dialect_options["sqlite"]["autoincrement"] = True

    sa.event.listen(sa.Table, "before_create", keep_autoincrement)
    try:
        yield
    finally:
        sa.event.remove(sa.Table, "before_create", keep_autoincrement)
    serials.continue_after(connection, last_ids)
    if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise StorageError(
            f"upgrading would leave rows of {orphan.table} without their {orphan.parent}, "
            "so nothing was changed"
        )
