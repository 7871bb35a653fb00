"""Reads times of day and dates as people type them."""

import re
from datetime import UTC, date, datetime, time, timedelta

from bot.engine import fold
from bot.errors import InputError

MAX_CHARACTERS = 200

_TIME = re.compile(r"(\d{1,2}?)(?:[:.h ]?(\d\d))?(?::00)? ?(?:([ap])\.? ?(?:m\.?)?|h|o'?clock)?")
_NAMED_TIMES = {"noon": time(12), "midday": time(12), "midnight": time(0), "24:00": time(0)}


def _fold_short(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"That is too long: the limit is {MAX_CHARACTERS} characters.")
    return fold(text)


def parse_time(text: str) -> time:
    """A time of day, on a 12-hour or a 24-hour clock."""
    text = " ".join(_fold_short(text).split())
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


_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905


def parse_date(text: str, today: date) -> date:
    """A date up to today. Without a year it is the latest such date."""
    parts = re.findall(r"\d+|[a-z]{3,}", _fold_short(text))
    numbers = [int(part) for part in parts if part.isdigit()]
    names = [part for part in parts if part.isalpha()]
    months = [n for n, month in enumerate(_MONTHS, 1) for name in names if month.startswith(name)]
    weekdays = [n for n, weekday in enumerate(_WEEKDAYS) for name in names if weekday.startswith(name)]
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


_MOMENTS = "Try `8pm`, `Friday 20:00`, `3 April 8pm` or `in 30 minutes`."
_IN_A_WHILE = re.compile(r"in (\d{1,4}|an?) ?(m|mins?|minutes?|h|hrs?|hours?)")
_TIME_AMONG_WORDS = re.compile(
    r"(?<![\d./:-])(?:\d{1,2}(?:[:. ]?\d\d)? ?[ap]\.? ?m\b\.?"
    r"|\d{1,2}[:h]\d\d(?::00)?|\d{1,2} ?h\b|noon|midday|midnight)"
)
_LAST_NUMBER = re.compile(r"(?<![\d./:-])\d{1,2}(?:\.?\d\d)?$")
_FILLERS = re.compile(
    r"\b(?:at|on|the|of|this|next|every|night|evening)\b|(?<=\d)(?:st|nd|rd|th|t)(?![a-z])|(?<=day)s\b|[,@]"
)


def parse_moment(text: str, now: datetime) -> datetime:
    """A time, with or without a day, in the zone of `now`. Without a date, it is the next such."""
    text = " ".join(_fold_short(text).split())
    if wait := _IN_A_WHILE.fullmatch(text):
        minutes = (int(wait[1]) if wait[1].isdigit() else 1) * (60 if wait[2].startswith("h") else 1)
        return (
            (now.astimezone(UTC) + timedelta(minutes=minutes)).astimezone(now.tzinfo).replace(microsecond=0)
        )
    is_evening = re.search("tonight|\\bnight|evening", text) is not None
    text = " ".join(_FILLERS.sub(" ", text).split())
    if not (found := _TIME_AMONG_WORDS.search(text) or _LAST_NUMBER.search(text)):
        raise InputError(f"I can't find a time in that. {_MOMENTS}")
    of_day, day = parse_time(found[0]), f"{text[: found.start()]} {text[found.end() :]}".strip()
    if 0 < of_day.hour <= 12 and not re.search("[a-gi-z]|^0", found[0]):
        if is_evening:
            of_day = of_day.replace(hour=(of_day.hour + 12) % 24)
        elif found[0].isdigit():
            raise InputError(f"Is {of_day.hour} in the morning or the evening? {_MOMENTS}")
    first, step = _coming_day(day, now.date())
    moment = datetime.combine(first, of_day, now.tzinfo)
    if found[0] == "midnight" and day:  # which ends the day that is named
        return moment + timedelta(days=1)
    return moment if moment > now else moment + timedelta(days=step)


def _coming_day(text: str, today: date) -> tuple[date, int]:
    """The first such day from today on, and after how many days the words fit again; 0 for never."""
    if text in ("", "today", "tonight", "tomorrow"):
        return today + timedelta(days=text == "tomorrow"), int(not text)
    names = re.findall("[a-z]+", text)
    if not all(
        len(name) > 2 and any(each.startswith(name) for each in _MONTHS + _WEEKDAYS) for name in names
    ):
        raise InputError(f"I can't read that day. {_MOMENTS} Leave out any time zone: I go by the server's.")
    is_weekday = not re.search(r"\d", text)
    return parse_date(text, today + timedelta(days=7 if is_weekday else 364)), 7 * is_weekday


def day_span(first: date, last: date) -> str:
    """Such as "Feb 1 to Feb 7", or just "Feb 1"."""
    return " to ".join(f"{day:%b} {day.day}" for day in sorted({first, last}))
