"""Reads times of day and dates as people type them."""

import re
from calendar import monthrange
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

_UNREADABLE = "I can't read that date. Try `Monday`, `2 days ago`, `3 April` or `2027-04-03`."
_NUMBER_NAMES = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty""".split()  # noqa: SIM905
_NUMBERS = {name: n for n, name in enumerate(_NUMBER_NAMES, 1)} | {"thirty": 30, "a": 1, "couple": 2}
_DAYS_IN = {"d": 1, "day": 1, "night": 1, "w": 7, "wk": 7, "week": 7, "fortnight": 14}
_MONTHS_IN = {"mo": 1, "month": 1, "y": 12, "yr": 12, "year": 12}
_SPAN = rf"(\d+) ({'|'.join(_DAYS_IN | _MONTHS_IN)})s?\b"
_SPANS_BACK = re.compile(rf"(?P<spans>(?:{_SPAN} ?)+)(?:ago|back|earlier|before) ?(?P<day>[a-z ]*)")
_NAMED_DAYS = {"today": 0, "now": 0, "tonight": 0, "this morning": 0, "last night": 1}
_NAMED_DAYS |= dict.fromkeys(("yesterday", "yday", "yest"), 1)
# Beside a weekday or a date, one of these would change which day is meant.
_SHIFTS = re.compile(r"\b(?:ago|back|earlier|before|after|next|tomorrow|(?:day|week|fortnight|month)s?)\b")


def parse_date(text: str, today: date) -> date:
    """A date up to today, by name or as in "2 days ago". Without a year it is the latest such date."""
    text = fold_short(text)
    words = _with_digits(text)
    try:
        if day := _counted_back(words, today):
            return day
    except (ValueError, OverflowError):
        raise InputError("There is no such date.") from None
    if re.search(r"\b(?:few|several|some|other)\b|^(?:last|this) (?:week|weekend|month|year)$", words):
        raise InputError("That could be several days. Name one, as in `Monday` or `3 days ago`.")
    if _SHIFTS.search(words):
        raise InputError(_UNREADABLE)
    return _named_date(text, today)


def _with_digits(text: str) -> str:
    """The words that matter, with numbers as digits. "-2d" becomes "2 d ago"."""
    text = re.sub(r"^\s*-\s*(\d+ ?[a-z]+)\s*$", r"\1 ago", text)
    text = re.sub(r"\b(?:the|of|on|from|and|a(?= couple))\b|['’]s\b|\b(?:puzzle|daily)\b", " ", text)
    words = " ".join(str(_NUMBERS.get(word, word)) for word in re.findall(r"\d+(?:\.\d+)?|[a-z]+", text))
    words = re.sub(r"^([23])0 (\d) ", r"\1\2 ", words)  # twenty-one
    return re.sub(r"^(?=(?:day|night|week|fortnight|month|year) )", "1 ", words)


def _counted_back(words: str, today: date) -> date | None:
    """The day that is named by how long ago it was, or None if the words are of another kind."""
    if (named := re.sub(r"(?<=day) (?:morning|afternoon|evening|night)$", "", words)) in _NAMED_DAYS:
        return today - timedelta(days=_NAMED_DAYS[named])
    if match := _SPANS_BACK.fullmatch(words):
        start = match["day"] or "today"
        day = _counted_back("yesterday" if start == "last" else start, today) or _latest(start, today)
        if day is None or (start == "last" and match["spans"] not in ("1 day ", "1 night ")):
            return None
        for count, unit in re.findall(_SPAN, match["spans"]):
            year, month = divmod(day.year * 12 + day.month - 1 - int(count) * _MONTHS_IN.get(unit, 0), 12)
            day = date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
            day -= timedelta(days=int(count) * _DAYS_IN.get(unit, 0))
        return day
    if match := re.fullmatch(r"(\d+) ([a-z]+day)s? (?:ago|back)|([a-z]+) before last", words):
        day = _latest(match[2] or match[3], today)
        return day and day - timedelta(weeks=int(match[1] or 2) - 1)
    if match := re.fullmatch(r"([a-z]* ?)(last|this) week ?([a-z]*)", words):
        sunday = today + timedelta(days=6 - today.weekday(), weeks=-(match[2] == "last"))
        return _latest(match[1].strip() + match[3], sunday + timedelta(days=1))
    return None


def _latest(weekday: str, today: date) -> date | None:
    """The last such weekday before today, or None if that is no weekday's name."""
    for number, name in enumerate(WEEKDAYS):
        if len(weekday) > 2 and name.startswith(weekday):
            return today - timedelta(days=(today.weekday() - number - 1) % 7 + 1)
    return None


def _named_date(text: str, today: date) -> date:
    parts = re.findall(r"\d+|[a-z]{3,}", text)
    numbers = [int(part) for part in parts if part.isdigit()]
    names = [part for part in parts if part.isalpha()]
    months = [n for n, month in enumerate(MONTHS, 1) for name in names if month.startswith(name)]
    weekdays = [latest for name in names if (latest := _latest(name, today))]
    years, small = [n for n in numbers if n > 999], [n for n in numbers if n <= 999]
    if weekdays and not numbers:
        return weekdays[0]
    if len(months) == len(small) == 1:
        month, day = months[0], small[0]
    elif not months and len(small) == 2 and years == numbers[:1]:
        month, day = small
    elif not months and len(small) == 2:
        month, day = sorted(small)
        if month != day <= 12:
            raise InputError("That could be day/month or month/day. Name the month, as in `3 April`.")
    else:
        raise InputError(_UNREADABLE)
    try:
        return date(years[0] if years else today.year - ((month, day) > (today.month, today.day)), month, day)
    except (ValueError, OverflowError):
        raise InputError("There is no such date.") from None


def day_span(first: date, last: date) -> str:
    """Such as "Feb 1 to Feb 7", or just "Feb 1"."""
    return " to ".join(f"{day:%b} {day.day}" for day in sorted({first, last}))
