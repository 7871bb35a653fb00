"""A SQLite file that is deleted, emptied, cut, damaged or locked under a bot that has it open."""

import asyncio
import os
import random
import shutil
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa

from bot.cli.databases import opened
from bot.errors import InputError, StorageError
from bot.storage import health, sqlite
from tests.loopback import until
from tests.storage.played import damage_table, query
from tests.transactions import transact

ADD = sa.text("INSERT INTO names VALUES (:id, :name)")


@pytest.fixture
async def database(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "_BUSY_SECONDS", 0.05)
    file = tmp_path / "pangram.db"
    query(file, "CREATE TABLE names (id INTEGER, name TEXT, PRIMARY KEY (id, name))")
    query(file, "CREATE TABLE others AS SELECT zeroblob(100000) AS filling")
    async with opened(f"sqlite:///{file}") as database:
        await database.probe()
        await until(lambda: database._probing.done())
        yield database


async def add(database, *ids):
    rows = [{"id": each, "name": f"Player{each:05}" + "x" * (each % 20)} for each in ids]
    await transact(database, lambda connection: connection.execute(ADD, rows))


async def probed(database):
    await database.probe()
    await database._probing
    return database.trouble


def replace(file):
    query(file.with_name("other.db"), "CREATE TABLE restored AS SELECT 'from the backup'")
    file.with_name("other.db").replace(file)


@pytest.mark.parametrize(
    ("harm", "named"),
    [
        (os.unlink, "deleted"),
        (lambda file: shutil.rmtree(file.parent), "deleted"),
        (replace, "replaced"),
        (lambda file: os.truncate(file, 0), "empty"),
        (lambda file: os.truncate(file, file.stat().st_size // 2), "cut short"),
    ],
)
async def test_a_lost_file_is_named_and_takes_no_writes(database, harm, named):
    await add(database, 1)
    harm(database.file)
    existed = database.file.exists()
    assert named in await probed(database)
    with pytest.raises(StorageError, match=named):
        await add(database, 2)
    assert named in await probed(database)
    assert database.file.exists() == existed


async def test_a_file_that_is_put_back_works_again(database):
    away = database.file.rename(database.file.with_name("away.db"))
    with pytest.raises(StorageError, match="deleted or moved"):
        async with database.read():
            pass
    assert await probed(database)
    away.rename(database.file)
    assert await probed(database) is None
    await add(database, 1)


async def test_a_backup_put_in_place_too_early_is_not_spoiled_by_the_old_log(database):
    await add(database, 1)
    replace(database.file)
    await database.aclose()
    assert query(database.file, "SELECT * FROM restored") == [("from the backup",)]


async def test_a_file_that_the_host_vacuums_is_no_trouble(database):
    await add(database, 1)
    before = database.file.stat().st_size
    for statement in ("DROP TABLE others", "VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
        query(database.file, statement)
    assert database.file.stat().st_size < before
    await add(database, 2)
    assert database.trouble is None


async def test_a_damaged_page_stays_trouble_though_other_writes_succeed(database):
    damage_table(database.file, "names")
    with pytest.raises(StorageError, match="damaged"):
        await add(database, 1)
    await transact(database, lambda connection: connection.execute(sa.text("DELETE FROM others")))
    assert "restore a backup" in await probed(database)


async def test_a_locked_file_is_trouble_until_it_is_free(database):
    with closing(sqlite3.connect(database.file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked" in await probed(database)
    assert await probed(database) is None


async def test_a_full_disk_is_trouble_until_there_is_room(database):
    async def limit_pages(pages):
        async with database.change_schema() as connection:  # a write that tells health nothing
            await connection.exec_driver_sql(f"PRAGMA max_page_count={pages}")

    await limit_pages(1)  # which SQLite takes as the present size
    with pytest.raises(StorageError, match="full"):
        await add(database, *range(1000))
    assert "full" in await probed(database)
    await limit_pages(10_000)
    assert await probed(database) is None
    assert query(database.file, "SELECT name FROM sqlite_master WHERE type = 'table'") == [
        ("names",),
        ("others",),
    ]


async def test_a_stuck_write_is_trouble_while_it_lasts(database, monkeypatch):
    monkeypatch.setattr(health, "STUCK_SECONDS", 0.05)
    release = asyncio.Event()

    async def write_until_released():
        async with database.write():
            await release.wait()

    stuck = asyncio.create_task(write_until_released())
    await until(lambda: database.trouble)
    await database.probe()
    assert "not answering" in database.trouble
    release.set()
    await stuck
    assert database.trouble is None


@pytest.mark.parametrize(("kept", "named"), [(0, "empty"), (0.5, "cut short")])
async def test_a_bot_does_not_start_on_a_file_that_lost_its_contents(database, kept, named):
    with database.sole_use():
        await database.aclose()
    os.truncate(database.file, size := int(database.file.stat().st_size * kept))
    with pytest.raises(InputError, match=named):
        async with opened(f"sqlite:///{database.file}") as again:
            with again.sole_use():
                pass
    assert database.file.stat().st_size == size


@pytest.mark.parametrize("seed", range(3))
async def test_erased_names_are_in_no_file_after_a_stop(database, seed):
    await transact(database, lambda connection: connection.execute(sa.text("DROP TABLE names")))
    create = "CREATE TABLE names (id INTEGER PRIMARY KEY, name TEXT, points INTEGER)"
    await transact(database, lambda connection: connection.execute(sa.text(create)))
    chance = random.Random(seed)
    ids = chance.sample(range(5000), 3000)
    erased = ids[::2]

    def play(connection):
        run = connection.exec_driver_sql
        run("INSERT INTO names VALUES (?, ?, 0)", [(each, f"Player{each:05}") for each in ids])
        for points in (100, 10**4, 10**6):  # rows grow, and move between pages
            run("UPDATE names SET points = ? WHERE id = ?", [(points, i) for i in chance.sample(ids, 2000)])
        run("DELETE FROM names WHERE id = ?", [(each,) for each in erased])

    await transact(database, play)
    with closing(sqlite3.connect(database.file)) as onlooker:  # so SQLite would leave its log
        onlooker.execute("SELECT * FROM others").fetchall()
        await database.aclose()
        stored = b"".join(path.read_bytes() for path in database.file.parent.iterdir())
    assert f"Player{ids[1]:05}".encode() in stored
    assert [each for each in erased if f"Player{each:05}".encode() in stored] == []


async def test_a_run_that_writes_nothing_wipes_what_the_run_before_erased(database):
    with closing(sqlite3.connect(database.file)) as killed:
        killed.execute("PRAGMA secure_delete=OFF")
        killed.executescript(
            "INSERT INTO names VALUES (1, 'Erased'), (2, 'Kept'); DELETE FROM names WHERE id = 1"
        )
        killed.execute("PRAGMA wal_checkpoint")
    assert b"Erased" in database.file.read_bytes()
    with database.sole_use():
        await probed(database)
    await database.aclose()
    assert b"Erased" not in database.file.read_bytes()
    assert query(database.file, "SELECT name FROM names") == [("Kept",)]
