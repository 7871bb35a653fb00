"""Reads a moment to come as people type it, such as "Friday 8pm" or "in half an hour"."""

import re
from datetime import UTC, date, datetime, time, timedelta

from bot.errors import InputError
from bot.translation import SOURCE, spoken, tr
from bot.when.dates import check_weekday, english_date, english_time, fold_short, numbered_weekday
from bot.when.places import place_key, places_named
from bot.when.rewriting import moment_in_english, time_in_english, words_in_english
from bot.when.vocabulary import MONTHS, WEEKDAYS

_MAX_TIME_WORDS = 15  # more than any time of day takes
_WEEKDAY = "|".join(each[:3] for each in WEEKDAYS)
_IN_A_WHILE = re.compile(r"in (?:(\d{1,4}) ?h(?:ours?|rs?)?)?(?: and)? ?(?:(\d{1,4}) ?(m|mins?|minutes?)?)?")
_TIME_AMONG_WORDS = re.compile(
    r"(?<![\d./:-])(?:\d{1,2}(?:[:. ]?\d\d)? ?[ap]\.? ?m\b\.?"
    r"|\d{1,2}[:h]\d\d(?::00)?|\d{1,2} ?h\b|noon|midday|midnight)"
)
_LAST_NUMBER = re.compile(r"(?<![\d./:-])\d{1,2}(?:\.?\d\d)?$")
_MONTH = rf"\b(?:{'|'.join(each[:3] for each in MONTHS)})[a-z]*"
_DATE_ALONE = re.compile(rf"[a-z ]*(?:{_MONTH} \d+|(?:\d+ {_MONTH}|{_MONTH} \d+) 20\d\d)")
_WEEKLY = re.compile(rf"\bevery (?={_WEEKDAY})|(?<=\wday)s\b")
_FILLERS = re.compile(r"\b(?:at|on|the|of|this|next|night|evening)\b|(?<=\d)(?:st|nd|rd|th|t)(?![a-z])|[,@]")
_EVENING = re.compile(r"tonight|\bnight|evening|afternoon")
_DAILY_FILLERS = re.compile(
    r"\b(?:at|in|the|every|each|day|daily|time|(?:to)?night|evening|afternoon|morning)\b"
)
_DAYS_AHEAD = {"": 0, "today": 0, "tonight": 0, "tomorrow": 1, "tmrw": 1, "overmorrow": 2}


def says_weekly(text: str) -> bool:
    """Whether it is like "every Friday" or "Fridays"."""
    return _WEEKLY.search(words_in_english(fold_short(text))) is not None


def parse_moment(text: str, now: datetime) -> datetime:
    """A time, with or without a day, in the zone of `now`. Without a date, it is the next such."""
    text = " ".join(fold_short(text).split())
    if wait := _wait_in(words_in_english(text)):
        return (now.astimezone(UTC) + wait).astimezone(now.tzinfo).replace(microsecond=0)
    text = moment_in_english(text)
    words = " ".join(_FILLERS.sub(" ", _WEEKLY.sub("", text)).split())
    found = _TIME_AMONG_WORDS.search(words) or _LAST_NUMBER.search(words)
    if not found or _DATE_ALONE.fullmatch(words):
        raise _with_examples(tr("I can't find a time in that."))
    day = f"{words[: found.start()]} {words[found.end() :]}".strip()
    first, days_apart = _coming_day(
        day, now.date() + timedelta(days=bool(re.match(f"next ({_WEEKDAY})", text)))
    )
    moment = datetime.combine(first, _time_of_day(found[0], text), now.tzinfo)
    if found[0] == "midnight" and day:  # which ends the day that is named
        return moment + timedelta(days=1)
    return moment if moment > now else moment + timedelta(days=days_apart)


def _with_examples(cause: str) -> InputError:
    # Translators: the examples must be times to come that the bot reads in your language.
    examples = tr("Try `8pm`, `Friday 20:00`, `3 April 8pm` or `in 30 minutes`.")
    return InputError(f"{cause} {examples}")


def _wait_in(text: str) -> timedelta | None:
    wait = _IN_A_WHILE.fullmatch(re.sub(r"\ban?\b", "1", text.replace("half an hour", "30 min")))
    if wait is None or not (wait[1] or wait[3]):
        return None
    return timedelta(hours=int(wait[1] or 0), minutes=int(wait[2] or 0))


def _time_of_day(typed: str, whole: str) -> time:
    """An hour before noon needs "am", "pm", a leading zero or a word such as "tonight"."""
    of_day = english_time(typed)
    if not (0 < of_day.hour < 12 and re.fullmatch(r"[1-9][\d:.]*", typed)):
        return of_day
    if _EVENING.search(whole):
        return of_day.replace(hour=of_day.hour + 12)
    # Translators: suggest what the bot reads in your language, such as `8:00` or `20:00`.
    raise InputError(tr("Is that in the morning or the evening? Add `am` or `pm`."))


def _coming_day(text: str, today: date) -> tuple[date, int]:
    """The first such day from today on, and after how many days the words fit again; 0 for never."""
    if text in _DAYS_AHEAD:
        return today + timedelta(days=_DAYS_AHEAD[text]), int(not text)
    names = re.findall("[a-z]+", text)
    weekdays = [number for number, each in enumerate(WEEKDAYS) for name in names if each.startswith(name)]
    if not all(len(name) > 2 and any(each.startswith(name) for each in MONTHS + WEEKDAYS) for name in names):
        raise _with_examples(tr("I can read only a day and a time, with no time zone."))
    if not re.search(r"\d", text):
        return english_date(text, today + timedelta(days=7)), 7
    day = numbered_weekday(text, today, step=1) or english_date(text, today + timedelta(days=364))
    check_weekday(day, weekdays)
    return day, 0


def parse_daily_time(text: str) -> tuple[time, str]:
    """A time of day, and what stands beside it, which may name a zone: "at 8pm London"."""
    text = " ".join(fold_short(text).split())
    text, place = _time_and_place(text)
    text = time_in_english(text)
    found, beside = _daily_time_in(text)
    if not found:
        return english_time(text), ""
    is_plain = "morning" in text or (":" in found and not _EVENING.search(text))
    return english_time(found) if is_plain else _time_of_day(found, text), place or beside


def _daily_time_in(text: str) -> tuple[str, str]:
    """The time in an English text, or nothing, and what else it says."""
    words = " ".join(_DAILY_FILLERS.sub(" ", text).split())
    if not (found := _TIME_AMONG_WORDS.search(words) or _LAST_NUMBER.search(words)):
        return "", words
    return found[0], f"{words[: found.start()]} {words[found.end() :]}".strip(" ,")


def _time_and_place(text: str) -> tuple[str, str]:
    """Cuts a place from either end, so that a name such as Santo Domingo is not put into English."""
    if spoken() == SOURCE or _is_only_a_time(text):
        return text, ""
    words = text.split()
    cuts = [
        (" ".join(at), " ".join(place).strip(" ,"))
        for size in range(1, min(len(words), _MAX_TIME_WORDS))
        for at, place in ((words[:size], words[size:]), (words[-size:], words[:-size]))
        if _is_only_a_time(" ".join(at))
    ]
    # The time takes all the words that it can, but none of a known name: Los Ángeles is not Angeles.
    known = (cut for cut in cuts if places_named(place_key(cut[1].partition(",")[0])))
    return next(known, cuts[-1] if cuts else (text, ""))


def _is_only_a_time(text: str) -> bool:
    found, beside = _daily_time_in(time_in_english(text))
    return bool(found) and not beside
