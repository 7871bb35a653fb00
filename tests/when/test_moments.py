from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest

from bot.errors import InputError
from bot.when.moments import parse_daily_time, parse_moment, says_weekly

WEDNESDAY_AFTERNOON = datetime(2027, 3, 10, 15, 0, tzinfo=ZoneInfo("America/New_York"))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *(
            (each, "03-10 20:00")
            for each in ("8pm", "8 PM", "20:00", "20", "20.00", "20h", "2000", "today at 8 p.m.")
        ),
        *(
            (each, "03-10 20:00")
            for each in ("tonight 8", "tonight at 8:00", "Wednesday 8pm", "this evening at 8")
        ),
        *(
            (each, "03-12 20:30")
            for each in ("Friday 8:30pm", "fri 20:30", "8:30 pm on Friday", "next Fri, 20h30")
        ),
        *(
            (each, "03-12 20:30")
            for each in ("every Friday at 8.30pm", "Fridays @ 830pm", "friday night 8:30")
        ),
        *(
            (each, "04-03 20:00")
            for each in ("3 April 8pm", "April 3rd at 8 pm", "Sat 3 Apr 20:00", "April 3 20")
        ),
        *(
            (each, "04-03 20:00")
            for each in ("2027-04-03 20:00", "2027-04-03T20:00", "8pm, the 3rd of April 2027")
        ),
        ("25/3 8pm", "03-25 20:00"),
        ("next Wednesday 8pm", "03-17 20:00"),
        ("tmrw 07:30", "03-11 07:30"),
        ("in 1h30", "03-10 16:30"),
        ("in 2 hours and 5 minutes", "03-10 17:05"),
        ("in half an hour", "03-10 15:30"),
        ("9am", "03-11 09:00"),
        ("tomorrow 19:30", "03-11 19:30"),
        ("wednesday noon", "03-17 12:00"),
        ("midnight", "03-11 00:00"),
        ("Friday midnight", "03-13 00:00"),
        ("in 30 minutes", "03-10 15:30"),
        ("in an hour", "03-10 16:00"),
        ("in 96h", "03-14 16:00"),  # across a change of the clocks
    ],
)
def test_moments(typed, expected):
    assert f"{parse_moment(typed, WEDNESDAY_AFTERNOON):%Y-%m-%d %H:%M}" == f"2027-{expected}"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Friday", "can't find a time"),
        ("Friday 8", "morning or the evening"),
        ("Friday at 7:30", "morning or the evening"),
        ("Friday 3 April 8pm", "is a Saturday"),
        ("every night 8pm", "only a day and a time"),
        ("in 30", "no hour 30|only a day"),
        ("April 3", "can't find a time"),
        ("3 April 2027", "can't find a time"),
        ("4/3 8pm", "day/month or month/day"),
        ("Friday 8pm EST", "time zone"),
        ("8pm +2", "can't read"),
        ("someday 8pm", "only a day and a time"),
        ("25:00", "no hour 25"),
        ("30 February 8pm", "no such date"),
    ],
)
def test_moments_that_are_unclear(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_moment(typed, WEDNESDAY_AFTERNOON)


def test_a_moment_may_say_that_it_is_weekly():
    typed = ("Every Friday 8pm", "Fridays at 20:00", "Friday 8pm", "in 2 days")
    assert list(map(says_weekly, typed)) == [True, True, False, False]


def test_a_daily_time_may_have_words_and_a_zone_around_it():
    evening = "8pm", "at 8 PM", "20", "8 in the evening", "tonight at 8:00", "every day at 20.00"
    assert {parse_daily_time(each) for each in evening} == {(time(20), "")}
    assert {parse_daily_time(each) for each in ("8:00", "08", "8 in the morning")} == {(time(8), "")}
    assert parse_daily_time("8pm, New York time") == (time(20), "new york")
    for typed, cause in ("8", "morning or the evening"), ("soon", "can't read"):
        with pytest.raises(InputError, match=cause):
            parse_daily_time(typed)
