"""What `read` and `write` promise, on both databases."""

import asyncio
from contextlib import AsyncExitStack

import pytest
import sqlalchemy as sa

from bot.cli.databases import opened
from tests.transactions import transact

COUNT = sa.text("SELECT count(*) FROM notes")
ADD = sa.text("INSERT INTO notes VALUES ('a note')")


@pytest.fixture
async def database(database_url):
    async with opened(database_url) as database:
        async with database.write() as connection:
            await connection.execute(sa.text("CREATE TABLE notes (note TEXT)"))
        yield database


@pytest.fixture
def write(database):
    """Runs statements as one transaction."""

    async def write(*statements):
        async with database.write() as connection:
            return [await connection.execute(statement) for statement in statements]

    return write


async def count(database):
    async with database.read() as connection:
        return await connection.scalar(COUNT)


async def test_a_read_sees_one_moment(database, write):
    async with database.read() as connection:
        assert await connection.scalar(COUNT) == 0
        await write(ADD)
        assert await connection.scalar(COUNT) == 0
    assert await count(database) == 1


async def test_readers_never_keep_the_writer_waiting(database, write):
    async with AsyncExitStack() as stack:
        for _ in range(6 if database.file else 5):  # every connection that readers may have
            await (await stack.enter_async_context(database.read())).scalar(COUNT)
        await asyncio.wait_for(write(ADD), 10)
    assert await count(database) == 1


@pytest.mark.parametrize("bug", ["SELECT missing FROM notes", "SELECT * FROM missing", "SELEKT 1"])
async def test_a_wrong_query_is_a_bug_and_no_outage(database, write, bug):
    with pytest.raises(sa.exc.DBAPIError):
        await write(ADD, sa.text(bug))
    with pytest.raises(sa.exc.DBAPIError):
        async with database.read() as connection:
            await connection.execute(sa.text(bug))
    assert database.trouble is None
    await write(ADD)
    assert await count(database) == 1


async def test_bugs_in_every_write_are_trouble_until_one_succeeds(database, write):
    for _ in range(3):
        with pytest.raises(sa.exc.DBAPIError):
            await write(sa.text("SELECT missing FROM notes"))
    await database.probe()
    assert "refusing" in database.trouble
    await write(ADD)
    assert database.trouble is None


async def test_an_error_shows_no_names(database):
    with pytest.raises(sa.exc.DBAPIError) as caught:
        await transact(database, lambda c: c.execute(sa.text("SELECT missing, :name"), {"name": "Ada"}))
    assert "Ada" not in str(caught.value)


async def test_a_write_that_raises_is_undone(database):
    def add(connection, then=lambda: None):
        connection.execute(ADD)
        then()
        return connection.scalar(COUNT)

    assert await transact(database, add) == 1
    with pytest.raises(ZeroDivisionError):
        await transact(database, lambda connection: add(connection, lambda: 1 / 0))
    assert await transact(database, add) == 2


async def test_canceling_at_any_moment_leaves_whole_transactions(database, write):
    for delay in range(30):
        tasks = [asyncio.create_task(write(ADD, ADD)), asyncio.create_task(count(database))]
        await asyncio.sleep(delay / 5000)
        for task in tasks:
            task.cancel()
        outcomes = await asyncio.gather(*tasks, return_exceptions=True)
        assert not [outcome for outcome in outcomes if isinstance(outcome, Exception)]
        await write(ADD, ADD)
    assert (total := await count(database)) >= 60 and total % 2 == 0
    assert database.trouble is None
