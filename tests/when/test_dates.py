from datetime import date, time
from zoneinfo import available_timezones

import pytest

from bot.engine import InputError
from bot.when.dates import parse_date, parse_time
from bot.when.zones import parse_zone, zone_choices


@pytest.mark.parametrize(
    ("expected", "forms"),
    [
        (
            time(9),
            ["9", "9am", "9:00", "09.00", " 9 AM ", "9 a.m.", "0900", "900", "9h", "09:00:00", "9 o'clock"],
        ),
        (time(21, 30), ["21:30", "9:30 PM", "9:30\u202fPM", "9.30pm", "2130", "21h30", "930p"]),
        (time(0), ["0", "12am", "midnight", "00:00", "24:00"]),
        (time(12), ["12", "12pm", "Noon"]),
        (time(21), ["21", "9pm", "21:00"]),
    ],
)
def test_times(expected, forms):
    assert [parse_time(form) for form in forms] == [expected] * len(forms)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("25:00", "hour 25"),
        ("9:75", "minute 75"),
        ("13am", "can't be AM"),
        ("9:5", "can't read"),
        ("soon", "can't read"),
        ("9" * 201, "too long"),
    ],
)
def test_bad_times(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_time(typed)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("europe/prague", "Europe/Prague"),
        ("New York", "America/New_York"),
        ("America/New York", "America/New_York"),
        ("são paulo", "America/Sao_Paulo"),
        ("utc", "UTC"),
        ("GMT+0", "UTC"),
        ("Eastern", "US/Eastern"),
    ],
)
def test_zones(typed, zone):
    assert parse_zone(typed) == zone


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("CST", "abbreviation"),
        ("est", "abbreviation"),
        ("UTC+2", "offset"),
        ("Narnia", "don't know"),
        ("../x", "don't know"),
        ("!", "don't know"),
        ("a " * 100, "don't know"),
        ("a" * 201, "too long"),
        ("North", "don't know"),
    ],
)
def test_bad_zones(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_zone(typed)


def test_a_refused_zone_is_not_repeated():
    with pytest.raises(InputError) as refusal:
        parse_zone("shit")
    assert "shit" not in str(refusal.value).lower()


def test_every_suggestion_is_understood():
    named = [zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")]
    for zone in [*dict(zone_choices("")).values(), *named]:
        assert parse_zone(zone.replace("_", " ")) == zone


@pytest.mark.parametrize(
    "typed",
    [
        "2026-12-24",
        "2026/12/24",
        "Dec 24",
        "24th December",
        "24.12.2026",
        "12/24",
        "thu",
        "Thu, Dec 24, 2026",
    ],
)
def test_dates(typed):
    assert parse_date(typed, date(2026, 12, 25)) == date(2026, 12, 24)


@pytest.mark.parametrize(
    ("days", "forms"),
    [
        (0, ["today", "0 days ago"]),
        (1, ["Yesterday's", "last night", "a day ago", "1 day ago", "yesterday morning"]),
        (2, ["2 days ago", "2d ago", "-2d", "Two days back", "a couple of days ago", "2days ago."]),
        (2, ["day before yesterday", "the day before yesterday", "the night before last"]),
        (4, ["last Monday", "this past Mon", "Monday this week", "Monday's puzzle"]),
        (7, ["a week ago", "1w ago", "one week ago today", "last Friday", "week ago"]),
        (8, ["a week ago yesterday", "1 week and 1 day ago", "1w1d ago"]),
        (11, ["Monday last week", "last week's Monday", "two Mondays ago", "the Monday before last"]),
        (11, ["a week ago Monday", "eleven days ago"]),
        (21, ["twenty-one days ago", "3 wks ago", "a fortnight and a week ago"]),
        (30, ["a month ago", "thirty days ago"]),
        (365, ["a year ago", "12 months ago"]),
    ],
)
def test_dates_counted_back(days, forms):
    friday = date(2026, 12, 25)
    assert [(friday - parse_date(form, friday)).days for form in forms] == [days] * len(forms)


def test_a_month_ago_stays_in_a_shorter_month():
    assert parse_date("a month ago", date(2027, 3, 31)) == date(2027, 2, 28)


def test_dates_look_back():
    assert parse_date("Dec 31", date(2027, 1, 2)) == date(2026, 12, 31)
    assert parse_date("Saturday", date(2027, 1, 2)) == date(2026, 12, 26)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3/4", "day/month"),
        ("Feb 30", "no such"),
        ("a few days ago", "several days"),
        ("last week", "several days"),
        ("next Monday", "can't read"),
        ("1.5 weeks ago", "can't read"),
        ("the day after 3 April", "can't read"),
        ("99999999999 days ago", "no such"),
        ("9999 years ago", "no such"),
        ("later", "can't read"),
        pytest.param("9" * 5000, "too long", id="digits"),
    ],
)
def test_bad_dates(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_date(typed, date(2026, 12, 25))
