"""Reads a time zone from the name of a zone, city, state or country, and suggests some for autocomplete."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice
from zoneinfo import ZoneInfo, available_timezones

from bot.engine import fold
from bot.errors import InputError
from bot.translation import listed, tr
from bot.when.places import Place, bare_names, clock_of, place_key, place_words, places_named, places_starting

MAX_ZONE_CHARACTERS = 200
MAX_CHOICES = 25  # as many as Discord shows
_MAX_LISTED = 12  # in a message that asks which
_MAX_WORDS = 20  # more than any label has; each costs a few searches
_LARGE_CITY, _GREAT_CITY = 100, 1000  # in thousands of people

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+−-]) ?(\d{1,2})(?::?(\d\d))?")
_ABBREVIATION = re.compile(r"[a-z]{1,3}t|[a-z]{3}[sd]t|msk|est5edt|cst6cdt|mst7mdt|pst8pdt")
_REGIONS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific", "US")
_POPULAR = (
    "New York City", "Chicago", "Denver", "Los Angeles", "Toronto", "São Paulo", "London", "Berlin", "Athens",
    "Johannesburg", "Kolkata", "Singapore", "Tokyo", "Sydney", "Auckland",
)  # fmt: skip
# Abbreviations are never taken as a zone, but these are offered what they usually mean.
_USUAL_MEANINGS = {
    "et est edt": ["Eastern Time"],
    "ct cdt": ["Central Time"],
    "cst": ["Central Time", "China Time"],
    "mt mdt": ["Mountain Time"],
    "mst": ["Mountain Time", "Arizona"],
    "pt pst pdt": ["Pacific Time"],
    "akst akdt": ["Alaska"],
    "hst": ["Hawaii"],
    "ast adt": ["Atlantic Time", "Puerto Rico"],
    "gmt bst": ["United Kingdom"],
    "cet cest": ["Central European Time"],
    "eet eest": ["Eastern European Time"],
    "msk": ["Moscow"],
    "ist": ["India", "Ireland", "Israel"],
    "sgt": ["Singapore"],
    "jst": ["Japan"],
    "kst": ["South Korea"],
    "aest aedt": ["Sydney", "Brisbane"],
    "awst": ["Perth"],
    "nzst nzdt": ["New Zealand"],
}


def zone_info(zone: str) -> ZoneInfo:
    """The rules of a zone that `parse_zone` gave."""
    return ZoneInfo(zone.rpartition("(")[2].removesuffix(")"))


def zone_text(zone: str) -> str:
    """A zone that `parse_zone` gave, with its place in the spoken language. It can be typed back."""
    place = _place_before_zone(zone)
    return (f"{place.spoken_name} ({place.zone})" if place else zone).replace("_", " ")


def parse_zone(text: str) -> str:
    """The zone that a text names, to store: "Europe/Lisbon", or "Seattle (America/Los_Angeles)".

    If it could be several, the InputError lists them.
    """
    if len(text) > MAX_ZONE_CHARACTERS:
        raise InputError(
            tr(
                "That is too long for a time zone: the limit is {limit} characters.",
                limit=MAX_ZONE_CHARACTERS,
            )
        )
    if offset := _OFFSET.fullmatch(fold(text).strip()):
        if not int(offset[2]) and not int(offset[3] or 0):
            return "UTC"
        # Translators: an offset is like UTC+2. The example must be a city that the bot knows by that name.
        raise InputError(tr("An offset can't follow daylight saving. Give a city, such as `Berlin`."))
    key = _zone_key(text)
    if key in _iana_zones():
        return _iana_zones()[key]
    if place := _place_before_zone(text):
        return _stored(place)

    places, namesake = _places_meant(text), _iana_cities().get(key)
    if namesake:
        return _namesake_unless_rivaled(namesake, places, key)
    if places:
        if favorite := _clear_favorite(places):
            return _stored(favorite)
        raise _ask_which(_listed(_one_per_clock(places)))

    if _ABBREVIATION.fullmatch(key):
        raise _refuse_abbreviation(key)
    parts = text.split(",")[:3] if "," in text else []
    if near := _listed(place for part in parts for place in _one_per_clock(_places_meant(part))):
        raise InputError(tr("I don't know that place. Do you mean {places}?", places=near))
    raise InputError(tr("I don't know that time zone. Check its spelling, or give a large city near you."))


def zone_choices(text: str) -> list[tuple[str, str]]:
    """Up to 25 labels for a partly typed zone, best first, each with its zone as `parse_zone` gives it."""
    choices: dict[str, str] = {}
    for label, zone in _candidates(text[:MAX_ZONE_CHARACTERS]):
        choices.setdefault(label, zone)
        if len(choices) == MAX_CHOICES:
            break
    return list(choices.items())


def _stored(place: Place) -> str:
    city = place_key(place.zone.rpartition("/")[2])
    is_plain = place.kind == "zone" or place_key(place.name) in (city, f"{city}city")
    return place.zone if is_plain else f"{place.name} ({place.zone})"


def _place_before_zone(text: str) -> Place | None:
    """The place in a text such as "Seattle (America/Los_Angeles)"."""
    name, _, zone = text.rpartition("(")
    key = place_key(name)
    places = [place for place in places_named(key) if _zone_key(place.zone) == _zone_key(zone)]
    in_english = (place for place in places if place_key(place.name) == key)
    return next(chain(in_english, (place for place in places if place_key(place.spoken_name) == key)), None)


def _zone_key(name: str) -> str:
    return re.sub(r"[^a-z0-9/+]", "", fold(name))


@cache
def _iana_zones() -> dict[str, str]:
    """Zones named for a place, by search key. Abbreviations such as EST ignore daylight saving."""
    places = (name for name in sorted(available_timezones()) if "/" in name and not name.startswith("Etc/"))
    return {_zone_key(name): name for name in places} | dict.fromkeys(("utc", "etc/utc", "gmt"), "UTC")


@cache
def _iana_cities() -> dict[str, str]:
    """The same zones by the end of their name. Where two names end alike, they are the same zone."""
    cities: dict[str, str] = {}
    for key, name in _iana_zones().items():
        if name.startswith(_REGIONS):
            for end in key.partition("/")[2], key.rpartition("/")[2]:
                cities.setdefault(end, name)
    return {key: name for key, name in cities.items() if key not in ("north", "south", "west")}


def _iana_zones_with(text: str) -> list[str]:
    key = _zone_key(text)
    return [name for known, name in _iana_zones().items() if key and key in known]


def _places_meant(text: str, *, partly_typed: bool = False) -> list[Place]:
    """The places that a name fits, largest first. A state or country may stand after it or before it."""
    if len(place_words(text)) > _MAX_WORDS:
        return []
    for each in dict.fromkeys(tuple(place_words(name)) for name in bare_names(text)):
        sizes = range(len(each), 0, -1)
        splits = [(each[:size], each[size:], partly_typed) for size in sizes]
        splits += [(each[-size:], each[:-size], False) for size in sizes if size < len(each)]
        for name, where, is_partial in splits:
            places = places_named("".join(name))
            if where:
                places = [place for place in places if place.is_in("".join(where), partly_typed=is_partial)]
            if places:
                return places
    return []


def _one_per_clock(places: list[Place]) -> list[Place]:
    firsts: dict[str, Place] = {}
    for place in places:
        firsts.setdefault(place.clock, place)
    return list(firsts.values())


def _clear_favorite(places: list[Place]) -> Place | None:
    """The place that nearly everyone would mean, if there is one."""
    first, *rivals = _one_per_clock(places)
    if not rivals:
        return first
    rival = rivals[0]
    # A state is less known abroad than its size suggests.
    if "region" in (first.kind, rival.kind) and rival.thousands >= 2 * _LARGE_CITY:
        return None
    lead = 2 if first.thousands >= _GREAT_CITY else 10
    return first if first.thousands > lead * rival.thousands else None


def _namesake_unless_rivaled(zone: str, places: list[Place], key: str) -> str:
    """The IANA zone that is named for a place, unless a large place on another clock has that name too."""
    places = [place for place in places if place.kind != "city" or place_key(place.name) == key]
    clock = clock_of(zone)
    if all(place.clock == clock or place.thousands < _LARGE_CITY for place in places):
        return zone
    if places[0].clock == clock and (places[0].kind != "region" or _clear_favorite(places)):
        return zone
    if places[0].kind == "country" and _clear_favorite(places):
        return _stored(places[0])  # Pacific/Samoa is American Samoa
    unlisted = [] if any(place.clock == clock for place in places) else [zone]
    raise _ask_which(_listed(_one_per_clock(places), *unlisted))


def _ask_which(choices: str) -> InputError:
    return InputError(
        tr("That could be more than one time zone. Which do you mean: {places}?", places=choices)
    )


def _refuse_abbreviation(key: str) -> InputError:
    cause = tr("That looks like an abbreviation, and those are ambiguous or ignore daylight saving.")
    if meanings := _listed(_meanings(key)):
        # Translators: asks the player to type one of these places or zones in place of an abbreviation.
        advice = tr("Give {places}.", places=meanings)
    else:
        # Translators: keep `Europe/Prague` as it is. The city must be one that the bot knows by that name.
        advice = tr("Give a city, such as `Chicago` or `Europe/Prague`.")
    return InputError(f"{cause} {advice}")


def _listed(places: Iterable[Place], *zones: str) -> str:
    """Places and zones as alternatives in a sentence, each in a form that can be typed back."""
    names = [f"`{name}`" for name in (*map(_shortest_sure_name, islice(places, _MAX_LISTED)), *zones)]
    return listed(names, "or")


def _shortest_sure_name(place: Place) -> str:
    is_sure = {each.clock for each in _places_meant(place.title)} == {place.clock}
    return place.title if is_sure else place.label


def _meanings(key: str) -> list[Place]:
    names = next((names for keys, names in _USUAL_MEANINGS.items() if key in keys.split()), [])
    return [places_named(place_key(name))[0] for name in names]


def _candidates(text: str) -> Iterator[tuple[str, str]]:
    key = place_key(text)
    zones = _iana_zones_with(text)
    if not _zone_key(text):
        zones, places = ["UTC"], iter([places_named(place_key(name))[0] for name in _POPULAR])
    else:
        meant = _places_meant(text, partly_typed=True)
        # Two letters are more often the start of a name than all of one.
        starting = places_starting(key) if key else ()
        places = chain(_meanings(key), *((meant, starting) if len(key) > 2 else (starting, meant)))
    by_name = ((zone.replace("_", " "), zone) for zone in zones)
    by_place = ((place.label, _stored(place)) for place in places)
    return chain(by_name, by_place) if "/" in text or zones[:1] == ["UTC"] else chain(by_place, by_name)
