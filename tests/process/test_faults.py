"""Trouble in one server, or in the database, stays there, is retried less and less, and ends."""

from collections import Counter

import pytest

from bot.service.posting import outbox
from tests.loopback import Permission
from tests.process.stage import SCORING_REACTIONS, counts, open_stage, recaps, winner
from tests.process.stored import overwrite_server
from tests.process.unwritable import full, locked


@pytest.mark.parametrize("told", [True, False])
@pytest.mark.parametrize(("trouble", "reason"), [("deleted", "was deleted"), ("forbidden", "#")])
async def test_a_channel_that_is_gone_or_forbidden(stage, trouble, reason, told):
    discord, channel = stage.discord, stage.channel
    if trouble == "deleted":
        discord.delete_channel(channel, tell=told)
    else:
        discord.deny(channel, Permission.SEND, tell=told)
    await stage.plays(stage.other)
    stage.next_day()
    await stage.boards_up(2, [stage.other])
    for _ in range(6):  # with no backoff, each would bring two more refusals
        await stage.pass_time(seconds=30)
    await stage.plays(stage.other)

    refused = Counter(call.route for call in discord.calls() if call.status in (403, 404))
    assert refused.pop("create_message", 0) in ([0] if told else range(1, 7))
    assert all(tries == 1 and not told for tries in refused.values())  # a look at history, or a last edit
    status = await stage.status(channel)
    assert "needs fixing" in status
    assert reason in status
    if trouble == "forbidden":
        discord.allow(channel, Permission.SEND)
        await stage.pass_time_until(lambda: len(channel.boards) == 2, minutes=15)
        await stage.settled()
        assert counts(channel) == (2, 1)
        assert "All is well" in await stage.status(channel)


async def test_a_deleted_board_comes_back_once(stage):
    stage.discord.delete(stage.channel.boards[0])
    guess = stage.guess()
    await stage.boards_up(2, [stage.channel])
    await stage.pass_time(minutes=5)
    await stage.settled()
    old, new = stage.channel.boards
    assert new.letters == old.letters
    assert guess.content in new.text


async def test_a_blocked_reaction_costs_no_points_and_is_not_retried(stage):
    stage.bea.blocks_bot = True
    guess = stage.guess(user=stage.bea)
    await stage.plays()
    assert (guess.content, guess.id) in await stage.finds()
    await stage.pass_time(minutes=5)
    await stage.bot.stop()  # which finishes any retry in hand
    assert stage.discord.statuses[403] == 1


@pytest.mark.parametrize("status", [429, 500, 503, "reset"])
async def test_a_passing_failure_is_retried(stage, status):
    faults = stage.discord.faults
    for route in ("react", "create_message", "edit_message"):
        faults.reset(route, times=2) if status == "reset" else faults.fail(route, status)
    guess = stage.guess()
    assert await guess.reaction() in SCORING_REACTIONS
    await stage.pass_time_until(lambda: guess.content in stage.channel.boards[0].text, minutes=3)
    stage.next_day()
    await stage.settled()
    assert stage.counts == [(2, 1), (2, 1)]


async def test_a_lasting_failure_backs_off_and_delays_no_other_server(stage, monkeypatch):
    async def slow_claim(*arguments, claim=outbox.claim):
        """Let a tick come upon the new round first, as if another process had opened it."""
        monkeypatch.setattr(outbox, "claim", claim)
        claimed = await claim(*arguments)
        await stage.bot.ticked()
        return claimed

    monkeypatch.setattr(outbox, "claim", slow_claim)
    faults = stage.discord.faults
    failing = [
        faults.fail(route, 503, channel=stage.channel, times=None)
        for route in ("create_message", "list_messages")
    ]
    stage.next_day()
    await stage.boards_up(2, [stage.other])
    for _ in range(10):
        await stage.pass_time(seconds=30)
    await stage.plays(stage.other)
    assert 3 <= sum(len(fault.calls) for fault in failing) <= 9
    assert "did not answer properly (503)" in await stage.status()

    faults.clear()
    await stage.pass_time_until(lambda: len(stage.channel.boards) == 2, minutes=15)
    await stage.settled()
    assert counts(stage.channel) == (2, 1)


async def test_a_request_that_hangs_delays_no_other_server(stage):
    holds = [
        stage.discord.faults.hold(route, channel=stage.channel, times=None)
        for route in ("react", "create_message")
    ]
    stage.guess()
    await holds[0].reached()
    stage.next_day()
    await holds[1].reached()
    await stage.boards_up(2, [stage.other])
    await stage.plays(stage.other)


@pytest.mark.parametrize("unwritable", [locked, full])
@pytest.mark.real_process
async def test_nothing_is_praised_until_it_is_stored(stage, unwritable):
    with unwritable(stage.bot):
        typed = stage.guess()
        asked = stage.discord.slash(stage.bea, "guess", words=stage.word())
        assert "couldn't save that" in (await asked.answer()).text
        assert "This week" in (await stage.discord.slash(stage.bea, "leaderboard").answer()).text
        stage.next_day()
        failures = stage.bot.log.count("failed: database")
        await stage.pass_time_until(lambda: stage.bot.log.count("failed: database") > failures, seconds=30)
        assert typed.reactions == []
        assert len(stage.other.boards) == 1

    await stage.pass_time_until(lambda: typed.reactions and len(stage.other.boards) == 2, minutes=1)
    assert await typed.reaction() in SCORING_REACTIONS
    assert await stage.finds() == [(typed.content, typed.id)]
    await stage.settled()
    assert stage.counts == [(2, 1), (2, 1)]
    assert winner(recaps(stage.channel)[0]) == ("ada", 1)


@pytest.mark.real_process
async def test_a_database_that_takes_no_writes_is_not_hammered(stage):
    with full(stage.bot):
        stage.next_day()
        started = stage.discord.now()
        await stage.bot.logged(f"Posting in server {stage.channel.guild.id} failed: database", times=3)
        assert (stage.discord.now() - started).total_seconds() >= 1 + 2  # the first two rests


async def test_a_server_whose_data_is_broken_is_set_aside(tmp_path):
    async with open_stage(tmp_path, allow_tracebacks=True) as stage:
        await overwrite_server(stage.database_url, stage.channel.guild.id, zone="Atlantis")
        stage.next_day()
        await stage.settled([stage.other])
        await stage.bot.logged(f"Posting in server {stage.channel.guild.id} failed")
        for _ in range(2):
            await stage.pass_time(seconds=75)
        assert counts(stage.other) == (2, 1)
        assert stage.bot.log.count(f"Posting in server {stage.channel.guild.id} failed") == 1
