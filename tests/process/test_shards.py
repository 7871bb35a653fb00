"""Several processes on one PostgreSQL."""

import asyncio
from datetime import timedelta

import pytest

from tests.loopback import FakeDiscord, ForkedBot, until
from tests.postgres import Postgres
from tests.process.stage import SCORING_REACTIONS, empty_stage, open_stage
from tests.process.stored import Scores, count_rows


def shard(number, count=2):
    return {"PANGRAM_SHARD_IDS": number, "PANGRAM_SHARD_COUNT": count}


async def test_started_together_they_migrate_once_and_one_syncs_commands(tmp_path, postgres):
    url = postgres.new_database()
    async with (
        FakeDiscord(guilds=3) as discord,
        ForkedBot(discord, tmp_path, database_url=url, settings=shard(0, 3)) as first,
        ForkedBot(discord, tmp_path, database_url=url, settings=shard(1, 3)) as second,
        ForkedBot(discord, tmp_path, database_url=url, settings=shard(2, 3)) as third,
    ):
        await first.ready(shards=3)
        for guild in discord.guilds:
            await discord.slash(
                discord.user("ada"), "setup", guild.channel, admin=True, channel=guild.channel
            ).answer()
        assert discord.done["sync_commands"] == 1
        assert await count_rows(url, "installation") == 1
        for bot, guild in zip((first, second, third), discord.guilds, strict=True):
            assert f"Server {guild.id}: the board" in bot.log
            assert "Traceback" not in bot.log


async def test_each_posts_for_its_own_servers_and_outlives_the_other(tmp_path, postgres):
    async with empty_stage(
        tmp_path, postgres.new_database(migrated=True), runner=ForkedBot, guilds=4
    ) as stage:
        even, odd = await stage.start_bot(**shard(0)), await stage.start_bot(**shard(1))
        await stage.settled()
        await odd.kill()
        missed = stage.guess(stage.channels[1])
        stage.next_day()
        await stage.settled(stage.channels[::2])
        await stage.plays(stage.channels[2])
        assert stage.counts == [(2, 1), (1, 0), (2, 1), (1, 0)]

        await odd.restart()
        await stage.settled()
        assert stage.counts == [(2, 1)] * 4
        assert await missed.reaction() in SCORING_REACTIONS
        assert not any(str(each.guild.id) in even.log for each in stage.channels[1::2])


async def test_two_on_one_shard_double_no_post_and_no_point(tmp_path, postgres):
    async with open_stage(
        tmp_path, postgres.new_database(migrated=True), runner=ForkedBot, guilds=3
    ) as stage:
        discord, old, guesses = stage.discord, stage.bot, []
        connected = [old]

        async def play():
            guesses.extend(stage.guess(each) for each in stage.channels for _ in range(5))
            several = discord.say(stage.bea, f"{stage.word()} {stage.word()}")
            asked = discord.slash(stage.bea, "guess", words=stage.word())
            assert "✅" in (await asked.answer()).text
            assert "✅" in (await several.reply()).text
            await until(lambda: all(guess.reactions for guess in guesses))
            await asyncio.gather(*(bot.ticked(2) for bot in connected if bot.running))
            assert len(several.replies) == len(asked.answers) == 1

        new = await stage.start_bot()
        await play()
        await new.logged("is ready")
        connected.append(new)
        await play()
        stage.next_day()
        await stage.settled()
        await play()
        assert (await old.terminate()).code == 0
        await play()
        stage.next_day()
        await stage.settled()

        assert stage.counts == [(3, 2)] * 3
        assert all(len(guess.reactions) == 1 and guess.reactions[0] in SCORING_REACTIONS for guess in guesses)
        scores = await Scores.read(stage.database_url)
        assert len(scores.finds) == sum(each.words for each in scores.players) == len(guesses) + 4 * 3
        assert sum(each.points for each in scores.finds) == sum(each.points for each in scores.players)


async def test_a_post_that_one_process_died_sending_is_not_sent_again_by_the_other(tmp_path, postgres):
    async with open_stage(
        tmp_path, postgres.new_database(migrated=True), runner=ForkedBot, guilds=1
    ) as stage:
        hold = stage.discord.faults.hold("create_message", after_work=True, when=lambda call: call.files)
        stage.next_day()
        await hold.reached()
        await (await stage.start_bot()).logged("is ready")
        await stage.plays()
        await stage.bot.kill()
        await stage.pass_time(minutes=10)
        await stage.settled()
        assert stage.counts == [(2, 1)]


@pytest.mark.usefixtures("postgres")  # skips where there is none; this test stops a server of its own
async def test_a_database_restart_loses_no_guess(tmp_path):
    with Postgres() as server:
        async with open_stage(tmp_path, server.new_database(), runner=ForkedBot) as stage:
            guesses = [stage.guess() for _ in range(10)]
            await guesses[0].reaction()
            stopping = asyncio.create_task(asyncio.to_thread(server.stop))
            for _ in range(20):
                guesses.append(stage.guess())
                await asyncio.sleep(0.002)
            await stopping
            guesses.append(stage.guess())
            asked = await stage.discord.slash(stage.bea, "guess", words=stage.word()).answer()
            assert "couldn't save that" in asked.text
            failures = stage.bot.log.count("The tick failed")
            await stage.bot.logged("The tick failed", times=failures + 1)  # time for a reaction to arrive
            assert guesses[-1].reactions == []
            stage.next_day()

            await asyncio.to_thread(server.start)
            stage.discord.advance(timedelta(minutes=2))
            await stage.settled()
            await guesses[-1].reaction()
            assert await stage.finds() == [(guess.content, guess.id) for guess in guesses]
            assert all(guess.reactions[0] in SCORING_REACTIONS for guess in guesses)
            reacted_to = [int(call.params["message"]) for call in stage.discord.calls("react")]
            assert reacted_to.count(guesses[-1].id) == 1
            assert stage.counts == [(2, 1)] * 2
