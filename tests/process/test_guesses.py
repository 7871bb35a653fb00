"""Every guess counts once, in the order sent, whether or not the bot was there to hear it."""

from datetime import timedelta

import pytest

from bot.engine import Honeycomb
from tests.loopback import Permission, until
from tests.process.stage import SCORING_REACTIONS, open_stage, recaps, winner


def credits(messages):
    return [(message.content, message.id) for message in messages]


@pytest.mark.real_process
async def test_guesses_typed_while_it_was_down_come_before_newer_ones(stage_on_each_database):
    stage = stage_on_each_database
    discord, before = stage.discord, stage.guess()
    await before.reaction()
    await stage.bot.kill()
    missed = [stage.guess() for _ in range(5)]
    late = discord.say(stage.bea, missed[0].content)
    reading = discord.faults.hold("list_messages", after_work=True, channel=stage.channel)

    await stage.bot.restart()
    await reading.reached()
    typed = discord.say(stage.bea, missed[3].content)
    asked = discord.slash(stage.bea, "guess", words=missed[4].content)
    await stage.plays(stage.other)
    reading.release()

    assert await late.reaction() == await typed.reaction() == "🔁"
    assert "already found" in (await asked.answer()).text
    assert all(message.reactions[0] in SCORING_REACTIONS for message in missed)
    assert await stage.finds() == credits([before, *missed])


@pytest.mark.real_process
async def test_killed_while_catching_up(stage):
    discord = stage.discord
    await stage.bot.kill()
    missed = []
    for _ in range(50):
        missed.append(stage.guess())
        for _ in range(5):
            discord.say(stage.bea, "where is the bot?")
    pages = iter([False, True])
    second_page = discord.faults.hold("list_messages", channel=stage.channel, when=lambda _: next(pages))
    await stage.bot.restart()
    await second_page.reached()
    newer = discord.say(stage.bea, missed[-1].content)
    await stage.plays(stage.other)  # so the bot has heard the newer guess
    await stage.bot.kill()
    second_page.abandon()
    assert 0 < len(await stage.finds()) < len(missed)

    await stage.bot.restart()
    assert await newer.reaction() == "🔁"
    assert await stage.finds() == credits(missed)


async def test_a_resumed_session_and_a_new_one_lose_nothing(stage):
    gateway, guesses = stage.discord.gateway, []
    for interrupt in (gateway.drop, gateway.invalidate):
        interrupt()
        guesses += [stage.guess(), stage.guess()]
        assert await guesses[-1].reaction(60) in SCORING_REACTIONS
    assert (gateway.resumes, gateway.identifies) == (1, 2)
    assert await stage.finds() == credits(guesses)


async def test_an_event_that_arrives_twice_scores_once(stage):
    with stage.discord.gateway.delivering(2):
        single = stage.guess()
        several = stage.discord.say(stage.ada, f"{stage.word()} {stage.word()}")
    await several.reply()
    stage.discord.deliver(single)
    stage.discord.deliver(several)
    await stage.plays()
    await stage.bot.stop()
    assert len(await stage.finds()) == 4
    assert len(single.reactions) == len(several.replies) == 1


async def test_a_guess_sent_before_midnight_and_heard_after_counts_for_the_old_round(stage):
    stage.next_day(seconds=-1)
    with stage.discord.gateway.delivering(0):
        guess = stage.guess()
    await stage.boards_up(2)
    stage.discord.deliver(guess)
    assert await guess.reaction() in SCORING_REACTIONS
    assert "You scored" in (await stage.discord.slash(stage.ada, "yesterday").answer()).text
    assert "ada" not in (await stage.discord.slash(stage.bea, "leaderboard", period="today").answer()).text


async def test_the_recap_counts_what_was_typed_in_time_while_it_was_down(stage):
    await stage.bot.stop()
    in_time = stage.guess()
    stage.next_day(minutes=20)
    stage.guess(user=stage.bea)
    await stage.bot.restart()
    (recap,) = await until(lambda: recaps(stage.channel))
    assert winner(recap) == ("ada", 1)
    assert await stage.finds() == credits([in_time])


async def test_an_edit_made_while_it_was_down_does_not_score(stage):
    await stage.bot.stop()
    stage.discord.edit(stage.discord.say(stage.bea, "saving my place"), stage.word())
    honest = stage.guess()
    stage.discord.advance(timedelta(minutes=1))
    await stage.bot.restart()
    await honest.reaction()
    assert await stage.finds() == credits([honest])


async def test_history_is_read_in_threads_too_and_under_nicknames(stage):
    discord, thread = stage.discord, stage.discord.add_thread(stage.channel)
    heard = discord.say(stage.ada, stage.word(), thread)
    assert await heard.reaction() in SCORING_REACTIONS
    await stage.bot.stop()
    discord.set_nickname(stage.channel.guild, stage.ada, "Countess")
    discord.set_nickname(stage.channel.guild, stage.bea, "Queenie")
    missed = [discord.say(stage.bea, stage.word(), where) for where in (stage.channel, thread)]
    repeated = discord.say(stage.ada, heard.content)
    await stage.bot.restart()
    assert await repeated.reaction() == "🔁"
    assert await missed[-1].reaction() in SCORING_REACTIONS
    assert await stage.finds() == credits([heard, *missed])
    leaders = (await discord.slash(stage.ada, "leaderboard", period="today").answer()).text
    assert "Countess" in leaders
    assert "Queenie" in leaders
    assert len(discord.calls("get_member")) == 2


async def test_removals_outlast_a_restart_and_an_outage(tmp_path):
    async with open_stage(tmp_path, guilds=1, server={"mode": "together"}) as stage:
        discord = stage.discord
        discord.grant(stage.channel.guild, Permission.MANAGE_MESSAGES)
        for route in ("bulk_delete", "delete_message"):
            discord.faults.fail(route, status=503, times=None)
        several = discord.say(stage.ada, f"{stage.word()} {stage.word()}")
        going = [
            several,
            await several.reply(),
            discord.say(stage.bea, stage.word(), discord.add_thread(stage.channel)),
        ]
        await going[-1].reaction()
        await stage.pass_time_until(lambda: discord.statuses[503], seconds=6)
        await stage.bot.stop()
        going += [stage.guess(), discord.say(stage.bea, "saving my place")]
        discord.edit(going[-1], stage.word())
        chat = discord.say(stage.bea, "where is the bot?")
        discord.faults.clear()
        await stage.bot.restart()
        assert await going[-2].reaction() in SCORING_REACTIONS
        await stage.pass_time_until(lambda: all(message.deleted for message in going), seconds=2)
        assert not chat.deleted
        assert len(await stage.finds()) == 4


async def test_guesses_in_a_thread_since_archived_are_read_scored_and_removed(tmp_path):
    async with open_stage(
        tmp_path, guilds=1, server={"mode": "together", "next_letters": Honeycomb("d", "aginrw")}
    ) as stage:
        discord = stage.discord
        discord.grant(stage.channel.guild, Permission.MANAGE_MESSAGES)
        await stage.bot.stop()
        missed = discord.say(stage.ada, "award", thread := discord.add_thread(stage.channel))
        discord.archive_thread(thread)
        await stage.bot.restart()
        assert "5 points" in (await missed.reply()).text
        await stage.pass_time_until(lambda: missed.deleted, seconds=2)
        assert await stage.finds() == credits([missed])


async def test_direct_messages_sent_while_it_was_down_are_read_and_answered_once(tmp_path):
    async with open_stage(tmp_path, guilds=1, server={"next_letters": Honeycomb("d", "aginrw")}) as stage:
        discord, direct = stage.discord, stage.discord.direct_channel(stage.ada)
        await discord.slash(stage.ada, "practice", letters="caehlot").answer()
        before = discord.say(stage.ada, "echo each", direct)
        await before.reply()
        await stage.bot.stop()
        chat, missed = discord.say(stage.ada, "are you up?", direct), discord.say(stage.ada, "cloth", direct)
        discord.advance(timedelta(hours=1))  # past the nonce
        await stage.bot.restart()
        assert await missed.reaction() == "✅"
        assert (len(before.replies), chat.replies, chat.reactions) == (1, [], [])
        assert "cloth, each, echo" in (await discord.slash(stage.ada, "progress", direct).answer()).text


async def test_the_recap_counts_a_guess_that_a_dead_connection_never_brought(tmp_path):
    async with open_stage(tmp_path, guilds=1) as stage:
        with stage.discord.gateway.delivering(0):
            unheard = stage.guess()
        stage.next_day()
        (recap,) = await until(lambda: recaps(stage.channel))
        assert winner(recap) == ("ada", 1)
        assert await stage.finds() == credits([unheard])
