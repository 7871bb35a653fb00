"""Loads a language's words for times, dates and places: CLDR's, and those in the language's own when.py.

That file has four tables. They are spelled properly, and match in any case, with or without accents.

NUMBERS: the value of each number word.
PHRASES: patterns for whole words, each with the English to put in its place. They are applied in order, once
    numbers are digits and hyphens are spaces, and must leave English alone. Months and weekdays need none.
    Beside what the parsers read, the English may have `overmorrow`, `8 hours 30`, `8 and 30`, `8 minus 10`,
    `10 past 8`, `10 to 8` and `8 evening`.
AROUND_PLACES: patterns for words beside a place's name, such as "heure de", to be taken away in turn.
PLACES: by a place's English name, those that CLDR lacks. The first is shown, unless the place is a country.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from bot.engine import fold
from bot.translation import SOURCE

if TYPE_CHECKING:
    from babel import Locale

MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905

_UMLAUTS_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_UMLAUTS_EITHER_WAY = str.maketrans({"ä": "ae?", "ö": "oe?", "ü": "ue?"})


@dataclass(frozen=True)
class TimeWords:
    phrases: list[tuple[re.Pattern[str], str]]  # numbers first
    names: dict[str, set[str]]  # the English months and weekdays that a word may stand for
    yesterday: list[str]
    is_day_first: bool


@dataclass(frozen=True)
class PlaceNames:
    countries: dict[str, str]  # by code
    cities: dict[str, str]  # by the zone that is named for them
    others: dict[str, list[str]]  # by their English name
    around: list[re.Pattern[str]]
    city_time: str  # how a zone with no name is called, with %s for its city


def spellings(name: str) -> set[str]:
    """A name as it may be typed, folded: "marz" and "maerz"."""
    return {fold(name), fold(name.lower().translate(_UMLAUTS_SPELLED_OUT))}


@cache
def time_words(code: str) -> TimeWords:
    if code == SOURCE:
        return TimeWords([], {}, [], is_day_first=False)
    own, locale = import_module(f"bot.languages.{code}.when"), _locale(code)
    numbers = {name: str(own.NUMBERS[name]) for name in sorted(own.NUMBERS, key=len, reverse=True)}
    phrases = [
        (_compiled(f"(?<![a-z])(?:{pattern})(?![a-z])"), f" {english} ")
        for pattern, english in (numbers | own.PHRASES).items()
    ]
    return TimeWords(
        phrases,
        _calendar_names(locale),
        [fold(word) for word, english in own.PHRASES.items() if english == "yesterday"],
        is_day_first=locale.date_formats["short"].pattern.startswith("d"),
    )


@cache
def place_names(code: str) -> PlaceNames:
    if code == SOURCE:
        return PlaceNames({}, {}, {}, [], "%s Time")
    own, locale = import_module(f"bot.languages.{code}.when"), _locale(code)
    others = defaultdict(list, {english: names.split(", ") for english, names in own.PLACES.items()})
    source = _locale(SOURCE)
    for groups, local in (source.meta_zones, locale.meta_zones), (source.time_zones, locale.time_zones):
        for group, names in groups.items():
            for season, english in names.get("long", {}).items():
                if name := local.get(group, {}).get("long", {}).get(season):
                    others[english].append(name)
    return PlaceNames(
        dict(locale.territories),
        {zone: names["city"] for zone, names in locale.time_zones.items() if "city" in names},
        dict(others),
        list(map(_compiled, own.AROUND_PLACES)),
        locale.zone_formats["region"],
    )


def _locale(code: str) -> "Locale":
    from babel import Locale

    return Locale.parse(code)


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(fold(pattern.translate(_UMLAUTS_EITHER_WAY)))


def _calendar_names(locale: "Locale") -> dict[str, set[str]]:
    """Each name in full, in CLDR's short form, and cut to three letters or more."""
    names = defaultdict(set)
    for local, english_names in (locale.months, enumerate(MONTHS, 1)), (locale.days, enumerate(WEEKDAYS)):
        for number, english in english_names:
            names[fold(local["format"]["abbreviated"][number]).rstrip(".")].add(english)
            for name in spellings(local["format"]["wide"][number]):
                for size in range(3, len(name) + 1):
                    names[name[:size]].add(english)
                if english in WEEKDAYS:
                    names[f"{name}s"].add(f"{english}s")
    return dict(names)
