import json
import random
from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise

from bot.game.reminders import next_moment
from bot.service.posting import reminders
from bot.service.servers import erasing, export
from bot.storage.reminders import due, of_player
from bot.storage.servers import Shards
from bot.when.zones import zone_info
from tests.service.game import ADA, BEA, on_sqlite


async def remind(game, user_id=ADA, at=time(20), zone=None):
    return await reminders.set_reminder(game.database, game.guild_id, user_id, at, zone, game.now)


async def owed(game, **wait):
    await game.wait(**wait)
    return await claim_due(game)


async def claim_due(game):
    waiting = await game.database.ask(due, Shards(), game.now)
    return list(filter(None, [await reminders.claim(game.database, *each, game.now) for each in waiting]))


def test_each_local_date_has_one_moment_through_clock_changes():
    rng = random.Random(3)
    for zone in ("America/New_York", "Europe/London", "Australia/Lord_Howe", "Pacific/Auckland"):
        at, moments = time(rng.choice([1, 2]), 30), [datetime(2027, 1, 1, tzinfo=UTC)]
        for _ in range(365):
            moments.append(next_moment(at, zone, moments[-1] + timedelta(seconds=rng.randrange(3000))))
        days = [each.astimezone(zone_info(zone)).date() for each in moments[1:]]
        assert {(later - earlier).days for earlier, later in pairwise(days)} == {1}


async def test_one_reminder_comes_at_the_players_time_and_only_if_they_have_not_played(game):
    await remind(game, ADA, zone="Europe/Prague")
    await remind(game, BEA)
    await game.guess(BEA, "darn")
    assert await owed(game, hours=18, minutes=59) == []
    assert [each.reminder.user_id for each in await owed(game, minutes=1)] == [ADA]
    await remind(game, ADA, time(21))
    assert await owed(game, hours=1) == []
    assert {each.reminder.user_id: each.streak for each in await owed(game, days=1)} == {ADA: 0, BEA: 1}


@on_sqlite
async def test_it_stops_after_two_weeks_unheeded_and_playing_starts_the_count_again(game):
    await remind(game, at=time(2))
    sent = await owed(game, hours=2)
    for day in range(25):
        sent += await owed(game, days=1)
        if day == 3:
            await game.guess(ADA, "darn")
    assert [each.reminder.has_lapsed for each in sent] == [False] * (5 + 13) + [True]
    assert await game.database.ask(of_player, ADA) == {}


@on_sqlite
async def test_none_comes_hours_late_or_while_paused_or_by_a_clock_that_was_wrong(game):
    await remind(game, at=time(12))
    assert await owed(game, hours=15) == []
    await reminders.claim(game.database, game.guild_id, ADA, game.now + timedelta(days=900))
    assert await owed(game) == []
    assert len(await owed(game, hours=22)) == 1
    await game.set(paused=True)
    assert await owed(game, hours=23) == []


@on_sqlite
async def test_one_for_the_very_time_of_the_post_waits_for_the_board(game):
    await remind(game, at=time(0))
    game.now += timedelta(days=1)
    assert await claim_due(game) == []
    assert [each.daily.day for each in await owed(game, minutes=1)] == [date(2027, 2, 2)]


async def test_it_is_exported_and_erased_and_outlasts_a_reset(game):
    await remind(game, zone="Asia/Tokyo")
    await erasing.reset(game.database, game.guild_id, game.now)
    assert "Asia/Tokyo" in json.dumps(await export.export(game.database, ADA))
    await erasing.erase_own(game.database, ADA, game.guild_id, game.now)
    assert await export.export(game.database, ADA) == []


@on_sqlite
async def test_none_comes_once_the_hive_has_found_every_word(game):
    await remind(game)
    await game.guess(BEA, " ".join((await game.live()).answers))
    assert await owed(game, hours=20) == []
