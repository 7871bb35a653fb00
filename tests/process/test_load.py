"""Floods, crowds and Discord's rate limits."""

import asyncio
import time

import pytest

from bot.service.play.guesses import MOST_QUEUED, WORDS_A_MINUTE
from tests.loopback import ForkedBot, until
from tests.process.hot_channel import HotChannel
from tests.process.stage import SCORING_REACTIONS, empty_stage, open_stage
from tests.process.unwritable import locked

pytestmark = pytest.mark.real_process  # so that the bot's work and the server's overlap


async def test_one_players_flood_is_cut_off_and_delays_no_other_server(stage):
    discord, center = stage.discord, stage.channel.boards[0].letters[0]
    discord.rate_limits.limit_route("react", 1, 0.25)
    flood = [discord.say(stage.bea, center * 9) for _ in range(WORDS_A_MINUTE * 3 // 2)]
    await stage.plays(stage.other)
    assert sum(bool(message.reactions) for message in flood) < 100

    guess = stage.guess()
    assert await guess.reaction(30) in SCORING_REACTIONS
    warnings = [post for post in stage.channel.posts if "too many guesses" in post.text]
    assert 1 <= len(warnings) <= 2
    assert discord.statuses[429] == 0


async def test_a_channels_flood_spills_into_history_and_loses_no_guess(tmp_path):
    async with open_stage(tmp_path, runner=ForkedBot) as stage:
        discord, center = stage.discord, stage.channel.boards[0].letters[0]
        discord.rate_limits.limit_route("react", 1000, 1)
        guesses = []
        with locked(stage.bot):
            for number in range(7 * MOST_QUEUED):  # the turn in hand is not queued, so some to spare
                discord.say(discord.user(f"raider{number}"), center * 9)
                if number % 33 == 0:
                    guesses.append(stage.guess())
            await stage.bot.metric_reaches('pangram_shed_total{what="queue"}', 5)
        await stage.pass_time(minutes=1)
        await stage.plays(stage.other)
        await guesses[-1].reaction(60)
        assert await stage.finds() == [(guess.content, guess.id) for guess in guesses]


@pytest.mark.parametrize("mode", ["hive", "together"])
async def test_a_hot_channel_answers_finds_first_and_every_miss(tmp_path, mode):
    async with open_stage(tmp_path, runner=ForkedBot, guilds=1, server={"mode": mode}) as stage:
        channel = HotChannel(stage, shares_words=mode == "hive")
        await channel.play(60, a_second=1000, find_share=0.2)
        finds = [each.message for each in channel.sent if each.is_find]
        misses = [each for each in channel.sent if not each.is_find]
        assert await stage.finds() == [(message.content, message.id) for message in finds]
        assert sum(each.gathered for each in misses) > len(misses) / 2
        # Once the first burst of reactions is spent, and the one in hand, finds have them all, in order.
        reacted = [int(call.params["message"]) for call in stage.discord.calls("react")]
        find_ids = [message.id for message in finds]
        in_order = [id_ for id_ in reacted if id_ in find_ids]
        assert in_order == sorted(in_order)
        assert reacted[5] in find_ids
        if mode == "hive":
            await until(lambda: all(message.reactions for message in finds))
        else:
            assert not any(
                message.content in post.text.split() for message in finds for post in stage.channel.posts[1:]
            )
            await stage.pass_time_until(lambda: all(message.deleted for message in finds), seconds=6)
            assert not any(each.message.deleted for each in misses)
        assert stage.discord.statuses[429] == 0


async def test_every_interaction_is_acknowledged_in_time(stage):
    """The server refuses an acknowledgment that comes after 3 s, as Discord does."""
    discord, board = stage.discord, stage.channel.boards[0]
    with locked(stage.bot):
        interactions = []
        for number in range(10):
            user = discord.user(f"player{number}")
            interactions += [
                discord.slash(user, "wheel", letters="abcdefghijklmnopqrstuvwxyz" * 2 + "???"),
                discord.slash(user, "solve", letters="raegint"),
                discord.slash(user, "guess", words=stage.word()),
                discord.slash(user, "leaderboard"),
                discord.press(user, board, "Guess"),
                discord.press(user, board, "Hints"),
                discord.autocomplete(user, "setup", "timezone", admin=True, timezone="new"),
            ]
            await asyncio.sleep(0.05)  # the players' pace
        interactions.append(discord.slash(stage.ada, "settings", admin=True, size="small"))
        await until(lambda: all(each.callback for each in interactions))
    await until(lambda: all(each.answers for each in interactions if each.original), 60)


async def test_daily_posts_keep_under_the_global_limit_and_starve_no_player(tmp_path):
    default_pace = {"PANGRAM_REQUESTS_PER_SECOND": None}
    async with open_stage(tmp_path, runner=ForkedBot, guilds=40, settings=default_pace) as stage:
        discord = stage.discord
        discord.rate_limits.limit_globally(50)
        stage.next_day()
        first = await until(lambda: next((each for each in stage.channels if len(each.boards) == 2), None))
        for _ in range(3):
            await stage.plays(first)
        assert sum(len(each.boards) == 2 for each in stage.channels) < 40
        await stage.settled()
        assert all(len(each.boards) == 2 for each in stage.channels)
        assert discord.statuses[429] == 0


async def test_requests_that_bunch_up_on_the_way_stay_under_the_global_limit(tmp_path):
    async with empty_stage(tmp_path, runner=ForkedBot, guilds=12) as stage:
        discord = stage.discord
        discord.rate_limits.limit_globally(20)
        await stage.start_bot(PANGRAM_REQUESTS_PER_SECOND=20)
        await stage.settled()
        guesses = [stage.guess(channel) for _ in range(4) for channel in stage.channels]
        await until(lambda: discord.done["react"])
        time.sleep(1)  # the server stalls, and then gets a request for each channel at once
        await until(lambda: all(guess.reactions for guess in guesses))
        assert discord.statuses[429] == 0
