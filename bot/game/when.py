"""Reads times, time zones and dates as people type them."""

import re
from datetime import date, time, timedelta
from functools import cache
from zoneinfo import available_timezones

from bot.engine import InputError, fold

_TIME = re.compile(r"(\d{1,2}?)(?:[:.h ]?(\d\d))?(?::00)? ?(?:([ap])\.? ?(?:m\.?)?|h|o'?clock)?")
_NAMED_TIMES = {"noon": time(12), "midday": time(12), "midnight": time(0), "24:00": time(0)}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+−-]) ?(\d{1,2})(?::?(\d\d))?")
_REGIONS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific", "US")
_POPULAR_ZONES = (
    "UTC", "America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles",
    "America/Toronto", "America/Sao_Paulo", "Europe/London", "Europe/Berlin", "Europe/Athens",
    "Africa/Johannesburg", "Asia/Kolkata", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney",
    "Pacific/Auckland",
)  # fmt: skip


def parse_time(text: str) -> time:
    text = " ".join(fold(text).split())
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


def _zone_key(name: str) -> str:
    return re.sub(r"[^a-z0-9/+]", "", fold(name))


@cache
def _zones() -> dict[str, str]:
    """Zones named for a place, by search key. Abbreviations such as EST ignore daylight saving."""
    places = (name for name in sorted(available_timezones()) if "/" in name and not name.startswith("Etc/"))
    return {_zone_key(name): name for name in places} | dict.fromkeys(("utc", "etc/utc", "gmt"), "UTC")


def parse_zone(text: str) -> str:
    """The IANA name of a zone given by that name or by its city."""
    if offset := _OFFSET.fullmatch(fold(text).strip()):
        if not int(offset[2]) and not int(offset[3] or 0):
            return "UTC"
        raise InputError("An offset can't follow daylight saving. Give a city, such as `Berlin`.")
    key = _zone_key(text)
    if key in _zones():
        return _zones()[key]
    for known, name in _zones().items():
        # Where two names end in the same city, they are the same zone.
        if known.endswith(f"/{key}") and key not in ("north", "south", "west") and name.startswith(_REGIONS):
            return name
    if re.fullmatch(r"[a-z]{1,4}t|msk|est5edt|cst6cdt|mst7mdt|pst8pdt", key):
        raise InputError(
            f"{key.upper()} is an abbreviation, and those are ambiguous or ignore daylight saving. "
            "Give a city, such as `Chicago` or `Europe/Prague`."
        )
    raise InputError(
        "I don't know that time zone. Start typing a large city near you and pick from the list."
    )


def suggest_zones(text: str) -> list[str]:
    key = _zone_key(text)
    matches = {name for known, name in _zones().items() if key in known} if key else set(_POPULAR_ZONES)
    return sorted(
        matches, key=lambda name: (name not in _POPULAR_ZONES, f"/{key}" not in _zone_key(name), name)
    )


_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905


def parse_date(text: str, today: date) -> date:
    """A date up to today. Without a year it is the latest such date."""
    parts = re.findall(r"\d+|[a-z]{3,}", fold(text))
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
