"""Reads a moment to come as people type it, such as "Friday 8pm" or "in half an hour"."""

import re
from datetime import UTC, date, datetime, time, timedelta

from bot.errors import InputError
from bot.when.dates import MONTHS, WEEKDAYS, fold_short, parse_date, parse_time

_EXAMPLES = "Try `8pm`, `Friday 20:00`, `3 April 8pm` or `in 30 minutes`."
_WEEKDAY = "|".join(each[:3] for each in WEEKDAYS)
_IN_A_WHILE = re.compile(r"in (?:(\d{1,4}) ?h(?:ours?|rs?)?)?(?: and)? ?(?:(\d{1,4}) ?(m|mins?|minutes?)?)?")
_TIME_AMONG_WORDS = re.compile(
    r"(?<![\d./:-])(?:\d{1,2}(?:[:. ]?\d\d)? ?[ap]\.? ?m\b\.?"
    r"|\d{1,2}[:h]\d\d(?::00)?|\d{1,2} ?h\b|noon|midday|midnight)"
)
_LAST_NUMBER = re.compile(r"(?<![\d./:-])\d{1,2}(?:\.?\d\d)?$")
_DATE_ALONE = re.compile(rf"[a-z ]*\b(?:{'|'.join(each[:3] for each in MONTHS)})[a-z]* \d+")
_WEEKLY = re.compile(rf"\bevery (?={_WEEKDAY})|(?<=\wday)s\b")
_FILLERS = re.compile(r"\b(?:at|on|the|of|this|next|night|evening)\b|(?<=\d)(?:st|nd|rd|th|t)(?![a-z])|[,@]")
_EVENING = re.compile(r"tonight|\bnight|evening|afternoon")
_DAILY_FILLERS = re.compile(
    r"\b(?:at|in|the|every|each|day|daily|time|(?:to)?night|evening|afternoon|morning)\b"
)
_DAYS_AHEAD = {"": 0, "today": 0, "tonight": 0, "tomorrow": 1, "tmrw": 1}


def says_weekly(text: str) -> bool:
    """Whether it is like "every Friday" or "Fridays"."""
    return _WEEKLY.search(fold_short(text)) is not None


def parse_moment(text: str, now: datetime) -> datetime:
    """A time, with or without a day, in the zone of `now`. Without a date, it is the next such."""
    text = " ".join(fold_short(text).split())
    if wait := _wait_in(text):
        return (now.astimezone(UTC) + wait).astimezone(now.tzinfo).replace(microsecond=0)
    words = " ".join(_FILLERS.sub(" ", _WEEKLY.sub("", text)).split())
    found = _TIME_AMONG_WORDS.search(words) or _LAST_NUMBER.search(words)
    if not found or _DATE_ALONE.fullmatch(words):
        raise InputError(f"I can't find a time in that. {_EXAMPLES}")
    day = f"{words[: found.start()]} {words[found.end() :]}".strip()
    first, days_apart = _coming_day(
        day, now.date() + timedelta(days=bool(re.match(f"next ({_WEEKDAY})", text)))
    )
    moment = datetime.combine(first, _time_of_day(found[0], text), now.tzinfo)
    if found[0] == "midnight" and day:  # which ends the day that is named
        return moment + timedelta(days=1)
    return moment if moment > now else moment + timedelta(days=days_apart)


def _wait_in(text: str) -> timedelta | None:
    wait = _IN_A_WHILE.fullmatch(re.sub(r"\ban?\b", "1", text.replace("half an hour", "30 min")))
    if wait is None or not (wait[1] or wait[3]):
        return None
    return timedelta(hours=int(wait[1] or 0), minutes=int(wait[2] or 0))


def _time_of_day(typed: str, whole: str) -> time:
    """An hour before noon needs "am", "pm", a leading zero or a word such as "tonight"."""
    of_day = parse_time(typed)
    if not (0 < of_day.hour < 12 and re.fullmatch(r"[1-9][\d:.]*", typed)):
        return of_day
    if _EVENING.search(whole):
        return of_day.replace(hour=of_day.hour + 12)
    raise InputError("Is that in the morning or the evening? Add `am` or `pm`.")


def _coming_day(text: str, today: date) -> tuple[date, int]:
    """The first such day from today on, and after how many days the words fit again; 0 for never."""
    if text in _DAYS_AHEAD:
        return today + timedelta(days=_DAYS_AHEAD[text]), int(not text)
    names = re.findall("[a-z]+", text)
    weekdays = [number for number, each in enumerate(WEEKDAYS) for name in names if each.startswith(name)]
    if not all(len(name) > 2 and any(each.startswith(name) for each in MONTHS + WEEKDAYS) for name in names):
        raise InputError(f"I can read only a day and a time, with no time zone. {_EXAMPLES}")
    if not re.search(r"\d", text):
        return parse_date(text, today + timedelta(days=7)), 7
    day = parse_date(text, today + timedelta(days=364))
    if weekdays and day.weekday() not in weekdays:
        raise InputError(f"{day:%B} {day.day}, {day.year} is a {day:%A}. Which day do you mean?")
    return day, 0


def parse_daily_time(text: str) -> tuple[time, str]:
    """A time of day, and what stands beside it, which may name a zone: "at 8pm London"."""
    text = " ".join(fold_short(text).split())
    words = " ".join(_DAILY_FILLERS.sub(" ", text).split())
    if not (found := _TIME_AMONG_WORDS.search(words) or _LAST_NUMBER.search(words)):
        return parse_time(text), ""
    is_plain = "morning" in text or (":" in found[0] and not _EVENING.search(text))
    of_day = parse_time(found[0]) if is_plain else _time_of_day(found[0], text)
    return of_day, f"{words[: found.start()]} {words[found.end() :]}".strip(" ,")
