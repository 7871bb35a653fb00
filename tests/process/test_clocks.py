"""A wrong clock on the host closes, opens and skips no round."""

from datetime import timedelta

import pytest

from bot.cli.databases import opened
from bot.service.posting import outbox
from tests.loopback import until
from tests.process.stage import SCORING_REACTIONS, counts, empty_stage


async def test_a_jump_far_ahead_and_back_changes_nothing(stage):
    for skew in (timedelta(days=400), timedelta(days=-400), timedelta()):
        stage.discord.clock.skew(skew)
        await stage.pass_time()
        await stage.plays()
    await stage.quiet()
    assert stage.counts == [(1, 0), (1, 0)]
    assert "ahead of Discord's" in stage.bot.log
    stage.next_day()
    await stage.boards_up(2)


async def test_a_fast_clock_posts_no_recap_early_and_a_visible_board_takes_guesses(tmp_path):
    async with empty_stage(tmp_path, guilds=1) as stage:
        stage.discord.clock.skew(timedelta(seconds=30))
        await stage.start_bot()
        await stage.boards_up()
        await stage.plays()
        stage.next_day(seconds=-25)
        await stage.quiet()
        assert counts(stage.channel) == (1, 0)
        stage.next_day()
        await stage.boards_up(2)
        await stage.plays()


@pytest.mark.real_process
async def test_a_database_that_a_wrong_clock_left_in_the_future_mends_itself(stage):
    await stage.bot.kill()
    discord, future = stage.discord, stage.discord.now() + timedelta(days=400)
    async with opened(stage.database_url) as database:
        await outbox.claim(database, [stage.channel.guild.id], future)
    await stage.bot.restart()
    await until(lambda: counts(stage.channel) == (2, 1))
    assert "Mar 28" in stage.channel.boards[-1].text
    assert await stage.guess().reaction() in SCORING_REACTIONS
    await stage.settled()
    discord.advance(timedelta(days=2))
    await until(lambda: counts(stage.channel) == (3, 2))
