"""Starting, connecting, being watched and stopping."""

import asyncio
from datetime import timedelta

import aiohttp
import pytest

from tests.loopback import BotProcess, FakeDiscord, until
from tests.postgres import free_port
from tests.process.stage import SCORING_REACTIONS, counts, empty_stage, open_stage
from tests.process.unwritable import full


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"DISCORD_TOKEN": None}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "a-wrong-one"}, "press Reset Token"),
        ({"PANGRAM_REQUESTS_PER_SECOND": "many"}, "PANGRAM_REQUESTS_PER_SECOND"),
        ({"PANGRAM_DATABASE_URL": "mysql://localhost/pangram"}, "must look like sqlite:///"),
        (
            {"PANGRAM_DATABASE_URL": f"postgresql://me:hunter2@127.0.0.1:{free_port()}/x"},
            "Can't use the database",
        ),
    ],
)
async def test_a_bad_start_says_what_to_do_in_one_line(tmp_path, settings, advice):
    async with FakeDiscord() as discord, BotProcess(discord, tmp_path, settings=settings) as bot:
        assert await bot.exited() == 2
        (line,) = [line for line in bot.log.splitlines() if " INFO " not in line]
        assert advice in line
        assert "a-wrong-one" not in bot.log
        assert "hunter2" not in bot.log


async def test_without_the_intent_it_says_so_and_takes_replies(tmp_path):
    async with open_stage(tmp_path, message_content=False) as stage:
        assert "Message Content intent is off" in stage.bot.log
        unseen = stage.guess()
        reply = stage.discord.say(stage.ada, stage.word(), reply_to=stage.channel.boards[0])
        assert await reply.reaction() in SCORING_REACTIONS
        assert unseen.reactions == []
        assert stage.discord.gateway.identifies == 1


@pytest.mark.parametrize("failing", ["gateway", "get_me", "get_gateway", "sync_commands"])
async def test_a_failed_first_connection_is_tried_again(tmp_path, failing):
    async with empty_stage(tmp_path) as stage:
        if failing == "gateway":
            stage.discord.gateway.refuse(2)
        else:
            stage.discord.faults.fail(failing, 503, times=2)
        await (await stage.start_bot()).ready()
        await stage.settled()
        await stage.plays()
        assert "Traceback" not in stage.bot.log


async def test_a_crash_loop_cannot_use_up_the_identifies(stage):
    gateway, bot = stage.discord.gateway, stage.bot
    gateway.set_identify_budget(3, reset_after=timedelta(hours=5))
    for start in range(1, 5):
        await bot.kill()
        bot.start()
        await until(lambda start=start: bot.log.count("restart loop") == start)
    assert gateway.identifies == 1
    assert (await bot.terminate()).code == 0

    gateway.set_identify_budget(3, reset_after=timedelta(seconds=6))
    await bot.restart()
    await stage.plays()


async def test_sigterm_finishes_what_is_in_hand(stage):
    discord = stage.discord
    hold = discord.faults.hold("create_message", channel=stage.other)
    guesses = [stage.guess() for _ in range(20)]
    await guesses[0].reaction()
    stage.next_day()
    await hold.reached()
    asyncio.get_running_loop().call_later(0.5, hold.release)

    assert (await stage.bot.terminate(timeout=5)).code == 0
    assert stage.bot.log.endswith("Stopped\n")
    assert all(guess.reactions for guess in guesses)
    assert counts(stage.other) == (2, 1)
    await stage.settled([stage.other])


async def test_sigterm_does_not_wait_for_what_hangs(stage):
    hold = stage.discord.faults.hold("react", times=None)
    stage.guess()
    await hold.reached()
    assert (await stage.bot.terminate(timeout=5)).code == 0
    assert len(await stage.finds()) == 1


async def test_a_second_bot_on_the_same_file_is_refused(stage):
    async with BotProcess(stage.discord, stage.bot.folder) as second:
        assert await second.exited() == 2
    (line,) = second.log.splitlines()
    assert "another bot is already running" in line
    await stage.plays()
    assert stage.discord.gateway.identifies == 1


async def test_health_and_metrics(tmp_path):
    port = free_port()
    async with (
        open_stage(tmp_path, settings={"PANGRAM_HEALTH_PORT": port, "PANGRAM_LOG_LEVEL": "debug"}) as stage,
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http,
    ):

        async def health():
            async with http.get("/healthz") as response:
                return response.status, await response.json()

        await stage.plays()
        assert await health() == (200, {"discord": True, "database": True})
        async with http.get("/metrics") as response:
            metrics = (await response.text()).splitlines()
        assert 'pangram_guesses_total{verdict="scored"} 1.0' in metrics
        assert 'pangram_posts_total{kind="board",outcome="posted"} 2.0' in metrics
        assert "pangram_servers 2.0" in metrics
        assert stage.discord.token not in stage.bot.log

        with full(stage.bot):
            stage.guess()
            await stage.bot.logged("failed: database")
            assert await health() == (503, {"discord": True, "database": False})
        await stage.pass_time(minutes=2)
        assert (await health())[0] == 200

        stage.discord.gateway.refuse(1000)
        stage.discord.gateway.drop()
        await until(lambda: stage.discord.gateway.attempts > 1)
        assert await health() == (503, {"discord": False, "database": True})


async def test_health_does_not_blame_the_database_for_a_failed_login(tmp_path):
    port = free_port()
    async with empty_stage(tmp_path) as stage, aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
        stage.discord.faults.fail("get_me", 503, times=1000)
        await (await stage.start_bot(PANGRAM_HEALTH_PORT=port)).logged("Connecting again")
        async with http.get("/healthz") as response:
            assert (response.status, await response.json()) == (503, {"discord": False, "database": True})
