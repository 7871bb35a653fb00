"""`pangram doctor`, `backup` and `copy`, beside a real bot."""

import asyncio
import shutil

import pytest

from tests.loopback import FakeDiscord, ForkedBot
from tests.process.stage import open_stage


async def pangram(discord, folder, *arguments, database_url=None, **settings):
    """The exit code, and all that the command printed."""
    async with ForkedBot(
        discord, folder, arguments=arguments, database_url=database_url, settings=settings
    ) as run:
        return await run.exited(), run.log


async def leaderboard(stage):
    return (await stage.discord.slash(stage.ada, "leaderboard", period="all").answer()).text


async def test_doctor_finds_a_running_bot_well(stage_on_each_database, tmp_path):
    stage = stage_on_each_database
    code, report = await pangram(stage.discord, tmp_path, "doctor", database_url=stage.database_url)
    assert code == 0
    assert all(line.startswith("ok ") for line in report.splitlines())
    assert "sound and up to date" in report
    assert "intent is on" in report
    assert stage.discord.token not in report
    assert stage.discord.gateway.identifies == 1


async def test_doctor_before_the_first_start_changes_nothing(tmp_path):
    async with FakeDiscord(message_content=False) as discord:
        code, report = await pangram(discord, tmp_path, "doctor")
    assert code == 0
    assert "will be created" in report
    assert "warn  Discord: the Message Content intent is off" in report
    assert not list(tmp_path.glob("pangram.db*"))


async def test_doctor_reports_every_failure(tmp_path):
    (tmp_path / "pangram.db").write_text("This is a shopping list, and no database.\n" * 100)
    async with FakeDiscord() as discord:
        code, report = await pangram(discord, tmp_path, "doctor", DISCORD_TOKEN="an-old-one")
    assert code == 1
    _, database, token = report.splitlines()
    assert database.startswith("FAIL") and "not a database" in database
    assert token.startswith("FAIL") and "Reset Token" in token


@pytest.mark.real_process
async def test_a_backup_made_during_play_restores(stage_on_each_database, tmp_path):
    stage, backup = stage_on_each_database, tmp_path / "saved copy.db"
    await stage.plays()
    saving = asyncio.create_task(
        pangram(stage.discord, tmp_path, "backup", backup, database_url=stage.database_url)
    )
    for _ in range(15):  # fewer than bury a board
        await stage.plays()
        await stage.plays(stage.other)
        await asyncio.wait([saving], timeout=0.05)
    assert (await saving)[0] == 0
    await stage.plays()
    before, finds = await leaderboard(stage), await stage.finds()
    await stage.bot.terminate()

    shutil.copy(backup, tmp_path / "restored.db")
    stage.database_url = f"sqlite:///{tmp_path}/restored.db"
    restored = await stage.finds()
    assert 0 < len(restored) < len(finds)
    assert restored == finds[: len(restored)]
    await (await stage.start_bot()).ready()
    await stage.discord.say(stage.bea, finds[-1][0]).reaction()
    assert await leaderboard(stage) == before  # the rest came back from the channel's history
    await stage.quiet()
    assert stage.counts == [(1, 0), (1, 0)]


async def test_a_backup_replaces_nothing_unasked(stage, tmp_path):
    (tmp_path / "old.db").write_text("last week's")
    for target, cause in [
        ("old.db", "already exists"),
        ("pangram.db", "the live database"),
        ("no/such.db", "folder"),
    ]:
        code, message = await pangram(stage.discord, tmp_path, "backup", target)
        assert code == 2
        assert cause in message
    assert (tmp_path / "old.db").read_text() == "last week's"
    assert (await pangram(stage.discord, tmp_path, "backup", "old.db", "--force"))[0] == 0
    assert (tmp_path / "old.db").read_bytes().startswith(b"SQLite format 3")


async def test_moving_to_postgresql(tmp_path, postgres):
    url = postgres.new_database()
    async with open_stage(tmp_path, runner=ForkedBot) as stage:

        async def copy():
            return await pangram(stage.discord, tmp_path, "copy", "pangram.db", database_url=url)

        await stage.plays()
        stage.next_day()
        await stage.settled()
        await stage.guess(user=stage.bea).reaction()
        before = await leaderboard(stage)
        assert "already running" in (await copy())[1]
        await stage.bot.terminate()

        code, message = await copy()
        assert code == 0
        assert "(servers: 2, rounds: 4, players: 2, finds: 2). The leaderboards match." in message
        assert "only an unused database" in (await copy())[1]

        stage.database_url = url
        await (await stage.start_bot()).ready()
        assert await leaderboard(stage) == before
        await stage.plays()
        stage.next_day()
        await stage.settled()
        assert stage.counts == [(3, 2), (3, 2)]


async def test_players_are_given_the_bots_own_policy_and_the_apps_owner(stage):
    discord = stage.discord
    for command in ("help", "my-data"):
        answer = await discord.slash(stage.ada, command).answer()
        assert f"{discord.app_owner.name} on Discord" in answer.text
        policy = await discord.press(stage.ada, answer, "Privacy policy").answer()
        assert "I keep my own for 3 days" in policy.text


async def test_players_are_given_the_hosts_policy_and_contact(tmp_path):
    settings = {"PANGRAM_PRIVACY_URL": "https://example.org/privacy", "PANGRAM_CONTACT": "the mods"}
    async with open_stage(tmp_path, guilds=1, settings=settings) as stage:
        await stage.plays()
        for command in ("help", "my-data"):
            answer = await stage.discord.slash(stage.ada, command).answer()
            assert "contact the mods" in answer.text
            assert answer.buttons[-1]["url"] == "https://example.org/privacy"
