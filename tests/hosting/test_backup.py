"""`pangram backup` and `doctor` on files that are lost or damaged, and a backup that is stopped."""

import os
import signal
import sqlite3
from contextlib import closing, nullcontext

import pytest

from bot.cli.databases import opened
from bot.cli.hosting import copies, doctor
from bot.errors import InputError
from bot.storage import files
from bot.storage.migrate import migrate
from tests.loopback import FakeDiscord, ForkedBot, until
from tests.storage.played import damage_table, query, rows_of


def with_no_tables(file):
    file.unlink()
    query(file, "PRAGMA journal_mode=WAL")


HARMS = [
    (os.unlink, "deleted"),
    (lambda file: os.truncate(file, 0), "empty"),
    (with_no_tables, "empty"),
    (lambda file: os.truncate(file, file.stat().st_size // 2), "cut short"),
    (lambda file: damage_table(file, "finds"), "damaged"),
    (lambda file: file.write_text("A shopping list.\n" * 100), "not a database"),
]


@pytest.fixture
async def good(live, tmp_path):
    await copies.backup(tmp_path / "backup.db", force=False)
    return tmp_path / "backup.db"


async def database_line(capsys):
    await doctor.examine()  # with no token, so it asks Discord nothing
    return next(line for line in capsys.readouterr().out.splitlines() if "Database:" in line)


async def test_a_backup_is_private_and_whole_and_migrates_nothing(live, good):
    assert rows_of(good) == rows_of(live)
    assert rows_of(live)["alembic_version"] == {("0001",)}
    assert os.name == "nt" or good.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(("harm", "named"), HARMS)
async def test_a_bad_database_is_named_and_replaces_no_backup(live, good, harm, named):
    before = good.read_bytes()
    harm(live)
    with pytest.raises(InputError, match=named) as caught:
        await copies.backup(good, force=True)
    assert str(caught.value).startswith(f"Can't use the database {live}:")
    assert good.read_bytes() == before
    assert sorted(path.name for path in good.parent.iterdir()) == ["backup.db", "data"]


@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize(("harm", "named"), HARMS)
async def test_doctor_names_a_bad_database(live, capsys, harm, named, running):
    harm(live)
    with files.locked(live) if running else nullcontext():
        line = await database_line(capsys)
    can_start_afresh = harm is with_no_tables or (harm is os.unlink and not running)
    assert line.startswith("warn" if can_start_afresh else "FAIL")
    assert named in line


async def test_doctor_points_out_a_platforms_variable_that_is_not_read(live, capsys, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgresql://127.0.0.1:1/unrelated")
    assert (await database_line(capsys)).startswith("ok")
    monkeypatch.delenv("PANGRAM_DATABASE_URL")
    monkeypatch.setattr("bot.config.user_data_path", lambda *_, **__: live.parent)
    assert "reads only PANGRAM_DATABASE_URL" in await database_line(capsys)


async def test_a_bot_that_started_afresh_does_not_replace_the_backup_of_what_it_lost(live, good):
    before = good.read_bytes()
    live.unlink()
    async with opened(f"sqlite:///{live}") as database:
        await migrate(database)
    with pytest.raises(InputError, match="scores from another database"):
        await copies.backup(good, force=True)
    assert good.read_bytes() == before


async def test_a_newer_backup_replaces_an_older_one_and_its_log(live, good):
    query(live, "DELETE FROM refused_words")
    good.with_name("backup.db-wal").write_bytes(b"of the old file")
    await copies.backup(good, force=True)
    assert not good.with_name("backup.db-wal").exists()
    assert rows_of(good)["refused_words"] == set()


@pytest.mark.parametrize("suffix", ["-wal", ".lock"])
async def test_the_live_databases_own_files_are_no_place_for_a_backup(live, suffix):
    with pytest.raises(InputError, match="the live database"):
        await copies.backup(live.with_name(live.name + suffix), force=True)


async def test_what_a_killed_backup_left_goes_a_day_later(live, tmp_path):
    old, recent = tmp_path / ".pangram-partial-old", tmp_path / ".pangram-partial-recent"
    for folder in (old, recent):
        folder.mkdir()
    os.utime(old, (0, 0))
    await copies.backup(tmp_path / "backup.db", force=False)
    assert (old.exists(), recent.exists()) == (False, True)


async def test_sigterm_during_a_backup_leaves_nothing(live, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (folder / "backup.db").write_text("last night's")
    with closing(sqlite3.connect(live)) as connection:
        # Rows that take many seconds to check hold the backup open, with no need for a large file.
        connection.executescript("""
            PRAGMA ignore_check_constraints=ON;
            CREATE TABLE slow (size CHECK (length(randomblob(size))));
            INSERT INTO slow SELECT 10000000 FROM finds, finds AS again""")
    async with (
        FakeDiscord() as discord,
        ForkedBot(discord, live.parent, arguments=["backup", folder / "backup.db", "--force"]) as run,
    ):
        await until(lambda: list(folder.glob(".*/draft.db")))
        assert (await run.terminate()).code == 128 + signal.SIGTERM
    assert run.log == "Stopped before it was done.\n"
    assert [(path.name, path.read_text()) for path in folder.iterdir()] == [("backup.db", "last night's")]
