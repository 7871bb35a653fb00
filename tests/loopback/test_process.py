"""The process harness, checked with the echo bot."""

import signal
import sys

import pytest

from tests.loopback import ECHO_BOT, BotProcess, FakeDiscord


async def test_a_bot_is_killed_in_the_middle_of_a_request_and_restarted(tmp_path):
    async with FakeDiscord() as discord, BotProcess(discord, tmp_path, command=ECHO_BOT) as bot:
        await bot.ready()
        ada, hold = discord.user("ada"), discord.faults.hold("react")
        interrupted = discord.say(ada, "game")
        await hold.reached()
        await bot.restart()
        hold.abandon()
        assert await discord.say(ada, "amalgam").reaction() == "✅"
        assert (interrupted.reactions, discord.gateway.identifies) == ([], 2)
        assert (await bot.terminate()).code == -signal.SIGTERM


async def test_the_environment_always_points_at_the_server(tmp_path, monkeypatch):
    monkeypatch.setenv("PANGRAM_REQUESTS_PER_SECOND", "1")
    monkeypatch.setenv("https_proxy", "inherited")
    settings = {"PANGRAM_DISCORD_API_URL": "elsewhere", "DISCORD_TOKEN": None, "PANGRAM_EXTRA": 2}
    async with (
        FakeDiscord() as discord,
        BotProcess(discord, tmp_path, command=["env"], settings=settings) as bot,
    ):
        assert await bot.exited() == 0
    watched = ("PANGRAM_", "DISCORD_", "https_proxy")
    assert {line for line in bot.log.splitlines() if line.startswith(watched)} == {
        f"PANGRAM_DISCORD_API_URL={discord.api_url}",
        f"PANGRAM_DISCORD_GATEWAY_URL={discord.gateway_url}",
        f"PANGRAM_DATABASE_URL={bot.database_url}",
        "PANGRAM_EXTRA=2",
    }


async def test_a_bot_that_dies_at_start_is_reported_with_its_log(tmp_path):
    command = [sys.executable, "-c", "raise SystemExit('no token')"]
    with pytest.raises(RuntimeError, match="exited with 1") as caught:
        async with FakeDiscord() as discord, BotProcess(discord, tmp_path, command=command) as bot:
            await bot.ready()
    assert "no token" in caught.value.__notes__[0]


@pytest.mark.skipif(sys.platform != "linux", reason="memory is read from /proc")
async def test_a_bot_reports_its_memory_and_does_not_outlive_its_block(tmp_path):
    async with FakeDiscord() as discord, BotProcess(discord, tmp_path, command=ECHO_BOT) as bot:
        await bot.ready()
        assert bot.rss > 10 << 20
    assert not bot.running
