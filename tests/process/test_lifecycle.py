"""Starting, connecting, being watched and stopping."""

import asyncio
from datetime import timedelta

import pytest

from tests.loopback import FakeDiscord, ForkedBot, until
from tests.ports import free_port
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
    async with (
        FakeDiscord() as discord,
        ForkedBot(discord, tmp_path, arguments=["run"], settings=settings) as bot,
    ):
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
        await stage.quiet()
        assert unseen.reactions == unseen.replies == []
        assert await stage.finds() == [(reply.content, reply.id)]
        assert stage.discord.gateway.identifies == 1


@pytest.mark.parametrize(("failing", "times"), [("gateway", 1), ("get_me", 2), ("get_gateway", 1)])
async def test_a_failed_first_connection_is_tried_again(tmp_path, failing, times):
    async with empty_stage(tmp_path, runner=ForkedBot) as stage:  # with the log as a host sees it
        if failing == "gateway":
            stage.discord.gateway.refuse(times)
        else:
            stage.discord.faults.fail(failing, 503, times=times)
        await (await stage.start_bot()).ready()
        await stage.settled()
        await stage.plays()


@pytest.mark.real_process
async def test_a_crash_loop_cannot_use_up_the_identifies(stage):
    gateway, bot = stage.discord.gateway, stage.bot
    gateway.set_identify_budget(3, reset_after=timedelta(hours=5))
    for start in range(1, 4):  # enough to use them up
        await bot.kill()
        bot.start()
        await bot.logged("restart loop", times=start)
        await bot.ticked(2)  # in which it would have connected
    assert gateway.attempts == gateway.identifies == 1
    assert (await bot.terminate()).code == 0

    asking = stage.discord.faults.hold("get_gateway")
    bot.start()
    await asking.reached()
    gateway.set_identify_budget(3, reset_after=timedelta(seconds=1))
    asking.release()
    await bot.logged("restart loop", times=4)
    await bot.ready()
    await stage.plays()


@pytest.mark.real_process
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


@pytest.mark.real_process
async def test_sigterm_does_not_wait_for_what_hangs(stage):
    hold = stage.discord.faults.hold("react", times=None)
    stage.guess()
    await hold.reached()
    assert (await stage.bot.terminate(timeout=5)).code == 0
    assert len(await stage.finds()) == 1


@pytest.mark.real_process
async def test_a_second_bot_on_the_same_file_is_refused(stage):
    async with ForkedBot(stage.discord, stage.bot.folder, arguments=["run"]) as second:
        assert await second.exited() == 2
    (line,) = second.log.splitlines()
    assert "another bot is already running" in line
    await stage.plays()
    assert stage.discord.gateway.identifies == 1


async def test_health_and_metrics(tmp_path):
    async with open_stage(tmp_path, runner=ForkedBot, settings={"PANGRAM_LOG_LEVEL": "debug"}) as stage:
        health, metric = stage.bot.health, stage.bot.metric
        await stage.plays()
        assert await health() == (200, {"discord": True, "database": True})
        assert await metric('pangram_guesses_total{verdict="scored"}') == 1
        assert await metric('pangram_posts_total{kind="board",outcome="posted"}') == 2
        assert await metric("pangram_servers") == 2
        assert stage.discord.token not in stage.bot.log

        with full(stage.bot):
            unsaved = stage.guess()
            await stage.bot.logged("failed: database")
            assert await health() == (503, {"discord": True, "database": False})
        await stage.pass_time_until(lambda: unsaved.reactions, seconds=30)
        await stage.pass_time(minutes=2)
        assert (await health())[0] == 200

        stage.discord.gateway.refuse(1000)
        stage.discord.gateway.drop()
        await until(lambda: stage.discord.gateway.attempts > 1)
        assert await health() == (503, {"discord": False, "database": True})


async def test_health_does_not_blame_the_database_for_a_failed_login(tmp_path):
    async with empty_stage(tmp_path) as stage:
        stage.discord.faults.fail("get_me", 503, times=1000)
        await (await stage.start_bot()).logged("Connecting again")
        assert await stage.bot.health() == (503, {"discord": False, "database": True})
