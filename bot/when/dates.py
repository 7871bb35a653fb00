"""Reads times of day and dates as people type them."""

import re
from datetime import date, time, timedelta

from bot.engine import fold
from bot.errors import InputError

MAX_CHARACTERS = 200

_TIME = re.compile(r"(\d{1,2}?)(?:[:.h ]?(\d\d))?(?::00)? ?(?:([ap])\.? ?(?:m\.?)?|h|o'?clock)?")
_NAMED_TIMES = {"noon": time(12), "midday": time(12), "midnight": time(0), "24:00": time(0)}


def fold_short(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"That is too long: the limit is {MAX_CHARACTERS} characters.")
    return fold(text)


def parse_time(text: str) -> time:
    """A time of day, on a 12-hour or a 24-hour clock."""
    text = " ".join(fold_short(text).split())
    if text in _NAMED_TIMES:
        return _NAMED_TIMES[text]
    if not (match := _TIME.fullmatch(text)):
        raise InputError("I can't read that time. Try `9am`, `9:30 PM` or `21:30`.")
    hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
    if minute > 59:
        raise InputError(f"There is no minute {minute}: minutes run from 00 to 59.")
    if hour > 23:
        raise InputError(f"There is no hour {hour}: hours run from 0 to 23.")
    if (half == "a" and hour > 12) or (half == "p" and hour == 0):
        raise InputError(f"Hour {hour} can't be {half.upper()}M. Try `9am`, `9:30 PM` or `21:30`.")
    return time(hour % 12 + 12 * (half == "p") if half else hour, minute)


MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905


def parse_date(text: str, today: date) -> date:
    """A date up to today. Without a year it is the latest such date."""
    parts = re.findall(r"\d+|[a-z]{3,}", fold_short(text))
    numbers = [int(part) for part in parts if part.isdigit()]
    names = [part for part in parts if part.isalpha()]
    months = [n for n, month in enumerate(MONTHS, 1) for name in names if month.startswith(name)]
    weekdays = [n for n, weekday in enumerate(WEEKDAYS) for name in names if weekday.startswith(name)]
    years, small = [n for n in numbers if n > 999], [n for n in numbers if n <= 999]
    if parts in (["today"], ["yesterday"]):
        return today - timedelta(days=parts == ["yesterday"])
    if weekdays and not numbers:
        return today - timedelta(days=(today.weekday() - weekdays[0] - 1) % 7 + 1)
    if len(months) == len(small) == 1:
        month, day = months[0], small[0]
    elif not months and len(small) == 2 and years == numbers[:1]:
        month, day = small
    elif not months and len(small) == 2:
        month, day = sorted(small)
        if month != day <= 12:
            raise InputError("That could be day/month or month/day. Name the month, as in `3 April`.")
    else:
        raise InputError("I can't read that date. Try `Monday`, `3 April` or `2027-04-03`.")
    try:
        return date(years[0] if years else today.year - ((month, day) > (today.month, today.day)), month, day)
    except (ValueError, OverflowError):
        raise InputError("There is no such date.") from None


def day_span(first: date, last: date) -> str:
    """Such as "Feb 1 to Feb 7", or just "Feb 1"."""
    return " to ".join(f"{day:%b} {day.day}" for day in sorted({first, last}))
