"""What the bot leaves in its channel, and what it does when Discord refuses or fails."""

import discord
import pytest

from bot.service import lookup
from bot.service.posting import outbox
from tests.chat.test_together import said, together

pytestmark = pytest.mark.usefixtures("known_puzzles")


async def test_a_remark_whose_copy_is_refused_stays(world):
    server = await together(world)
    world.env.inject_error("POST", "/channels/*/messages", status=400, code=200000, times=1)
    await server.say(server.bea, "finally drawing")
    await world.wait(seconds=7)
    await world.wait(seconds=7)
    remark, reason = said(server)
    assert remark == "finally drawing"
    assert "Discord refused my copy" in reason


async def test_a_forbidden_removal_is_reported_and_not_repeated(world):
    server = await together(world)
    world.env.inject_error("POST", "/channels/*/messages/bulk-delete", status=403, code=60003, times=50)
    world.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=60003, times=50)
    for words in ("award ward darn", "draw arid"):
        for word in words.split():
            await server.say(server.bea, word)
        await world.wait(seconds=7)
    assert sum(each.method == "DELETE" or "delete" in each.path for each in world.env.http_requests) == 1
    assert "two-factor" in (await server.slash(server.admin, "status")).content
    await world.wait(minutes=11)
    assert "two-factor" not in (await server.slash(server.admin, "status")).content


async def test_an_interrupted_catch_up_loses_no_guess_in_a_thread(world):
    server, bot = await together(world), world.env.bot
    daily = await lookup.daily(world.database, server.guild.id, world.env.now())
    with world.env._bot_scope():
        channel = bot.get_channel(server.channel.id)
        made = await channel.create_thread(name="words", type=discord.ChannelType.public_thread)
    await world.env.settle()
    thread = type(server.channel)(world.env, server.guild, world.env.backend.get_channel(made.id))
    bot.runtime.stopping = True
    await server.ada.send(thread, "drawing")
    await server.bea.send(server.channel, "award")
    bot.runtime.stopping = False
    world.env.inject_error("GET", f"/channels/{made.id}/messages", status=503, times=1)
    bot.catch_up.fall_behind(bot.live_rounds.of(server.guild.id))
    for _ in range(4):
        await world.wait(seconds=10)
    view, _ = await outbox.board_of(world.database, daily.id, world.env.now())
    assert set(view.found_words) == {"drawing", "award"}
