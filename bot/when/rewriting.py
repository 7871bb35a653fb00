"""Rewrites a time or a date from the spoken language into the English that the parsers read.

Each function takes folded text, and changes nothing while English is spoken.
"""

import re

from bot.errors import InputError
from bot.translation import SOURCE, spoken, tr
from bot.when.vocabulary import MONTHS, WEEKDAYS, time_words

_MONTH = f"(?:{'|'.join(each[:3] for each in MONTHS)})"
# English such as "2 days ago" and "1 mo back" is taken whole, since its words are names in other languages.
_WORD = re.compile(r"(?:[a-z]*day|[a-z]*night|week|wk|month|mo|year|yr|[dwy])s? (?:ago|back)|[a-z]+")
_YEAR_LAST = re.compile(rf"(?<![\d:])(\d\d?\.? {_MONTH}[a-z]*),? (20[2-9]\d)$")

# For each part of the day, the first hour that it moves past noon and the first that it no longer does.
_LATER_HOURS = {
    "morning": (0, 0), "noon": (1, 6), "afternoon": (1, 12), "evening": (4, 13), "tonight": (4, 13),
    "night": (6, 13), "midnight": (6, 13),
}  # fmt: skip
_PART = rf"\b(?:{'|'.join(_LATER_HOURS)})\b"
_START, _END = r"(?<![\d./:-])", rf"(?![\d./:]| {_MONTH}| past | to )"
_HOUR = rf"{_START}(\d\d?)(?:[:.,](\d\d))?"
_SURE_HOURS = (
    re.compile(rf"{_HOUR} ?(?:h|hours?|o'?clock)(?![a-z])(?:(\d\d)| (\d\d?){_END})?(?: ?min(?:ute)?s?\b)?"),
    re.compile(rf"(?:(?<=\bat )|(?<=\bto )|(?<=past )|(?<=ing )|(?<=night )){_HOUR}(?: (\d\d))?{_END}"),
    re.compile(rf"(?<!and )(?<!minus ){_HOUR}(?= (?:{_PART}|and \d|minus \d))"),
)
_CLOCK = r"(?<![\d:])(?P<hour>\d\d?):(?P<minute>\d\d)"
_MINUTES = r"(?P<minutes>[0-5]?\d)(?: minutes)?"
_MOVED_CLOCKS = (
    re.compile(rf"{_CLOCK} (?P<way>and|minus) {_MINUTES}(?!\d)"),
    re.compile(rf"{_START}{_MINUTES} (?P<way>past|to) {_CLOCK}"),
)


def words_in_english(text: str) -> str:
    """Word for word, which is enough for a wait such as "in 2 hours"."""
    if spoken() == SOURCE:
        return text
    words = time_words(spoken())
    text = re.sub(r"(?<=[a-z])-(?=[a-z])|(?<=[a-z]{2})\.|[¿?¡!]|\.\s*$", " ", re.sub("[’‘´`]", "'", text))
    text = _tidy(text)
    for pattern, english in words.phrases:
        text, changes = pattern.subn(english, text)
        text = _tidy(text) if changes else text
    return _WORD.sub(lambda word: _only(words.names.get(word[0], set())) or word[0], text)


def date_in_english(text: str) -> str:
    return text if spoken() == SOURCE else _with_names_settled(words_in_english(text))


def moment_in_english(text: str) -> str:
    """Like `time_in_english`, with a day beside the time."""
    if spoken() == SOURCE:
        return text
    text = _with_names_settled(time_in_english(text))
    return _YEAR_LAST.sub(r"\2 \1", text)  # where it can't be taken for a time


def time_in_english(text: str) -> str:
    """Takes an hour as on a 24-hour clock, unless a word such as "evening" says otherwise."""
    if spoken() == SOURCE:
        return text
    return _tidy(_with_clock(words_in_english(text)))


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _only(names: set[str]) -> str | None:
    return next(iter(names)) if len(names) == 1 else None


def _with_names_settled(text: str) -> str:
    """Tells by its place what a short name stands for, as in "mar, 3 mar" for a Tuesday in March."""

    def settled(word: re.Match[str]) -> str:
        names = time_words(spoken()).names.get(word[0], set())
        if len(names) < 2:
            return word[0]
        before, after = text[: word.start()], text[word.end() :]
        month, weekday = _only(names.intersection(MONTHS)), _only(names.intersection(WEEKDAYS))
        if re.search(rf"{_START}\d\d?(?:\.|st|nd|rd|th)?[ /-]?$", before):
            name = month
        elif re.search(rf"\b{_MONTH}", after) or not re.match(r",? ?\d\d?(?![\d./:-]| ?[ap]\.? ?m)", after):
            name = weekday
        else:  # only English puts the month first, and then more of the date shows that it does
            name = month if re.search(r"\d{4}|\d[a-z]|\btue|day\b", text) or before else None
        if name is None:
            raise InputError(tr("That short name could be more than one month or weekday. Spell it out."))
        return name

    return _WORD.sub(settled, text)


def _with_clock(text: str) -> str:
    """Turns "8 minus 10 evening" into "19:50", and "at 8" into "8:00am"."""
    text = re.sub(r"\b(?:noon|(midnight))(?= (?:and|minus) \d)", lambda m: "0:00" if m[1] else "12:00", text)
    for pattern in _SURE_HOURS:
        text = pattern.sub(lambda m: f"{m[1]}:{next(filter(None, m.groups()[1:]), ''):0>2}", text)
    for pattern in (*_MOVED_CLOCKS, _MOVED_CLOCKS[-1]):  # the last twice, for five to half past
        text = pattern.sub(_moved, text)
    return _with_part_of_day(re.sub(r"\bat\b", " ", text))


def _with_part_of_day(text: str) -> str:
    """Works a word such as "evening" into the hour."""
    if not (clock := re.search(rf"{_CLOCK}(?![\d:]| ?[ap]\.? ?m\b)", text)):
        return text
    hour, minute = int(clock["hour"]), clock["minute"]
    parts = re.findall(_PART, text)
    first, last = _LATER_HOURS[parts[-1]] if parts else (0, 0)
    is_after_midnight = last > 12 and (hour < first or (hour == 12 and minute != "00"))
    if is_after_midnight:
        hour %= 12
    elif first <= hour < last:
        hour += 12
    is_am = hour < 12 or (hour > 12 and "morning" in parts)  # the second, for the parser to refuse
    shown = f"{hour}:{minute}".replace("24:00", "midnight") + "am" * is_am
    around = [text[: clock.start()], text[clock.end() :]]
    if parts:
        today = "" if is_after_midnight else "tonight"  # whose small hours are the next such, not today's
        around = [
            re.sub(rf"\b(today|tonight)\b|{_PART}", lambda m: today * bool(m[1]), each) for each in around
        ]
    return shown.join(around)


def _moved(clock: re.Match[str]) -> str:
    hour, minute = int(clock["hour"]), int(clock["minute"])
    if hour > 24 or minute > 59:
        return clock[0]
    minutes = int(clock["minutes"]) * (-1 if clock["way"] in ("minus", "to") else 1)
    moved, minute = divmod((hour * 60 + minute + minutes) % (24 * 60), 60)
    return f"{12 if (hour, moved) == (1, 0) else moved}:{minute:02}"  # ten to one is 12:50
