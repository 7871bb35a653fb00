"""Upgrading a database of the first release: in a live round, with posts owed, and killed halfway.

In the played database the hive is in the middle of a round. The race has just closed one and opened the next,
and is owed a recap and a board that may or may not have been sent.
"""

import asyncio
import shutil
import signal
from datetime import date, datetime, time, timedelta
from functools import partial
from pathlib import Path

import pytest
import sqlalchemy as sa

from bot.cli.databases import opened
from bot.cli.hosting import copies
from bot.engine import Honeycomb
from bot.service.posting import outbox
from bot.storage import boards, copying, rounds, tables
from bot.storage.migrate import migrate, revisions
from bot.storage.servers import Shards
from tests.loopback import FakeDiscord, ForkedBot
from tests.service.game import ADA, BEA, MONDAY, Game
from tests.storage.dying import die_after_statement
from tests.storage.played import query, released_file, rows_of
from tests.transactions import transact

HIVE, RACE = 1 << 61, 1 << 62
WEDNESDAY, THURSDAY = MONDAY + timedelta(days=2, hours=12), MONDAY + timedelta(days=3, minutes=1)


@pytest.fixture
async def released(database_url, tmp_path):
    """The URL of the played database, not yet upgraded. Most boards show all that has been found."""
    file = released_file(tmp_path / "dump.db")
    query(file, "UPDATE rounds SET stale = 0 WHERE id <> 1")
    async with opened(f"sqlite:///{file}") as source, opened(database_url) as target:
        if target.file:
            shutil.copy(file, target.file)
        else:
            await copying.copy(source, target)
    return database_url


@pytest.fixture
async def upgraded(released):
    async with opened(released) as database:
        await migrate(database)
        yield database


async def all_rows(url):
    def read(connection):
        schema = sa.MetaData()
        schema.reflect(connection)
        return {name: set(connection.execute(table.select())) for name, table in schema.tables.items()}

    async with opened(url) as database, database.read() as connection:
        return await connection.run_sync(read)


async def test_posts_that_were_owed_keep_their_nonces_and_show_the_play(upgraded, tmp_path):
    race = Game(upgraded, RACE, THURSDAY)
    await race.wait()
    recap, board = race.posted
    assert {(each.post.nonce,) for each in race.posted} == set(
        query(tmp_path / "dump.db", "SELECT nonce FROM posts")
    )
    assert recap.post.tried_at and board.post.tried_at  # so the channel is searched before they are sent
    assert (recap.post.kind, board.post.kind) == ("recap", "board")
    words = query(tmp_path / "dump.db", "SELECT word, count(*) FROM finds WHERE round_id = 6 GROUP BY word")
    assert {word: found.finders for word, found in recap.view.found_words.items()} == dict(words)
    await race.wait(minutes=30)
    assert len(race.posted) == 2


async def test_a_live_board_that_is_posted_again_shows_its_finds(upgraded):
    hive = Game(upgraded, HIVE, WEDNESDAY)
    live = await hive.live()
    async with upgraded.read() as connection:
        board = await boards.get(connection, live.round.id)
    await outbox.repost(upgraded, live.round, board, hive.now)
    await hive.wait()
    (copy,) = hive.posted
    assert len(copy.view.found_words) == 4


async def test_only_boards_that_were_out_of_date_are_drawn_again(upgraded):
    async def stale():
        async with upgraded.read() as connection:
            return {board.round_id for board in await boards.stale(connection, Shards())}

    assert await stale() == {1}
    await Game(upgraded, HIVE, WEDNESDAY).guess(BEA, "apply")
    assert await stale() == {1, 4}


async def test_each_puzzles_total_is_the_engines(upgraded):
    async with upgraded.read() as connection:
        totals = dict((await connection.execute(sa.select(*tables.puzzles.c["id", "total"]))).all())
        played = await rounds.by_id(connection, list(totals))
    assert {round_.puzzle.kind.name for round_ in played.values()} == {"honeycomb", "wheel"}
    assert totals == {id_: round_.puzzle.total for id_, round_ in played.items()}


async def test_the_id_of_a_deleted_round_is_not_used_again(released):
    async with opened(released) as database:
        await transact(database, lambda c: c.execute(sa.text(f"DELETE FROM servers WHERE guild_id = {RACE}")))
        await migrate(database)
        hive = Game(database, HIVE, THURSDAY)
        await hive.wait()
        assert (await hive.live(ADA)).round.id == 8


async def test_bots_that_start_together_upgrade_once(postgres, tmp_path):
    url, file = postgres.new_database(), released_file(tmp_path / "dump.db")
    async with opened(f"sqlite:///{file}") as source, opened(url) as first, opened(url) as second:
        await copying.copy(source, first)
        await asyncio.gather(migrate(first), migrate(second))
    assert len((await all_rows(url))["puzzles"]) == len(rows_of(file)["rounds"])


@pytest.mark.parametrize("moment", ["halfway", "at the end"])
async def test_a_bot_that_is_killed_while_upgrading_loses_nothing(released, tmp_path, moment):
    before, is_sqlite = await all_rows(released), released.startswith("sqlite")
    halfway = "DROP TABLE rounds" if is_sqlite else "DROP COLUMN required"
    kill = partial(die_after_statement, halfway if moment == "halfway" else "UPDATE alembic_")
    async with (
        FakeDiscord() as discord,
        ForkedBot(discord, tmp_path, database_url=released, prepare=kill) as bot,
    ):
        assert await bot.exited(120) == -signal.SIGKILL
    assert await all_rows(released) == before

    kept = tmp_path / f"pangram.db.before-{revisions()[-1]}"
    if is_sqlite:
        Path(f"{kept}.partial").write_text("as a kill during the copy leaves it")
    async with opened(released) as database, opened(f"sqlite:///{tmp_path}/dump.db") as undisturbed:
        await migrate(database)
        await migrate(undisturbed)
    assert await all_rows(released) == await all_rows(f"sqlite:///{tmp_path}/dump.db")
    if is_sqlite:
        assert await all_rows(f"sqlite:///{kept}") == before
        assert not list(tmp_path.glob("*.partial"))


async def test_a_backup_made_before_upgrading_restores_as_the_upgrade_would(released, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PANGRAM_DATABASE_URL", released)
    before = await all_rows(released)
    await copies.backup(tmp_path / "backup.db", force=False)
    await copies.copy("backup.db", "sqlite:///restored.db")
    await copies.copy(released, "sqlite:///copied.db")
    assert await all_rows(released) == await all_rows("sqlite:///backup.db") == before
    async with opened(released) as database:
        await migrate(database)
    assert await all_rows("sqlite:///restored.db") == await all_rows("sqlite:///copied.db")
    assert await all_rows("sqlite:///restored.db") == await all_rows(released)


def fill_empty_tables(connection):
    """Give every table a row, so that a table added later is copied in this test too."""
    samples = {
        int: 1,
        str: "é",
        bool: True,
        float: 1 / 3,
        date: MONDAY.date(),
        time: MONDAY.time(),
        datetime: MONDAY.replace(tzinfo=None),
    }
    for table in tables.metadata.sorted_tables:
        if not connection.scalar(sa.select(sa.func.count()).select_from(table)):
            row = {}
            for column in table.c:
                if column.foreign_keys:
                    row[column.name] = connection.scalar(sa.select(next(iter(column.foreign_keys)).column))
                elif isinstance(column.type, tables.Moment):
                    row[column.name] = MONDAY
                elif isinstance(column.type, tables.TilesText):
                    row[column.name] = Honeycomb("d", "aginrw")
                else:
                    row[column.name] = samples[column.type.python_type]
            connection.execute(table.insert(), row)
    connection.execute(
        tables.rounds.update().where(tables.rounds.c.id == 1).values(guild_id=None, owner_id=ADA)
    )


async def test_every_table_survives_a_backup_and_a_restore(
    upgraded, released, postgres, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PANGRAM_DATABASE_URL", released)
    await transact(upgraded, fill_empty_tables)
    await copies.backup(tmp_path / "backup.db", force=False)
    await copies.copy("backup.db", restored := postgres.new_database())
    async with opened("sqlite:///backup.db") as backup, opened(whole := postgres.new_database()) as target:
        await copying.copy(backup, target)
    rows = await all_rows(whole)
    assert rows.keys() > tables.metadata.tables.keys() and all(rows.values())
    assert rows == await all_rows(released)
    await transact(upgraded, lambda connection: connection.execute(tables.link_keys.delete()))
    assert await all_rows(restored) == await all_rows(released)  # a restore ends links, and loses no more
    async with opened(restored) as database:
        hive = Game(database, HIVE, THURSDAY)
        await hive.wait()  # which needs new ids for a puzzle and a round
        assert hive.days_posted() == [4]
