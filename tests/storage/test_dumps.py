"""A played database of each released schema must open, whole, in this version."""

import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from datetime import date, timedelta
from importlib.resources import files
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from bot.cli.databases import opened
from bot.engine import Honeycomb, Wheel
from bot.game.periods import UNITS, holding
from bot.game.puzzle import Puzzle
from bot.game.ranks import GENIUS
from bot.game.verdicts import Verdict
from bot.service.play import views
from bot.storage import champions, periods, rounds, servers, shares, tables
from bot.storage.migrate import migrate, revisions
from tests.service.game import ADA, BEA, MONDAY, Game
from tests.service.side_game import SideGame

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


@asynccontextmanager
async def migrated(dump, database_url, tmp_path, changes=""):
    """The database after migration, and the rows that it had before."""
    async with opened(database_url) as database:
        file = database.file or tmp_path / "dump.db"
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript((DUMPS / f"{dump}.sql").read_text("utf-8") + changes)
        old_tables = read_tables(file)
        if not database.file:
            async with database.write() as connection:
                await connection.run_sync(restore_in_postgresql, dump[:4], old_tables)
        await migrate(database)
        yield database, old_tables


@pytest.fixture(params=revisions())
async def restored(request, database_url, tmp_path):
    async with migrated(request.param, database_url, tmp_path) as both:
        yield both


def as_it_was(old, rows):
    """A query for an old table's rows in today's schema, wherever their columns have moved."""
    if old.name == "side_results":
        now = {**tables.results.c, "name": tables.round_names.c.name}
        named = (now["round_id"] == tables.round_names.c.round_id) & (
            now["user_id"] == tables.round_names.c.user_id
        )
        return sa.select(*(now[column.name] for column in old.c)).where(named)
    if old.name == "results" and all(row.guild_id for row in rows):
        return old.select().where(old.c.guild_id.is_not(None))
    if "crowned_through" in old.c and all(row.crowned_through is None for row in rows):
        return sa.select(*(sa.null() if column.name == "crowned_through" else column for column in old.c))
    if "has_champion_role" in old.c:
        holds = sa.exists().where(
            *(tables.role_holders.c[name] == old.c[name] for name in ("guild_id", "user_id"))
        )
        return sa.select(*(holds if column.name == "has_champion_role" else column for column in old.c))
    if "setter_name" in old.c:
        name = sa.select(tables.setters.c.name).where(tables.setters.c.round_id == old.c.id).scalar_subquery()
        return sa.select(*(name if column.name == "setter_name" else column for column in old.c))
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
            assert set(await connection.execute(as_it_was(table, rows))) == set(rows), table.name


@pytest.mark.parametrize("guild_id", [1 << 61, 1 << 62], ids=["hive", "race"])
async def test_the_game_goes_on(restored, guild_id):
    database, _ = restored
    game, finds = Game(database, guild_id, WEDNESDAY), tables.finds.c
    async with database.read() as connection:
        own = (finds.user_id == ADA) & (tables.rounds.c.guild_id == guild_id) & rounds.IS_DAILY
        found = (await connection.execute(tables.finds.select().join(tables.rounds).where(own))).all()
    assert (1, ADA, sum(find.points for find in found)) in await game.leaders()
    assert (await game.stats(BEA)).player.best_streak == 1

    repeated = await game.typed(ADA, max(found, key=lambda find: find.id).word)
    (again,) = await game.submit([replace(repeated, source_id=1)])  # an id that no message in the dump has
    assert [judgment.verdict for judgment in again.judgments] == [Verdict.ALREADY_FOUND]
    await game.wait(days=1)
    assert (game.days_posted("recap"), game.days_posted()) == ([3], [4])
    await game.guess(ADA, min((await game.live()).round.puzzle.pangrams))
    assert (await game.stats(ADA)).player.streak == 4


async def test_what_the_first_version_got_wrong_is_mended(database_url, tmp_path):
    """In the dump, Bea is assisted on two days, Cy was removed, and two side rounds have lost words."""
    async with migrated("0002-side-rounds", database_url, tmp_path) as (database, old_tables):
        game = SideGame(database)
        game.now = WEDNESDAY
        old_finds = next(rows for table, rows in old_tables.items() if table.name == "finds")
        assert await game.count(tables.finds) == len(old_finds)

        side = next(rows for table, rows in old_tables.items() if table.name == "side_results")
        old_names = {(row.round_id, row.user_id): row.name for row in side}
        whole = Puzzle.of(Honeycomb("d", "aenopr"), "us", {"darned"}, "player")
        practice, challenge = [
            await views.of_player(game.services, id_, ADA, game.guild_id) for id_ in (4, 5)
        ]
        assert challenge.round.puzzle == whole
        assert practice.round.puzzle == Puzzle.of(Honeycomb("d", "cinotu"), "us", (), "player")
        assert [(each.user_id, each.place, each.has_stopped) for each in challenge.standings] == [
            (BEA, 1, False),
            (ADA, 0, False),
        ]
        assert challenge.standings[0].rank == GENIUS  # and no longer Queen Bee
        assert (challenge.standings[0].name, practice.round.size) == (old_names[5, BEA], "small")
        assert (await game.play(challenge.round, "darn", BEA)).new_words == ["darn"]

        assert await game.leaders("today") == []
        assert await game.leaders("week") == await game.leaders("all") == [(1, ADA, 6), (2, BEA, 1)]
        assert (await game.stats(ADA)).player.bonus_words == 1
        assert (await game.guess(BEA, "award")).judgments[0].verdict is Verdict.AFTER_SHOW_ALL
        monday = await game.past(ADA, "Monday")
        assert (monday.player_count, monday.found_words) == (2, {"cloth": (2, ADA), "chocolate": (1, BEA)})
        async with database.read() as connection:
            assert await champions.holders(connection, game.guild_id) == {(ADA, 7)}


@pytest.mark.parametrize(
    ("changes", "day"),
    [
        ("", 2),  # Wednesday's puzzle is open
        ("UPDATE rounds SET closed = 1;", 3),
        ("INSERT INTO posts SELECT id, guild_id, id, 'recap', 0, 0 FROM rounds WHERE day = '2027-02-02';", 1),
    ],
)
async def test_crowns_that_recaps_gave_are_noted(database_url, tmp_path, changes, day):
    changes = f"UPDATE servers SET crowned_through = NULL; {changes}"
    async with (
        migrated("0003", database_url, tmp_path, changes) as (database, _),
        database.read() as connection,
    ):
        assert (await servers.get(connection, 1 << 61)).crowned_through == date(2027, 2, day)


async def test_old_puzzles_require_no_crude_word_and_next_letters_keep_their_kind(database_url, tmp_path):
    changes = """UPDATE puzzles SET required = 'crap ' || required, total = total + 1 WHERE id = 1;
        UPDATE servers SET next_letters = CASE mode WHEN 'hive' THEN 'daginrw' ELSE 'gaeilnrst' END;"""
    async with (
        migrated("0003", database_url, tmp_path, changes) as (database, _),
        database.read() as connection,
    ):
        first = await rounds.get(connection, 1)
        assert "crap" in first.puzzle.bonus - first.puzzle.required
        assert (
            await connection.scalar(sa.select(tables.puzzles.c.total).filter_by(id=1)) == first.puzzle.total
        )
        assert [(await servers.get(connection, id_)).next_letters for id_ in (1 << 61, 1 << 62)] == [
            Honeycomb("d", "aginrw"),
            Wheel("triangles", "g"),
        ]


async def test_past_play_gets_the_scores_and_pars_that_it_would_get_today(database_url, tmp_path):
    """Ada plays seven more days in the hive, before those in the dump."""
    changes = "".join(
        f"""INSERT INTO rounds (id, guild_id, number, day, mode, word_limit, opens_at, closes_at, closed,
            server_rank, version, puzzle_id)
            VALUES ({day}, {1 << 61}, 0, '2027-01-{day}', 'hive', 0, 0, 1, 1, 0, 0, 1);
        INSERT INTO results
            VALUES ({day}, {ADA}, {1 << 61}, '2027-01-{day}', {day * 7 % 11}, 1, 0, 0, '', 0, 1);"""
        for day in range(25, 32)
    )
    async with (
        migrated("0004", database_url, tmp_path, changes) as (database, _),
        database.write() as connection,
    ):
        days = (await connection.execute(tables.results.select())).all()
        for day in days:
            who = day.guild_id, day.user_id
            assert day.par == (await shares.pars(connection, [who], day.day)).get(who)
        stored = set(await connection.execute(tables.period_results.select()))
        await connection.execute(tables.period_results.delete())
        wanted = {(day.guild_id, day.user_id, holding(unit, day.day)) for day in days for unit in UNITS}
        await periods.add_up(connection, wanted)
        assert set(await connection.execute(tables.period_results.select())) == stored
        assert any(row.above_par for row in stored)
        server = await servers.get(connection, 1 << 61)
        assert server.points_crowned_through == server.crowned_through == date(2027, 2, 2)
        assert not (await rounds.latest(connection, 1 << 61)).clues_cost
