from importlib.resources import files

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.errors import StorageError
from bot.storage import servers, tables
from bot.storage.migrate import migrate, revision_of, revisions


async def test_the_migrations_make_the_tables_that_the_code_expects(database):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), tables.metadata)

    async with database.read() as connection:
        assert await connection.run_sync(differences) == []


def test_file_names_give_the_revisions_in_alembics_order():
    scripts = ScriptDirectory(str(files("bot.storage") / "migrations"))
    assert revisions()[::-1] == [script.revision for script in scripts.walk_revisions()]


async def test_migrating_again_keeps_the_secret(database):
    async with database.read() as connection:
        secret = await servers.secret(connection)
    assert len(secret) >= 32
    assert await revision_of(database) == revisions()[-1]
    await migrate(database)
    async with database.read() as connection:
        assert list(await connection.scalars(tables.installation.select())) == [secret]


async def test_a_newer_versions_database_is_left_alone(database):
    async with database.write() as connection:
        await connection.execute(sa.text("UPDATE alembic_version SET version_num = 'from-the-future'"))
    with pytest.raises(StorageError, match="newer pangram-bot"):
        await migrate(database)
