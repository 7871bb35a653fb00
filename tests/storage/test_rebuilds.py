"""What `migrate` guarantees on SQLite, whatever a migration does."""

import os
import shutil
import time

import pytest
import sqlalchemy as sa

from bot.cli.databases import opened
from bot.errors import InputError
from bot.storage import migrate as migrations
from bot.storage.migrate import migrate
from tests.storage.played import query, released_file, rows_of
from tests.transactions import transact

MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "0002", "0001"

def upgrade():
    {}
"""
REBUILD = """for name in ("rounds", "servers"):
        with op.batch_alter_table(name, recreate="always"):
            pass"""


@pytest.fixture
def file(tmp_path):
    return released_file(tmp_path / "pangram.db")


@pytest.fixture
def next_migration(tmp_path, monkeypatch):
    """Put a migration with the given body in place of the real ones after the first."""
    folder = shutil.copytree(
        migrations._MIGRATIONS, tmp_path / "migrations", ignore=shutil.ignore_patterns("000[2-9]*", "*.pyc")
    )
    monkeypatch.setattr(migrations, "_MIGRATIONS", folder)
    return lambda body: (folder / "versions" / "0002_test.py").write_text(MIGRATION.format(body))


async def upgrade(file):
    async with opened(f"sqlite:///{file}") as database:
        await migrate(database)


async def test_rebuilding_a_table_keeps_its_children_and_its_counter(file, next_migration):
    query(file, "UPDATE sqlite_sequence SET seq = 500 WHERE name = 'rounds'")
    before = rows_of(file)
    next_migration(REBUILD)
    await upgrade(file)
    assert rows_of(file) == before | {"alembic_version": {("0002",)}}
    assert "AUTOINCREMENT" in query(file, "SELECT sql FROM sqlite_master WHERE name = 'rounds'")[0][0]
    assert query(file, "SELECT seq FROM sqlite_sequence WHERE name = 'rounds'") == [(500,)]


async def test_foreign_keys_are_on_again_afterward(file, next_migration):
    next_migration(REBUILD)
    async with opened(f"sqlite:///{file}") as database:
        await migrate(database)
        await transact(database, lambda connection: connection.execute(sa.text("DELETE FROM servers")))
    assert rows_of(file)["finds"] == set()


async def test_a_migration_that_orphans_rows_changes_nothing(file, next_migration):
    before = rows_of(file)
    next_migration('op.execute("DELETE FROM rounds")')
    with pytest.raises(InputError, match="without their rounds, so nothing was changed"):
        await upgrade(file)
    assert rows_of(file) == before


async def test_a_copy_is_kept_for_a_week(file, next_migration):
    before, kept = rows_of(file), file.with_name("pangram.db.before-0002")
    mine = shutil.copy(file, file.with_name("pangram.db.before-moving"))
    next_migration('op.execute("DELETE FROM finds")')
    await upgrade(file)
    assert rows_of(kept) == before
    assert os.name == "nt" or kept.stat().st_mode & 0o077 == 0
    for days, stays in [(6, True), (8, False)]:
        for path in (kept, mine):
            os.utime(path, (0, time.time() - days * 86400))
        async with opened(f"sqlite:///{file}") as database:
            await migrate(database)
            await database.probe()
            await database._probing
        assert (kept.exists(), mine.exists()) == (stays, True)


async def test_nothing_is_migrated_if_no_copy_can_be_kept(file, next_migration):
    before = rows_of(file)
    file.with_name("pangram.db.before-0002").mkdir()
    next_migration(REBUILD)
    with pytest.raises(InputError, match="can't keep a copy"):
        await upgrade(file)
    assert rows_of(file) == before
    assert not list(file.parent.glob("*.partial*"))


async def test_a_new_database_needs_no_copy(tmp_path):
    await upgrade(tmp_path / "new.db")
    assert [path.name for path in tmp_path.iterdir()] == ["new.db"]
