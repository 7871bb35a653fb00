"""A played database of each released schema must open, whole, in this version."""

import sqlite3
from contextlib import closing
from datetime import timedelta
from importlib.resources import files
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from bot.cli.databases import opened
from bot.game.verdicts import Verdict
from bot.storage import tables
from bot.storage.migrate import migrate, revisions
from tests.service.game import ADA, BEA, MONDAY, Game

DUMPS = Path(__file__).with_name("dumps")
WEDNESDAY = MONDAY + timedelta(days=2, hours=12)


def read_tables(file):
    engine, schema = sa.create_engine(f"sqlite:///{file}", poolclass=sa.NullPool), sa.MetaData()
    schema.reflect(engine)
    with engine.connect() as connection:
        return {
            table: connection.execute(table.select()).all()
            for table in schema.sorted_tables
            if table.name != "alembic_version"
        }


def restore_in_postgresql(connection, revision, old_tables):
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("bot.storage") / "migrations"))
    command.upgrade(config, revision)
    for old, rows in old_tables.items():
        table = sa.Table(old.name, sa.MetaData(), autoload_with=connection)
        connection.execute(table.delete())
        if not rows:
            continue
        connection.execute(table.insert(), [row._asdict() for row in rows])
        if "id" in table.c:
            sequence = sa.func.pg_get_serial_sequence(table.name, "id")
            connection.execute(sa.select(sa.func.setval(sequence, max(row.id for row in rows))))


@pytest.fixture(params=revisions())
async def restored(request, database_url, tmp_path):
    """The database after migration, and the rows that it had before."""
    async with opened(database_url) as database:
        file = database.file or tmp_path / "dump.db"
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript((DUMPS / f"{request.param}.sql").read_text("utf-8"))
        old_tables = read_tables(file)
        if not database.file:
            async with database.write() as connection:
                await connection.run_sync(restore_in_postgresql, request.param, old_tables)
        await migrate(database)
        yield database, old_tables


def as_it_was(old):
    """A query for an old table's rows in today's schema, wherever their columns have moved."""
    if old.name != "rounds" or "puzzle_id" in old.c:
        return old.select()
    rounds, boards = tables.rounds, tables.boards
    now = {**boards.c, **tables.puzzles.c, **rounds.c}
    now |= {"board_id": boards.c.message_id, "hive_rank": rounds.c.server_rank}
    now["stale"] = rounds.c.version - boards.c.shown_version
    columns = (sa.type_coerce(now[column.name], column.type) for column in old.c)
    return sa.select(*columns).select_from(rounds.join(boards).join(tables.puzzles))


async def test_every_row_is_kept(restored):
    database, old_tables = restored
    assert {"rounds", "finds", "posts", "results"} <= {
        table.name for table, rows in old_tables.items() if rows
    }
    async with database.read() as connection:
        for table, rows in old_tables.items():
            assert set(await connection.execute(as_it_was(table))) == set(rows), table.name


@pytest.mark.parametrize("guild_id", [1 << 61, 1 << 62], ids=["hive", "race"])
async def test_the_game_goes_on(restored, guild_id):
    database, _ = restored
    game, finds = Game(database, guild_id, WEDNESDAY), tables.finds.c
    async with database.read() as connection:
        own = (finds.user_id == ADA) & (tables.rounds.c.guild_id == guild_id)
        found = (await connection.execute(tables.finds.select().join(tables.rounds).where(own))).all()
    assert (1, ADA, sum(find.points for find in found)) in await game.leaders()
    assert (await game.stats(BEA)).player.best_streak == 1

    again = await game.guess(ADA, max(found, key=lambda find: find.id).word)
    assert [judgment.verdict for judgment in again.judgments] == [Verdict.ALREADY_FOUND]
    await game.wait(days=1)
    assert (game.days_posted("recap"), game.days_posted()) == ([3], [4])
    await game.guess(ADA, min((await game.live()).round.puzzle.pangrams))
    assert (await game.stats(ADA)).player.streak == 4
