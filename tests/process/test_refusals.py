"""A player still gets an answer where Discord refuses the usual one."""

import re

import pytest

from bot.engine import Honeycomb
from tests.loopback import Permission, until
from tests.ports import free_port
from tests.process.stage import open_stage, recaps

TOGETHER = {"mode": "together", "next_letters": Honeycomb("d", "aginrw")}


@pytest.fixture
async def together(tmp_path):
    async with open_stage(tmp_path, guilds=1, server=TOGETHER) as stage:
        stage.discord.grant(stage.channel.guild, Permission.MANAGE_MESSAGES)
        yield stage


async def test_a_player_who_blocked_the_bot_gets_a_short_reply(together):
    together.ada.blocks_bot = True
    for word in ("award", "grand"):
        assert (await together.discord.say(together.ada, word).reply()).text == "✅ **5 points**: 1 word"
    assert together.discord.statuses[403] == 1


async def test_in_a_thread_where_the_bot_cannot_write_it_reacts_and_loses_no_remark(together):
    discord, thread = together.discord, together.discord.add_thread(together.channel)
    discord.deny(together.channel, Permission.SEND_IN_THREADS)
    several, remark = (
        discord.say(together.ada, "darn drawing", thread),
        discord.say(together.bea, "my award", thread),
    )
    assert (await several.reaction(), await remark.reaction()) == ("🌟", "✅")
    await together.pass_time_until(lambda: several.deleted, seconds=6)
    await together.quiet()
    assert not remark.deleted
    assert "Send Messages in Threads" in await together.status()
    assert int(re.search(r"permissions=(\d+)", together.bot.log)[1]) & Permission.SEND_IN_THREADS


async def test_a_remark_goes_only_after_its_copy_is_posted_even_across_a_restart(together):
    discord = together.discord
    discord.faults.fail("create_message", status=503, times=None)
    remark = discord.say(together.ada, "finally drawing")
    await remark.reaction()
    await together.pass_time_until(lambda: discord.statuses[503] > 1, seconds=6)
    await together.bot.stop()
    assert not remark.deleted
    discord.faults.clear()
    await together.bot.restart()
    await together.pass_time_until(lambda: remark.deleted, seconds=2)
    assert sum("finally ||drawing||" in post.text for post in together.channel.posts) == 1


async def test_a_link_that_discord_refuses_as_a_button_comes_as_text(tmp_path):
    settings = {"PANGRAM_PUBLIC_URL": "http://raspberrypi:8081", "PANGRAM_WEB_PORT": free_port()}
    async with open_stage(tmp_path, guilds=1, settings=settings) as stage:
        answer = await stage.discord.slash(stage.ada, "play").answer()
        assert answer.ephemeral
        assert "<http://raspberrypi:8081/#" in answer.text
        await until(lambda: "Discord refused an answer" in stage.bot.log)
        assert answer.text.split("#")[-1][:-1] not in stage.bot.log


@pytest.mark.parametrize(("code", "cause"), [(40005, "file is larger"), (200000, "AutoMod blocked")])
async def test_an_answer_that_cannot_be_sent_gives_way_to_the_cause(together, code, cause):
    await together.discord.say(together.ada, "drawing").reaction()
    for route in ("callback", "edit_answer"):  # a slow answer is deferred, and then comes as an edit
        together.discord.faults.fail(route, code=code, times=None, when=lambda call: call.files)
    assert cause in (await together.discord.slash(together.ada, "my-data").answer()).text


async def test_a_recap_that_automod_blocks_comes_without_its_words(together):
    await together.discord.say(together.ada, "drawing").reaction()
    together.discord.faults.fail("create_message", code=200000)
    together.next_day()
    (recap,) = await until(lambda: recaps(together.channel))
    assert "Winner: **ada**" in recap.text
    assert "drawing" not in recap.text
