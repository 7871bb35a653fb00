import random
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo, available_timezones

import pytest

from bot.game import calendar
from bot.game.servers import Server

DAY = timedelta(days=1)


def posts(server, now, days, lateness=lambda: timedelta(0)):
    """The date and moment of each post, with the tick coming as late as given."""
    closes_at = None
    for _ in range(days):
        day, closes_at, last_day = calendar.next_daily(server, closes_at, now)
        yield day, now
        server = replace(server, last_day=last_day)
        assert closes_at > now
        assert closes_at >= calendar.next_opening(server, now)
        now = closes_at + lateness()


def zones_that_differ():
    """One zone for each way in which clocks run in 2027. The hundreds of others only repeat these."""
    days, distinct = [datetime(2026, 12, 30, tzinfo=UTC) + n * DAY for n in range(372)], {}
    for name in sorted(available_timezones()):
        zone = ZoneInfo(name)
        offsets = [day.astimezone(zone).utcoffset() for day in days]
        changing = [day for day, (old, new) in zip(days, pairwise(offsets), strict=False) if old != new]
        quarters = [day + n * DAY / 96 for day in changing for n in range(97)]
        distinct.setdefault((*offsets, *(moment.astimezone(zone).utcoffset() for moment in quarters)), name)
    assert len(distinct) > 40
    return distinct.values()


@pytest.mark.exhaustive
def test_a_year_in_every_zone_has_one_post_on_each_date():
    chance = random.Random(2027)
    for zone in zones_that_differ():
        anytime = time(chance.randrange(24), chance.randrange(60))
        for post_time in (time(0), time(chance.choice([1, 2, 23]), 30), anytime):
            server = Server(1, channel_id=5, post_time=post_time, zone=zone)
            start = calendar.post_moment(server, date(2027, 1, 1))
            year = list(posts(server, start, 366, lambda: timedelta(seconds=chance.randrange(55))))
            assert [day for day, _ in year] == [date(2027, 1, 1) + n * DAY for n in range(366)], server
            # Where the clocks skip the day's last hour, as in Nuuk, that post comes just after it.
            off = [day for day, moment in year if calendar.local_date(server, moment) != day]
            assert not off or (len(off) == 1 and post_time.hour == 23), server


@pytest.mark.parametrize(
    ("zone", "post_time", "day", "wall_clock"),
    [
        ("America/New_York", time(2, 30), date(2027, 3, 14), time(3, 30)),
        ("America/New_York", time(1, 30), date(2027, 11, 7), time(1, 30)),
        ("America/New_York", time(0), date(2027, 3, 15), time(0)),
        ("America/Santiago", time(0), date(2026, 9, 6), time(1)),
    ],
)
def test_daylight_saving(zone, post_time, day, wall_clock):
    server = Server(1, channel_id=5, post_time=post_time, zone=zone)
    around = dict(posts(server, calendar.post_moment(server, day - 2 * DAY), 5))
    assert [moment.astimezone(ZoneInfo(zone)).date() for moment in around.values()] == list(around)
    assert list(around) == [day + n * DAY for n in range(-2, 3)]
    assert around[day].astimezone(ZoneInfo(zone)).time() == wall_clock


def test_the_date_is_the_servers_own():
    now = datetime(2026, 9, 13, 22, 30, tzinfo=UTC)
    assert calendar.next_daily(Server(1, channel_id=5, post_time=time(0), zone="Europe/Prague"), None, now)[
        0
    ] == date(2026, 9, 14)


def test_a_post_that_slips_past_midnight_keeps_its_date():
    server = Server(1, channel_id=5, post_time=time(23, 59), last_day=date(2027, 1, 1))
    assert calendar.next_daily(server, None, datetime(2027, 1, 3, 0, 10, tzinfo=UTC))[0] == date(2027, 1, 2)
    assert calendar.next_daily(server, None, datetime(2027, 1, 5, 0, 10, tzinfo=UTC))[0] == date(2027, 1, 5)


def test_no_change_of_time_or_zone_skips_a_date_or_makes_a_round_short():
    chance, zones = random.Random(4), ["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kolkata"]
    for _ in range(300):
        old, new = (
            Server(1, channel_id=5, post_time=time(chance.randrange(24)), zone=chance.choice(zones))
            for _ in "ab"
        )
        day = date(2027, 3, 1)
        closes_at = calendar.post_moment(old, day + DAY)
        for _ in range(6):
            new = replace(new, last_day=day)
            now = max(closes_at, calendar.next_opening(new, closes_at))
            day, closes_at, _ = calendar.next_daily(new, closes_at, now)
            assert day == new.last_day + DAY
            assert closes_at - now >= calendar.SHORTEST_ROUND
        assert closes_at == calendar.post_moment(new, day + DAY)


def test_a_first_daily_that_opens_late_stays_open_through_the_next_date():
    evening = datetime(2027, 1, 1, 23, tzinfo=UTC)
    days = dict(posts(Server(1, channel_id=5, post_time=time(0)), evening, 3))
    assert [(day.day, moment.day, moment.hour) for day, moment in days.items()] == [
        (1, 1, 23),
        (3, 3, 0),
        (4, 4, 0),
    ]
