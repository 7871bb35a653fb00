"""Looks up cities, states, countries and zone names in the table that scripts/build_places.py makes."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

from bot.engine import fold
from bot.translation import SOURCE, spoken
from bot.when.vocabulary import place_names, spellings

_FOLDER = Path(__file__).parent.parent / "data"
_MAX_LABEL = 100  # characters, as Discord allows


@dataclass(frozen=True, slots=True)
class Place:
    """A row of the table. A country or state with several clocks has a row for a city on each."""

    kind: str  # "city", "region", "country" or "zone"
    name: str  # in English
    region: str  # a code, as is the country; either may be empty
    country: str
    zone: str
    thousands: int  # of people
    has_namesake: bool = False  # in another state of its country

    @property
    def clock(self) -> str:
        return clock_of(self.zone)

    @property
    def spoken_name(self) -> str:
        return _translated(self.name, self.country)

    @property
    def label(self) -> str:
        """The name in full, such as "Seattle, United States (Pacific Time)"."""
        if self.kind == "zone":
            return self.title
        label = f"{self.title} ({self._zone_names[0]})"
        return label if len(label) <= _MAX_LABEL else f"{self.spoken_name} ({self.zone})"

    @property
    def title(self) -> str:
        """The name with its country, and with its state if the country has another place of that name."""
        region = self._region_names[:1] if self.has_namesake else []
        parts = [self.spoken_name, *region, *self._country_names[:1]]
        return self.spoken_name if self.kind == "zone" else ", ".join(dict.fromkeys(parts))

    def is_in(self, key: str, *, partly_typed: bool = False) -> bool:
        """Whether a key is made of names for this place's state, country, continent and zone."""
        countries = tuple(map(place_key, self._country_names))
        # We know the states of a few countries only, so elsewhere any may stand before the country.
        if not self._region_names and key.endswith(tuple(name for name in countries if len(name) > 3)):
            return True
        others = [*self._region_names, *self._zone_names, self.zone.split("/")[0]]
        names = {*countries, *map(place_key, others)}
        rests = {key}
        for _ in range(3):
            if partly_typed and any(name.startswith(rest) for name in names for rest in rests):
                return True
            rests |= {rest.removeprefix(name) for name in names for rest in rests}
        return "" in rests

    @property
    def _region_names(self) -> list[str]:
        return self._spoken_first(_names()["regions"].get(f"{self.country}.{self.region}", []))

    @property
    def _country_names(self) -> list[str]:
        return self._spoken_first(_names()["countries"].get(self.country, []))

    @property
    def _zone_names(self) -> list[str]:
        english, words = _names()["zones"][self.zone][0], place_names(spoken())
        if english in words.others or spoken() == SOURCE:
            return [*words.others.get(english, ()), english]
        return [words.city_time % words.cities.get(self.zone, _city_of(self.zone)), english]

    def _spoken_first(self, names: list[str]) -> list[str]:
        return [_translated(names[0], self.country), *names] if names else []


def place_words(text: str) -> list[str]:
    """The words of a name, without case, accents, punctuation, "the" or "and"."""
    return [word for word in re.findall("[a-z0-9]+", fold(text)) if word not in ("the", "and")]


def place_key(text: str) -> str:
    """The form in which names are compared."""
    return "".join(place_words(text))


def places_named(key: str) -> list[Place]:
    """The places with exactly this name, in any language that the table has, largest first."""
    usual, other = _places_by_key()
    return _in_language(spoken()).by_key.get(key) or usual.get(key) or other.get(key, [])


def places_starting(key: str) -> Iterator[Place]:
    """The places whose usual name starts so, largest first, and then those with another name that does."""
    usual, other = _places_by_key()
    for rows in chain(_in_language(spoken()).by_key.items(), usual.items()), other.items():
        found = [place for name, places in rows if name.startswith(key) for place in places]
        yield from sorted(found, key=lambda place: -place.thousands)


def bare_names(text: str) -> Iterator[str]:
    """A name, and then what is left of it as words such as "time" are taken away."""
    yield (text := fold(text))
    yield re.sub(r"\b(?:(?:standard|local) )?time(?: ?zone)?\W*$", "", text)
    for pattern in place_names(spoken()).around:
        yield (text := pattern.sub("", " ".join(text.replace("’", "'").split())))


def clock_of(zone: str) -> str:
    """A name shared by all the zones that show the same time all year round."""
    return str(_names()["zones"][zone][1]) if zone in _names()["zones"] else zone


def _city_of(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


def _translated(name: str, country: str) -> str:
    return _in_language(spoken()).names.get((name, country), name)


@dataclass(frozen=True)
class _Translation:
    """What a language adds to the table."""

    by_key: dict[str, list[Place]]  # with the places whose usual name has the same key
    names: dict[tuple[str, str], str]  # by the English name and the country


@cache
def _in_language(code: str) -> _Translation:
    by_key: dict[str, list[Place]] = {}
    shown: dict[tuple[str, str], str] = {}
    usual = _places_by_key()[0]
    for english, names, places in _named_in(code) if code != SOURCE else ():
        if places:
            shown.setdefault((english, places[0].country), names[0])
            for key in {place_key(each) for name in names for each in spellings(name)}:
                found = dict.fromkeys(by_key.get(key, usual.get(key, [])) + places)
                by_key[key] = sorted(found, key=lambda place: -place.thousands)
    return _Translation(by_key, shown)


def _named_in(code: str) -> Iterator[tuple[str, list[str], list[Place]]]:
    """English names, each with those in the language and the rows that they stand for."""
    words, usual = place_names(code), _places_by_key()[0]
    for country, (english, *_) in _names()["countries"].items():
        rows = [row for row in usual.get(place_key(english), []) if row.kind == "country"]
        yield (
            english,
            [words.countries.get(country, english)],
            [row for row in rows if row.country == country],
        )
    for english, names in words.others.items():
        rows = usual.get(place_key(english), [])
        yield (
            english,
            names,
            [row for row in rows if (row.kind, row.country) == (rows[0].kind, rows[0].country)],
        )
    cities = [row for rows in usual.values() for row in rows if row.kind == "city"]
    largest = {row.zone: row for row in sorted(cities, key=lambda row: row.thousands)}
    for zone, name in words.cities.items():
        rows = usual.get(place_key(_city_of(zone)), [])
        if city := next((row for row in rows if row.kind == "city" and row.zone == zone), None):
            yield city.name, [name], [city]
        elif not rows and zone in largest:  # named for islands, say
            yield _city_of(zone), [name], [largest[zone]]


@cache
def _places_by_key() -> tuple[dict[str, list[Place]], dict[str, list[Place]]]:
    """The table by usual names, and by other names."""
    usual, other = defaultdict(list), defaultdict(list)
    with (_FOLDER / "places.tsv").open(encoding="utf-8") as table:
        for line in table:
            keys, other_keys, kind, name, region, country, zone, thousands, namesake = line.split("\t")
            place = Place(kind, name, region, country, zone, int(thousands), bool(int(namesake)))
            for key in keys.split():
                usual[key].append(place)
            for key in other_keys.split():
                other[key].append(place)
    return usual, other


@cache
def _names() -> dict[str, Any]:
    """The names of countries and regions by code, and each zone's name and clock."""
    return dict(json.loads((_FOLDER / "place-names.json").read_bytes()))
