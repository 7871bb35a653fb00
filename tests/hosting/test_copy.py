"""`pangram copy`: it only reads its source, blames the right side, and copies any tables."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa

from bot.cli.databases import opened
from bot.cli.hosting import copies
from bot.errors import InputError
from bot.storage import copying, files, serials
from bot.storage.migrate import migrate, revision_of, revisions
from tests.storage.played import damage_table, query, rows_of
from tests.transactions import transact


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


async def test_the_source_stays_byte_for_byte_the_same(live, tmp_path, database_url):
    """Even a file that a killed bot left, with its last commit still in the log."""
    with closing(sqlite3.connect(live, isolation_level=None)) as connection:
        connection.executescript("PRAGMA journal_mode=WAL; UPDATE players SET name = 'Renamed'")
        folder = shutil.copytree(
            live.parent, tmp_path / "saved? 100%25", ignore=shutil.ignore_patterns("*.lock")
        )
    before = contents(folder)
    message = await copies.copy(str(folder / "pangram.db"), database_url)
    assert contents(folder) == before
    assert f"finds: {len(rows_of(live)['finds'])})" in message
    async with opened(database_url) as target:
        assert await revision_of(target) == revisions()[-1]
        async with target.read() as connection:
            assert set(await connection.scalars(sa.text("SELECT name FROM players"))) == {"Renamed"}
    assert not list(tmp_path.glob(".pangram*")) + list(tmp_path.glob("*before*"))


@pytest.mark.parametrize(
    ("harm", "named"),
    [
        (lambda file: os.truncate(file, 0), "empty"),
        (lambda file: os.truncate(file, file.stat().st_size // 2), "cut short"),
        (lambda file: damage_table(file, "finds"), "damaged"),
        (lambda file: query(file, "UPDATE alembic_version SET version_num = '9999'"), "newer pangram-bot"),
    ],
)
async def test_a_bad_source_is_blamed_and_no_target_is_made(live, tmp_path, harm, named):
    harm(live)
    with pytest.raises(InputError, match=named) as caught:
        await copies.copy(str(live), f"sqlite:///{tmp_path}/new.db")
    assert str(caught.value).startswith(f"Can't use the database {live}:")
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


async def test_a_used_target_is_not_even_migrated(live, tmp_path):
    backup, before = shutil.copy(live, tmp_path / "backup.db"), rows_of(live)
    with pytest.raises(InputError, match="only an unused database"):
        await copies.copy(str(backup), None)
    assert rows_of(live) == before


async def test_a_lost_file_is_restored_only_once_its_bot_has_stopped(live, tmp_path):
    backup = live.rename(tmp_path / "backup.db")
    with files.locked(live), pytest.raises(InputError, match="already running"):
        await copies.copy(str(backup), None)
    await copies.copy(str(backup), None)
    assert len(rows_of(live)["finds"]) == len(rows_of(backup)["finds"])


def add_tables(connection):
    """Tables that refer to themselves and to each other, each with a counter."""
    schema = sa.MetaData()
    for name, *references in [
        ("teams", sa.Column("captain", sa.ForeignKey("members.number"))),
        (
            "members",
            sa.Column("team", sa.ForeignKey("teams.number"), nullable=False),
            sa.Column("mentor", sa.ForeignKey("members.number")),
        ),
    ]:
        number = sa.Column("number", sa.Integer, primary_key=True)
        sa.Table(name, schema, number, *references, sqlite_autoincrement=True)
    schema.create_all(connection)


async def test_any_tables_are_copied_with_their_references_and_counters(database, tmp_path):
    async with opened(f"sqlite:///{tmp_path}/source.db") as source:
        await migrate(source)
        for each in (source, database):
            await transact(each, add_tables)
        async with source.write() as connection:
            for statement in (
                "INSERT INTO teams VALUES (1, NULL), (50, NULL)",
                "INSERT INTO members VALUES (1, 1, 7), (2, 1, NULL), (7, 1, 1)",
                "UPDATE teams SET captain = 7",
                "DELETE FROM teams WHERE number = 50",
            ):
                await connection.exec_driver_sql(statement)
        counts = await copying.copy(source, database)
    assert (counts["teams"], counts["members"]) == (1, 3)
    async with database.write() as connection:
        members = await connection.exec_driver_sql("SELECT number, mentor FROM members")
        assert dict(members.all()) == {1: 7, 2: None, 7: 1}
        assert await connection.scalar(sa.text("SELECT captain FROM teams")) == 7
        new_team = sa.text("INSERT INTO teams (captain) VALUES (1) RETURNING number")
        assert await connection.scalar(new_team) == 51
        assert (await connection.run_sync(serials.last_ids))["members"] == 7


async def test_a_copy_that_differs_is_not_kept(live, tmp_path):
    target = tmp_path / "new.db"
    async with opened(f"sqlite:///{target}") as database:
        await migrate(database)
    query(target, "CREATE TRIGGER slip AFTER INSERT ON finds BEGIN UPDATE finds SET points = 0; END")
    with pytest.raises(InputError, match="finds differs after copying"):
        await copies.copy(str(live), f"sqlite:///{target}")
    assert rows_of(target)["servers"] == set()
