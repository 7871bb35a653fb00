import asyncio

import pytest
import sqlalchemy as sa

from bot.engine import InputError
from bot.storage import tables
from bot.storage.database import Database
from tests.loopback import until


async def test_sqlite_commits_reach_the_disk(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/with a space.db")
    async with database.write() as connection:
        names = "journal_mode", "synchronous", "fullfsync", "checkpoint_fullfsync"
        pragmas = [await connection.scalar(sa.text(f"PRAGMA {name}")) for name in names]
    await database.aclose()
    assert pragmas == ["wal", 2, 1, 1]  # 2 is FULL
    assert (tmp_path / "with a space.db").exists()


async def test_a_failed_transaction_leaves_nothing_and_is_no_outage(database):
    with pytest.raises(sa.exc.IntegrityError):
        async with database.write() as connection:
            for _ in range(2):
                await connection.execute(tables.installation.insert(), {"secret": "another"})
    async with database.read() as connection:
        assert "another" not in list(await connection.scalars(tables.installation.select()))


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg"])
async def test_postgresql_urls_as_hosts_print_them(postgres, scheme):
    address = postgres.new_database().removeprefix("postgresql://pangram")
    database = Database(f" {scheme}://pangram:p%40ss{address}?sslmode=prefer&channel_binding=prefer\n")
    await database.check()
    await database.aclose()
    assert str(database) == f"postgresql://pangram:***{address}"


@pytest.mark.parametrize(
    "url", ["pangram.db", "sqlite://pangram.db", "sqlite:///:memory:", "mysql://localhost/x"]
)
def test_other_urls_are_refused_with_an_example(url):
    with pytest.raises(InputError, match="must look like"):
        Database(url)


async def test_a_lines_reads_take_turns_and_hold_up_no_other_line(database):
    release, entered = asyncio.Event(), []

    async def read(line):
        database.read_in_line(line)
        async with database.read():
            entered.append(line)
            await release.wait()

    readers = [asyncio.create_task(read(line)) for line in [1] * 30 + [2]]
    await until(lambda: {1, 2} <= set(entered))
    assert sorted(entered) == [1, 2]
    release.set()
    await asyncio.gather(*readers)
    assert len(entered) == 31
