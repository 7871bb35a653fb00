"""The daily backups: when they are made and deleted, and what a host is told who needs one."""

import re
import shlex
import shutil
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from bot.cli.databases import opened
from bot.cli.upkeep import back_up
from bot.runtime.recurring import Recurring
from bot.storage.migrate import migrate
from tests.hosting.test_backup import HARMS, database_line
from tests.loopback import FakeDiscord, ForkedBot
from tests.process.test_hosting import pangram
from tests.schema import migrated_sqlite
from tests.storage.played import damage_table, query, rows_of


@pytest.fixture(autouse=True)
def warnings_logged(caplog):
    caplog.set_level("WARNING", "bot")  # `doctor` turns them off for the whole process


def march(day):
    return datetime(2030, 3, day, 9, tzinfo=UTC)


def names(live):
    return sorted(path.name for path in live.parent.glob("daily-backups/*"))


def days(live):
    return sorted(int(path.stem[-2:]) for path in live.parent.glob("daily-backups/*.db"))


async def start_on(live, *dates, kept=3):
    """Do what a bot does about backups, in one run for each of these days of March."""
    for day in dates:
        async with opened(f"sqlite:///{live}") as database:
            await migrate(database, keep_copy=False)
            await back_up(database, kept, march(day))


@pytest.mark.parametrize(("kept", "left"), [(3, [2, 3, 20]), (1, [20]), (0, [])])
async def test_the_last_few_are_kept_however_old(live, kept, left):
    await start_on(live, 1, 2, 3, 20, kept=kept)
    assert days(live) == left
    assert all(rows_of(path) == rows_of(live) for path in live.parent.glob("daily-backups/*"))


async def test_restarts_make_no_second_one_and_tidy_up_after_a_kill(live):
    await start_on(live, 1)
    (first,) = (live.parent / "daily-backups").iterdir()
    before = first.read_bytes()
    query(live, "DELETE FROM refused_words")
    first.with_name("pangram.partial").write_text("as a kill during the copy leaves it")
    first.with_name("mine.txt").touch()
    await start_on(live, 1, 1, 1, 2, 2, 2)
    assert first.read_bytes() == before
    assert names(live) == ["mine.txt", "pangram-2030-03-01.db", "pangram-2030-03-02.db"]


async def test_a_clock_that_was_wrong_costs_no_backup(live):
    await start_on(live, 29, 30, 31, 1, 2, 3)
    assert days(live) == [1, 2, 3, 29, 30, 31]


async def test_a_damaged_database_pushes_none_out(live, caplog):
    await start_on(live, 1, 2, 3)
    damage_table(live, "finds")
    await start_on(live, 4, 5, 6)
    assert len(names(live)) == 3
    assert days(live) == [1, 2, 3]
    assert "it is damaged" in caplog.text


async def test_a_new_database_pushes_none_out_even_once_it_is_played_in(live, tmp_path, caplog):
    await start_on(live, 1, 2, 3)
    played = live.rename(tmp_path / "played.db")
    migrated_sqlite(live)
    await start_on(live, 4, 5, 6)
    assert days(live) == [1, 2, 3]
    query(played, "UPDATE installation SET secret = 'another'")
    played.replace(live)
    await start_on(live, 3, 7, 8, 9, 10)
    assert days(live) == [1, 2, 3, 8, 9, 10]
    assert "until you delete them: pangram-2030-03-03.db" in caplog.text


async def test_a_database_whose_servers_were_all_erased_still_outlives_its_backups(live):
    await start_on(live, 1)
    for table in ("rounds", "servers"):
        query(live, f"DELETE FROM {table}")
    await start_on(live, 2, kept=1)
    assert days(live) == [2]


async def test_a_nearly_full_disk_is_left_to_play_and_tried_again(live, caplog, monkeypatch):
    now, usage = march(1), shutil.disk_usage(live)
    async with opened(f"sqlite:///{live}") as database:
        upkeep = Recurring("The daily backup", partial(back_up, database, 3))
        with monkeypatch.context() as patch:
            patch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=live.stat().st_size + 1))
            for _ in range(3):
                await upkeep.run_if_due(now)
        assert (days(live), len(caplog.text.splitlines()), database.trouble) == ([], 1, None)
        assert "too full" in caplog.text
        await upkeep.run_if_due(now + timedelta(minutes=30))
    assert days(live) == [1]


@pytest.mark.parametrize(("harm", "named"), HARMS)
async def test_doctor_names_the_newest_backup_that_can_be_read(live, capsys, harm, named):
    await start_on(live, 1, 2, 3)
    (live.parent / "daily-backups/pangram-2030-03-03.db").write_text("damaged too")
    harm(live)
    line = await database_line(capsys)
    assert line.startswith("FAIL") and named in line
    assert f"`pangram copy {live.parent}/daily-backups/pangram-2030-03-02.db`" in line


@pytest.mark.parametrize(("harm", "named"), [each for each in HARMS if each[1] != "damaged"])
async def test_a_bot_does_not_start_from_nothing_beside_a_backup(live, harm, named):
    await start_on(live, 1)
    harm(live)
    existed = live.exists()
    async with FakeDiscord() as discord:
        for _ in range(2):  # as a supervisor would
            code, message = await pangram(discord, live.parent, "run")
            assert (code, len(message.splitlines())) == (2, 1)
            assert named in message and "pangram-2030-03-01.db" in message
        assert discord.gateway.attempts == 0
    assert live.exists() == existed


@pytest.mark.parametrize("way", ["restore", "afresh"])
async def test_the_advice_works_as_it_is_written(live, tmp_path, way):
    await start_on(live, 1)
    finds = rows_of(live)["finds"]
    folder = live.parent.rename(tmp_path / "my data")
    for path in folder.glob("pangram.db*"):
        path.unlink()
    async with FakeDiscord(start=march(2)) as discord:
        _, message = await pangram(discord, folder, "run")
        if way == "restore":
            command = shlex.split(re.search("`pangram (.*?)`", message)[1])
            assert (await pangram(discord, folder, *command))[0] == 0
        else:
            shutil.move(re.search("move the folder (.*) away", message)[1], tmp_path)
        async with ForkedBot(discord, folder) as bot:
            await bot.ready()
            await bot.stop()
    assert rows_of(folder / "pangram.db")["finds"] == (finds if way == "restore" else set())
