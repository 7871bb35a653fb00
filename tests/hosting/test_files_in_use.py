"""A real bot's files: private, wiped of erased names, backed up, and restored."""

import os
import shutil
import subprocess

import pytest

from tests.loopback import FakeDiscord, ForkedBot, until
from tests.ports import free_port
from tests.process.stage import open_stage
from tests.process.test_hosting import pangram
from tests.storage.played import query
from tests.web.test_play_command import playing

NAME = "Zebulon"


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def open_to_others(folder):
    return [path.name for path in folder.rglob("*") if path.suffix != ".log" and path.stat().st_mode & 0o077]


def backups_in(folder):
    return sorted(folder.glob("daily-backups/*.db"))


def holds_name(bot):
    return NAME.encode() in subprocess.check_output(["cat", bot.database_path, f"{bot.database_path}-wal"])


async def score_and_erase(stage):
    user = stage.discord.user(NAME)
    await stage.guess(user=user).reaction()
    question = await stage.discord.slash(stage.ada, "scores remove", admin=True, player=user).answer()
    stage.discord.press(stage.ada, question, "Remove", admin=True)
    await until(lambda: not query(stage.bot.database_path, "SELECT name FROM players"))
    assert holds_name(stage.bot)


async def test_a_new_folder_and_all_in_it_are_private(tmp_path):
    url = f"sqlite:///{tmp_path}/new/pangram.db"
    async with FakeDiscord() as discord, ForkedBot(discord, tmp_path, database_url=url) as bot:
        await bot.ready()
        await discord.slash(discord.user("ada"), "setup", admin=True, channel=discord.channel).answer()
        await until(lambda: backups_in(tmp_path / "new"))
        assert len(list(tmp_path.glob("new/pangram.db*"))) == 4
        assert open_to_others(tmp_path) == []


async def test_files_that_were_open_to_others_are_made_private(tmp_path):
    async with open_stage(tmp_path, runner=ForkedBot, guilds=1) as stage:
        await until(lambda: backups_in(tmp_path))
        await stage.bot.kill()
        (tmp_path / "pangram.db.before-0002").touch()
        for path in (*tmp_path.glob("pangram.db*"), *backups_in(tmp_path)):
            path.chmod(0o644)
        await stage.bot.restart()
        await until(lambda: not open_to_others(tmp_path))
        assert (await pangram(stage.discord, tmp_path, "run"))[0] == 2  # the lock still holds


async def test_what_copy_makes_is_private(live, tmp_path):
    async with FakeDiscord() as discord:
        assert (await pangram(discord, tmp_path / "run", "copy", live, "sqlite:///new/pangram.db"))[0] == 0
    assert open_to_others(tmp_path / "run") == []


async def test_the_games_of_pangram_play_are_private(tmp_path):
    async with playing(tmp_path, free_port()):
        assert len(list(tmp_path.rglob("play.db*"))) == 4
        assert open_to_others(tmp_path) == []


async def test_an_erased_name_goes_within_the_hour_with_no_stop(tmp_path):
    async with open_stage(tmp_path, runner=ForkedBot, guilds=1) as stage:
        await score_and_erase(stage)
        await stage.pass_time(minutes=59)
        await until(lambda: not holds_name(stage.bot))
        await stage.plays()


async def test_an_erased_name_goes_at_the_start_after_a_kill(tmp_path):
    async with open_stage(tmp_path, runner=ForkedBot, guilds=1) as stage:
        await score_and_erase(stage)
        await stage.bot.restart()
        assert not holds_name(stage.bot)


async def test_a_backup_each_day_and_one_that_fails_stops_no_play(tmp_path):
    settings = {"PANGRAM_BACKUPS_KEPT": 2}
    async with open_stage(tmp_path, runner=ForkedBot, guilds=1, settings=settings) as stage:
        await stage.bot.logged("Backed up")
        stage.next_day()
        await stage.bot.logged("Backed up", times=2)
        (blocker := tmp_path / "daily-backups/pangram.partial").mkdir()
        stage.next_day()
        await stage.bot.logged("The daily backup failed")
        await stage.settled()
        await stage.plays()
        assert (await stage.bot.health())[0] == 200
        assert stage.bot.log.count("backup failed") == 1
        blocker.rmdir()
        await stage.pass_time(minutes=31)
        await until(lambda: [path.stem[-2:] for path in backups_in(tmp_path)] == ["28", "29"])


async def test_the_log_names_the_newest_backup_and_players_see_no_path(tmp_path):
    async with open_stage(tmp_path, runner=ForkedBot, guilds=1) as stage:
        await stage.bot.logged("Backed up")
        os.truncate(stage.bot.database_path, 0)
        await stage.bot.logged(f"pangram copy {backups_in(tmp_path)[0]}")
        assert "daily-backups" not in await stage.status()


async def test_a_daily_backup_put_in_place_after_a_kill(tmp_path):
    async with open_stage(tmp_path, runner=ForkedBot, guilds=1) as stage:
        file = stage.bot.database_path
        await stage.bot.logged("Backed up")
        await stage.discord.slash(stage.ada, "practice").answer()
        ((posted,),) = query(file, "SELECT id FROM rounds WHERE owner_id")
        await stage.bot.kill()
        shutil.copy(backups_in(tmp_path)[0], file)
        await stage.bot.restart()
        await stage.bot.logged("all links to the web board are ended")
        await stage.settled()
        await stage.discord.slash(stage.ada, "practice").answer()
        ((new,),) = query(file, "SELECT id FROM rounds WHERE owner_id")
        assert posted < new < 10**15
        await stage.plays()
