"""Wiping erased names out of a SQLite file that stays in use."""

import asyncio
import random
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.cli.databases import opened
from bot.errors import StorageError
from tests.storage.played import damage_table, query
from tests.transactions import transact

SCHEMA = """
    CREATE TABLE teams (id INTEGER PRIMARY KEY);
    CREATE TABLE members (id INTEGER PRIMARY KEY, team REFERENCES teams ON DELETE CASCADE, name, points);
    CREATE INDEX by_name ON members (name, points);
    INSERT INTO teams VALUES (1), (2)"""


@pytest.fixture
async def database(tmp_path):
    file = tmp_path / "pangram.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(SCHEMA)
    async with opened(f"sqlite:///{file}") as database:
        assert await database.wipe_erased_names()
        yield database


async def run(database, sql, rows=()):
    await transact(database, lambda connection: connection.exec_driver_sql(sql, rows))


def stored(database):
    """The bytes of the file and its log, read by another process so that our locks stay."""
    return subprocess.check_output(["cat", database.file, f"{database.file}-wal"])


def name(number):
    return f"Player{number:05}!"


async def test_erased_names_go_and_all_else_stays(database):
    chance, points = random.Random(1), {}
    newcomers = chance.sample(range(20_000), 6000)
    for turn in range(3):
        new = newcomers[turn::3]
        points |= dict.fromkeys(new, 0)
        await run(database, "INSERT INTO members VALUES (?, 1, ?, 0)", [(each, name(each)) for each in new])
        for score in (100, 10**6):  # rows grow, and move between pages
            grown = chance.sample(sorted(points), 1500)
            points |= dict.fromkeys(grown, score)
            await run(database, "UPDATE members SET points = ? WHERE id = ?", [(score, i) for i in grown])
        leaving = chance.sample(sorted(points), 800)
        await run(database, "DELETE FROM members WHERE id = ?", [(each,) for each in leaving])
        for each in leaving:
            del points[each]
        database.note_erasure()
        assert await database.wipe_erased_names()
        await run(database, "UPDATE members SET team = 3 - team")  # which writes every page from the cache
        assert set(map(int, re.findall(rb"Player(\d{5})!", stored(database)))) == points.keys()
    assert query(database.file, "PRAGMA integrity_check") == [("ok",)]
    assert set(query(database.file, "SELECT id, name, points FROM members")) == {
        (each, name(each), score) for each, score in points.items()
    }


async def test_foreign_keys_hold_after_a_wipe(database):
    await run(database, "INSERT INTO members VALUES (1, 1, 'Kept', 0)")
    database.note_erasure()
    assert await database.wipe_erased_names()
    await run(database, "DELETE FROM teams")
    assert query(database.file, "SELECT * FROM members") == []


async def test_play_that_erases_nothing_needs_no_wiping(database):
    await run(database, "INSERT INTO members VALUES (1, 1, 'Kept', 0)")
    await run(database, "UPDATE members SET name = 'Kept', points = 5")
    before = stored(database)
    async with database.write():  # for which any work would wait
        assert await asyncio.wait_for(database.wipe_erased_names(), 5)
    assert stored(database) == before


async def test_a_long_read_puts_it_off(database):
    await run(database, "INSERT INTO members VALUES (1, 1, 'Erased', 0)")
    async with database.read() as connection:
        await connection.exec_driver_sql("SELECT * FROM teams")
        await run(database, "DELETE FROM members")
        database.note_erasure()
        assert not await database.wipe_erased_names()
        assert (await connection.exec_driver_sql("SELECT name FROM members")).scalar() == "Erased"
    assert await database.wipe_erased_names()
    assert b"Erased" not in stored(database)


async def test_the_files_locks_outlast_wiping_and_making_it_private(tmp_path):
    file = tmp_path / "pangram.db"
    async with opened(f"sqlite:///{file}") as database:
        with database.sole_use():
            await run(database, "CREATE TABLE members (name)")
            assert await database.wipe_erased_names()
            # A program that finds no lock of ours takes itself for the last user, and deletes the log.
            look = "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.execute('VACUUM'); c.close()"
            subprocess.run([sys.executable, "-c", look, file], check=True)
            assert file.with_name("pangram.db-wal").exists()


async def test_a_damaged_page_is_reported_and_nothing_is_overwritten(database):
    await run(database, "INSERT INTO members VALUES (1, 1, 'Erased', 0)")
    await run(database, "DELETE FROM members")
    database.note_erasure()
    damage_table(database.file, "members")
    before = stored(database)
    with pytest.raises(StorageError, match="damaged"):
        await database.wipe_erased_names()
    assert stored(database) == before
