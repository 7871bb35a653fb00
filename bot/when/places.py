"""Looks up cities, states, countries and zone names in the table that scripts/build_places.py makes."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from bot.engine import fold

_FOLDER = Path(__file__).parent.parent / "data"


@dataclass(frozen=True, slots=True)
class Place:
    """A row of the table. A country or state with several clocks has a row for a city on each."""

    kind: str  # "city", "region", "country" or "zone"
    name: str
    region: str  # a code, as is the country; either may be empty
    country: str
    zone: str
    thousands: int  # of people
    has_namesake: bool = False  # in another state of its country

    @property
    def clock(self) -> str:
        return clock_of(self.zone)

    @property
    def label(self) -> str:
        """The name in full, such as "Seattle, United States (Pacific Time)"."""
        zone_name = _names()["zones"][self.zone][0]
        return self.title if self.kind == "zone" else f"{self.title} ({zone_name})"

    @property
    def title(self) -> str:
        """The name with its country, and with its state if the country has another place of that name."""
        region = self._region_names[:1] if self.has_namesake else []
        parts = [self.name, *region, *self._country_names[:1]]
        return self.name if self.kind == "zone" else ", ".join(dict.fromkeys(parts))

    def is_in(self, key: str, *, partly_typed: bool = False) -> bool:
        """Whether a key is made of names for this place's state, country, continent and zone."""
        countries = tuple(map(place_key, self._country_names))
        # We know the states of a few countries only, so elsewhere any may stand before the country.
        if not self._region_names and key.endswith(tuple(name for name in countries if len(name) > 3)):
            return True
        others = [*self._region_names, _names()["zones"][self.zone][0], self.zone.split("/")[0]]
        names = {*countries, *map(place_key, others)}
        rests = {key}
        for _ in range(3):
            if partly_typed and any(name.startswith(rest) for name in names for rest in rests):
                return True
            rests |= {rest.removeprefix(name) for name in names for rest in rests}
        return "" in rests

    @property
    def _region_names(self) -> list[str]:
        return list(_names()["regions"].get(f"{self.country}.{self.region}", ()))

    @property
    def _country_names(self) -> list[str]:
        return list(_names()["countries"].get(self.country, ()))


def place_words(text: str) -> list[str]:
    """The words of a name, without case, accents, punctuation, "the" or "and"."""
    return [word for word in re.findall("[a-z0-9]+", fold(text)) if word not in ("the", "and")]


def place_key(text: str) -> str:
    """The form in which names are compared."""
    return "".join(place_words(text))


def places_named(key: str) -> list[Place]:
    """The places with exactly this name, in any language that the table has, largest first."""
    usual, other = _places_by_key()
    return usual.get(key) or other.get(key, [])


def places_starting(key: str) -> Iterator[Place]:
    """The places whose usual name starts so, largest first, and then those with another name that does."""
    for index in _places_by_key():
        found = [place for name, places in index.items() if name.startswith(key) for place in places]
        yield from sorted(found, key=lambda place: -place.thousands)


def clock_of(zone: str) -> str:
    """A name shared by all the zones that show the same time all year round."""
    return str(_names()["zones"][zone][1]) if zone in _names()["zones"] else zone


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
