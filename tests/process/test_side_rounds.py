"""Practices and challenges where only a real connection can show them: user installs, shards and faults."""

import pytest

from bot.engine import Honeycomb
from tests.loopback import ForkedBot, until
from tests.process.stage import empty_stage, open_stage
from tests.process.test_shards import shard

DAILY = {"next_letters": Honeycomb("d", "aginrw")}
LETTERS = "caehlot"


async def test_a_users_own_install_plays_anywhere_but_keeps_clear_of_their_servers_daily(tmp_path):
    async with open_stage(tmp_path, guilds=1, server=DAILY) as stage:
        discord = stage.discord
        cy = discord.user("cy", has_app=True)
        foreign, with_friend = discord.add_guild(has_bot=False).channel, discord.direct_channel(cy, stage.bea)
        daily = stage.channel.boards[-1].letters
        for where in (foreign, with_friend):
            assert "too close" in (await discord.slash(cy, "practice", where, letters=daily).answer()).text
            panel = await discord.slash(cy, "practice", where, letters=LETTERS).answer()
            assert (panel.ephemeral, panel.letters) == (True, LETTERS)
            assert "echo +1" in (await discord.slash(cy, "guess", where, words="echo").answer()).text
            assert "/practice" in (await discord.slash(cy, "hints", where, round="daily").answer()).text


async def test_one_players_round_works_from_any_process(tmp_path, postgres):
    url = postgres.new_database(migrated=True)
    async with empty_stage(tmp_path, url, runner=ForkedBot, server=DAILY) as stage:
        discord, ada, (even, odd) = stage.discord, stage.ada, stage.channels
        await stage.start_bot(**shard(0))
        await stage.start_bot(**shard(1))
        await stage.settled()
        await discord.slash(ada, "practice", odd, letters=LETTERS).answer()
        assert await discord.say(ada, "cloth", discord.direct_channel(ada)).reaction() == "✅"
        await discord.slash(ada, "guess", even, words="echo", round="practice").answer()
        assert "cloth, echo" in (await discord.slash(ada, "progress", odd, round="practice").answer()).text


@pytest.mark.parametrize("lost", ["Challenge ·", "Challenge results"])
async def test_a_challenges_board_and_recap_come_once_though_the_response_is_lost(tmp_path, lost):
    async with open_stage(tmp_path, guilds=1, server=DAILY) as stage:
        discord = stage.discord

        def posted(title):
            return [each for each in stage.channel.posts if title in each.text and not each.ephemeral]

        preview = await discord.slash(stage.ada, "challenge", letters="chocolate").answer()
        await discord.slash(stage.ada, "settings", admin=True, paused=True).answer()
        if lost == "Challenge ·":
            discord.faults.lose_response("create_message", 503)
        await discord.press(stage.ada, preview, "Post").answer()
        await stage.pass_time(minutes=10)  # past the nonce
        await stage.settled()
        await stage.pass_time(hours=23, minutes=49)
        await stage.settled()
        if lost == "Challenge results":
            discord.faults.lose_response("create_message", 503)
        await stage.pass_time(minutes=2)
        await until(lambda: posted("Challenge results"))
        await stage.pass_time(minutes=10)
        await stage.settled()
        assert (len(posted("Challenge ·")), len(posted("Challenge results"))) == (1, 1)
