"""One board and one recap for each server and date, whatever interrupts them."""

from datetime import UTC, datetime, time, timedelta
from itertools import product

import pytest

from tests.process.stage import counts, open_stage, recaps, winner
from tests.process.stored import count_rows, tables_that_mention


def on_sqlite_and_once_on_postgresql(names, cases):
    """Parametrize a test whose cases differ only in what Discord has seen. PostgreSQL gets the first."""
    runs = [*(("sqlite", *case) for case in cases), ("postgresql", *cases[0])]
    return pytest.mark.parametrize(("database_url", *names), runs, indirect=["database_url"])


def is_a(kind):
    return lambda call: bool(call.files) == (kind == "board")


@on_sqlite_and_once_on_postgresql(("kind", "arrived"), list(product(["board", "recap"], [True, False])))
@pytest.mark.real_process
async def test_killed_while_sending_and_back_after_the_nonce_expired(stage_on_each_database, kind, arrived):
    stage = stage_on_each_database
    hold = stage.discord.faults.hold(
        "create_message", after_work=arrived, channel=stage.channel, when=is_a(kind)
    )
    stage.next_day()
    await hold.reached()
    await stage.bot.kill()
    hold.abandon()
    for _ in range(150):  # more than a page of history
        stage.discord.say(stage.bea, "is the bot down?")
    stage.discord.advance(timedelta(hours=1))

    await stage.bot.restart()
    await stage.settled()
    assert counts(stage.channel) == counts(stage.other) == (2, 1)
    word = stage.guess().content
    await stage.pass_time_until(
        lambda: word in stage.channel.boards[-1].text, seconds=10
    )  # so it knows which message is the board


@pytest.mark.real_process
async def test_killed_while_sending_and_back_after_that_round_closed(stage):
    hold = stage.discord.faults.hold(
        "create_message", after_work=True, channel=stage.channel, when=is_a("board")
    )
    stage.next_day()
    await hold.reached()
    await stage.bot.kill()
    stage.guess()
    stage.next_day(hours=1)

    await stage.bot.restart()
    await stage.settled()
    assert counts(stage.channel) == (3, 2)
    assert winner(recaps(stage.channel)[-1]) == ("ada", 1)


async def bury_the_board(stage):
    await stage.pass_time(minutes=6)
    for _ in range(20):
        stage.discord.say(stage.bea, "how is everyone doing?")


def copies_left(channel):
    return [board for board in channel.boards if not board.deleted]


MOMENTS_OF_A_MOVE = list(product(["create_message", "delete_message"], [True, False]))


@on_sqlite_and_once_on_postgresql(("route", "done"), MOMENTS_OF_A_MOVE)
@pytest.mark.real_process
async def test_killed_while_moving_the_board_leaves_one_copy(stage_on_each_database, route, done):
    stage = stage_on_each_database
    hold = stage.discord.faults.hold(route, after_work=done, channel=stage.channel)
    await bury_the_board(stage)
    await hold.reached()
    await stage.bot.kill()
    hold.abandon()
    word = stage.guess().content
    stage.discord.advance(timedelta(hours=1))

    await stage.bot.restart()
    await stage.settled()
    await stage.pass_time_until(lambda: word in stage.channel.boards[-1].text, seconds=10)
    assert [board.deleted for board in stage.channel.boards] == [True, False]


@pytest.mark.parametrize(("route", "done"), MOMENTS_OF_A_MOVE)
@pytest.mark.real_process
async def test_killed_while_moving_the_board_and_back_after_that_round_closed(stage, route, done):
    hold = stage.discord.faults.hold(route, after_work=done, channel=stage.channel)
    await bury_the_board(stage)
    await hold.reached()
    await stage.bot.kill()
    hold.abandon()
    stage.next_day(hours=1)

    await stage.bot.restart()
    await stage.settled()
    yesterday, today = copies_left(stage.channel)
    assert "Mar 27" in yesterday.text
    assert "Mar 28" in today.text
    assert len(recaps(stage.channel)) == 1


async def test_a_moved_boards_old_copy_goes_once_discord_answers_again(stage):
    fault = stage.discord.faults.fail("delete_message", 503)
    await bury_the_board(stage)
    await fault.reached()
    await stage.pass_time_until(lambda: stage.channel.boards[0].deleted, minutes=1)
    await stage.settled()
    assert [board.deleted for board in stage.channel.boards] == [True, False]


@pytest.mark.parametrize("status", [403, 503])
async def test_an_old_copy_that_cannot_be_deleted_holds_up_no_round(stage, status):
    fault = stage.discord.faults.fail("delete_message", status, times=None)
    await bury_the_board(stage)
    await fault.reached()
    await stage.pass_time(seconds=1)
    stage.next_day()
    await stage.settled()
    assert counts(stage.channel) == (3, 1)


@pytest.mark.parametrize("status", [None, 502, 503])
async def test_a_lost_response_doubles_nothing(stage, status):
    for kind in ("board", "recap"):
        stage.discord.faults.lose_response("create_message", status, channel=stage.channel, when=is_a(kind))
    stage.next_day()
    await stage.boards_up(2)
    if status != 502:  # which discord.py itself repeats within seconds
        await stage.pass_time(minutes=10)
    await stage.settled()
    assert counts(stage.channel) == (2, 1)


async def test_after_three_days_down_only_today_is_posted(stage):
    await stage.bot.stop()
    stage.discord.advance(timedelta(days=3))
    await stage.bot.restart()
    await stage.settled()
    assert counts(stage.channel) == (2, 1)
    assert "Mar 30" in stage.channel.boards[-1].text


async def test_the_hour_that_daylight_saving_repeats_has_one_post(tmp_path):
    server = {"zone": "America/New_York", "post_time": time(1, 30)}
    async with open_stage(tmp_path, start=datetime(2027, 11, 6, 16, tzinfo=UTC), server=server) as stage:
        for moment, boards in [
            ("07T05:29", 1),
            ("07T05:30", 2),
            ("07T06:30", 2),
            ("08T06:29", 2),
            ("08T06:30", 3),
        ]:
            stage.discord.move_to(datetime.fromisoformat(f"2027-11-{moment}Z"))
            await stage.pass_time(seconds=1)
            await stage.settled()
            assert counts(stage.channel) == (boards, boards - 1)


async def test_data_goes_thirty_days_after_removal_and_not_after_an_outage(stage):
    discord, removed = stage.discord, stage.channel.guild
    await stage.plays()
    await stage.plays(stage.other)
    discord.kick_bot(removed)
    with discord.outage(stage.other.guild):
        await stage.pass_time(seconds=1)
        await stage.bot.restart()
        await stage.bot.logged("is ready", times=2)
        await stage.pass_time(seconds=1)
    await stage.pass_time(days=29)
    await stage.quiet()
    assert await stage.finds()
    assert await count_rows(stage.database_url, "rounds") == 3  # only the other server has a new one

    await stage.pass_time(days=1, minutes=1)
    await stage.bot.logged(f"Server {removed.id}: data deleted")
    await stage.bot.ticked(2)  # in which the other server's data could go too
    assert not await tables_that_mention(stage.database_url, removed.id)
    assert await count_rows(stage.database_url, "finds") == len(await stage.finds(stage.other)) == 1
    assert counts(stage.channel) == (1, 0)


async def test_inviting_the_bot_back_keeps_the_scores(stage):
    await stage.plays()
    stage.discord.kick_bot(stage.channel.guild)
    await stage.pass_time(seconds=1)
    await stage.pass_time(days=20)
    stage.discord.invite_bot(stage.channel.guild)
    await stage.boards_up(2)
    await stage.pass_time(days=20)
    await stage.settled()
    assert len(await stage.finds()) == 1
