"""Reads times of day and dates as people type them."""

import re
from calendar import monthrange
from datetime import date, time, timedelta

from bot.engine import fold
from bot.errors import InputError
from bot.translation import date_text, mark, spoken, tr
from bot.when.rewriting import date_in_english, time_in_english
from bot.when.vocabulary import MONTHS, WEEKDAYS, spellings, time_words

MAX_CHARACTERS = 200

_TIME = re.compile(r"(\d{1,2}?)(?:[:.h ]?(\d\d))?(?::00)? ?(?:([ap])\.? ?(?:m\.?)?|h|o'?clock)?")
_NAMED_TIMES = {"noon": time(12), "midday": time(12), "midnight": time(0), "24:00": time(0)}


def fold_short(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise InputError(tr("That is too long: the limit is {limit} characters.", limit=MAX_CHARACTERS))
    return fold(text)


def parse_time(text: str) -> time:
    """A time of day, on a 12-hour or a 24-hour clock."""
    return english_time(time_in_english(" ".join(fold_short(text).split())))


def english_time(text: str) -> time:
    """Like `parse_time`, for text that is already folded and in English."""
    if text in _NAMED_TIMES:
        return _NAMED_TIMES[text]
    if not (match := _TIME.fullmatch(text)):
        # Translators: the examples must be times that the bot reads in your language, such as `21:30`.
        raise InputError(tr("I can't read that time. Try `9am`, `9:30 PM` or `21:30`."))
    hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
    if minute > 59:
        raise InputError(tr("There is no minute {minute}: minutes run from 00 to 59.", minute=minute))
    if hour > 23:
        raise InputError(tr("There is no hour {hour}: hours run from 0 to 23.", hour=hour))
    if half == "a" and hour > 12:
        # Translators: AM is "in the morning". The examples must be times that the bot reads in your language.
        raise InputError(tr("Hour {hour} can't be AM. Try `9am`, `9:30 PM` or `21:30`.", hour=hour))
    if half == "p" and hour == 0:
        # Translators: PM is "after noon". The examples must be times that the bot reads in your language.
        raise InputError(tr("Hour 0 can't be PM. Try `9am`, `9:30 PM` or `21:30`."))
    return time(hour % 12 + 12 * (half == "p") if half else hour, minute)


# Translators: the examples must be past dates that the bot reads in your language.
_UNREADABLE = mark("I can't read that date. Try `Monday`, `2 days ago`, `3 April` or `2027-04-03`.")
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
_SHIFTS = re.compile(
    r"\b(?:ago|back|earlier|before|after|next|(?:to|over)morrow|(?:day|week|fortnight|month)s?)\b"
)


def parse_date(text: str, today: date) -> date:
    """A date up to today, by name or as in "2 days ago". Without a year it is the latest such date."""
    return english_date(date_in_english(fold_short(text)), today)


def english_date(text: str, today: date) -> date:
    """Like `parse_date`, for text that is already folded and in English."""
    words = _with_digits(text)
    try:
        if day := _counted_back(words, today):
            return day
    except (ValueError, OverflowError):
        raise InputError(tr("There is no such date.")) from None
    if re.search(r"\b(?:few|several|some|other)\b|^(?:last|this) (?:week|weekend|month|year)$", words):
        # Translators: the examples must be past dates that the bot reads in your language.
        raise InputError(tr("That could be several days. Name one, as in `Monday` or `3 days ago`."))
    if _SHIFTS.search(words):
        raise InputError(tr(_UNREADABLE))
    return numbered_weekday(text, today, step=-1) or _named_date(text, today)


def numbered_weekday(text: str, today: date, step: int) -> date | None:
    """The nearest day, going on or back, that is named as in "viernes 12", where days come before months."""
    match = re.fullmatch(rf"({'|'.join(WEEKDAYS)}),? (\d\d?)\.?", text.strip(" ,"))
    if not (match and time_words(spoken()).is_day_first):
        return None
    days = (today + timedelta(days=step * count) for count in range(62))
    if not (day := next((day for day in days if day.day == int(match[2])), None)):
        raise InputError(tr("There is no such date."))
    check_weekday(day, [WEEKDAYS.index(match[1])])
    return day


def check_weekday(day: date, weekdays: list[int]) -> None:
    """Refuses a date that is on none of the weekdays typed with it."""
    if weekdays and day.weekday() not in weekdays:
        named, weekday = date_text(day, "yMMMMd"), date_text(day, "EEEE")
        raise InputError(tr("{date} is a {weekday}. Which day do you mean?", date=named, weekday=weekday))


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
    is_day_first = time_words(spoken()).is_day_first
    if is_day_first and not years and len(months) + len(small) == 3 and re.search(r"\d.*\D\d\d$", text):
        years = [2000 + small.pop()]  # as in 3/4/27
    if len(months) == len(small) == 1:
        month, day = months[0], small[0]
    elif not months and len(small) == 2 and years == numbers[:1]:
        month, day = small
    elif not months and len(small) == 2 and is_day_first and small[1] <= 12:
        day, month = small
    elif not months and len(small) == 2:
        month, day = sorted(small)
        if month != day <= 12:
            # Translators: the example must be a date that the bot reads in your language.
            raise InputError(tr("That could be day/month or month/day. Name the month, as in `3 April`."))
    else:
        raise InputError(tr(_UNREADABLE))
    try:
        return date(years[0] if years else today.year - ((month, day) > (today.month, today.day)), month, day)
    except (ValueError, OverflowError):
        raise InputError(tr("There is no such date.")) from None


def begins_to_name(typed: str, day: date, today: date) -> bool:
    """Whether what is typed so far fits a day, in the spoken language or in English."""
    if re.match(r"\d{4}-", typed.strip()):
        return str(day).startswith(typed.strip())
    in_full = " ".join(spellings(date_text(day, "yMMMMEEEEd")))
    names = [*re.findall(r"\d+|[a-z]+", in_full), *str(day).split("-")]
    names += [WEEKDAYS[day.weekday()], MONTHS[day.month - 1]]
    if today - day == timedelta(days=1):
        names += ["yesterday", *time_words(spoken()).yesterday]
    parts = re.findall(r"\d+|[a-z]+", fold(typed))
    return all(any(name.startswith(part) for name in names) for part in parts)


def day_span(first: date, last: date) -> str:
    """Such as "Feb 1 to Feb 7", or just "Feb 1"."""
    start, end = (date_text(day, "MMMd") for day in sorted((first, last)))
    # Translators: a span of days, as in "Feb 1 to Feb 7". It stands alone, and also inside sentences.
    return start if first == last else tr("{first_day} to {last_day}", first_day=start, last_day=end)
