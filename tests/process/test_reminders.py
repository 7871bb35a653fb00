"""Reminders where only a real connection can show them: kills, closed DMs and Discord's limit."""

from datetime import time

import pytest
import sqlalchemy as sa

from bot.cli.databases import opened
from bot.service.posting.reminders import set_reminder
from bot.storage import tables
from tests.loopback import until
from tests.process import stored
from tests.process.hot_channel import crowd
from tests.process.stage import open_stage


async def remind(stage, users):
    """Set each a reminder for 23:00, and move there."""
    now = stage.discord.now()
    async with opened(stage.database_url) as database:
        for user in users:
            await set_reminder(database, stage.channel.guild.id, user.id, time(23), None, now)
    stage.discord.move_to(now.replace(hour=23, minute=0, second=1))


@pytest.mark.real_process
async def test_a_kill_while_sending_doubles_none(stage):
    discord = stage.discord
    hold = discord.faults.hold("create_message", after_work=True, channel=discord.direct_channel(stage.ada))
    await remind(stage, [stage.ada, stage.bea])
    await hold.reached()
    await stage.bot.kill()
    hold.abandon()
    await stage.pass_time(minutes=20)
    await stage.bot.restart()
    await until(lambda: discord.direct_channel(stage.bea).posts)
    await stage.quiet()
    assert [len(discord.direct_channel(each).posts) for each in (stage.ada, stage.bea)] == [1, 1]


async def test_it_stops_when_direct_messages_are_closed_or_the_member_has_left(stage):
    discord, cy = stage.discord, stage.discord.user("cy")
    stage.ada.blocks_bot = True
    discord.remove_member(stage.channel.guild, stage.bea)
    await remind(stage, [stage.ada, stage.bea, cy])
    await until(lambda: discord.direct_channel(cy).posts)
    await stage.quiet()
    assert not discord.direct_channel(stage.bea).posts
    assert list(await stored.read(stage.database_url, sa.select(tables.reminders.c.user_id))) == [(cy.id,)]


async def test_a_verdict_waits_for_no_queue_of_reminders(tmp_path):
    async with open_stage(tmp_path, guilds=1, settings={"PANGRAM_REQUESTS_PER_SECOND": 20}) as stage:
        await remind(stage, many := crowd(stage.discord, 60))
        sent = lambda: sum(len(stage.discord.direct_channel(each).posts) for each in many)  # noqa: E731
        await until(sent)
        await stage.plays()
        assert sent() < len(many) / 2
