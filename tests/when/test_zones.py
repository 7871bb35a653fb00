import random
import re
from pathlib import Path
from zoneinfo import available_timezones

import pytest

import bot
from bot.engine import InputError
from bot.when.places import clock_of
from bot.when.zones import parse_zone, zone_choices, zone_info

ROWS = [
    line.split("\t")
    for line in (Path(bot.__file__).parent / "data/places.tsv").read_text("utf-8").splitlines()
]


def iana_name(typed):
    return zone_info(parse_zone(typed)).key


@pytest.mark.parametrize(
    ("zone", "forms"),
    [
        ("Europe/Madrid", "Barcelona; Madrid, Spain; madrid spain; Spain, Madrid; Spain; España"),
        ("America/New_York", "New York City; NYC; New York, NY; Washington, D.C.; Ohio; Georgia, US"),
        ("America/New_York", "Eastern Time; eastern standard time; US Eastern; Portland, Maine; Boston"),
        ("America/Los_Angeles", "Seattle; Pacific Time; Pacific Time (US & Canada); America/Seattle; LA"),
        ("America/Los_Angeles", "California; Washington State; portland or; Pacific time zone"),
        ("America/Chicago", "Austin TX; Paris, Texas; Texas; Central Time; St Louis, MO; Saint Louis, USA"),
        ("America/Toronto", "London, Ontario; Ottawa; Ontario"),
        ("America/Caracas", "Barcelona, Venezuela"),
        ("America/Puerto_Rico", "San Juan, Puerto Rico; San Juan PR"),
        ("America/Vancouver", "Victoria, BC; Victoria, Canada"),
        ("Asia/Kolkata", "Mumbai; Bombay; India; Asia/Mumbai; Bangalore; Mumbai, Maharashtra, India"),
        ("Asia/Shanghai", "Beijing; China"),
        ("Asia/Tokyo", "Japan; Japan time; ＯＳＡＫＡ"),
        ("Africa/Cairo", "Egypt"),
        ("Africa/Casablanca", "Rabat"),
        ("Europe/Berlin", "München; Munich; Cologne; Frankfurt; Central European Time; Deutschland"),
        ("Europe/London", "UK; the United Kingdom; Scotland; London time; British Summer Time"),
        ("Pacific/Apia", "Samoa"),
        ("UTC", "Greenwich Mean Time; Coordinated Universal Time"),
    ],
)
def test_places(zone, forms):
    assert {form: iana_name(form) for form in forms.split("; ")} == dict.fromkeys(forms.split("; "), zone)


@pytest.mark.parametrize(
    ("typed", "among"),
    [
        ("San Juan", "America/Puerto_Rico America/Argentina/San_Juan"),
        ("Victoria", "Australia/Melbourne America/Vancouver"),
        ("Georgia", "America/New_York Asia/Tbilisi"),
        ("Washington", "America/New_York America/Los_Angeles"),
        ("Portland", "America/New_York America/Los_Angeles"),
        ("Norfolk", "America/New_York Pacific/Norfolk"),
        ("Tennessee", "America/New_York America/Chicago"),
        ("USA", "America/New_York America/Phoenix Pacific/Honolulu"),
        ("Australia", "Australia/Sydney Australia/Brisbane Australia/Perth"),
        ("Russia", "Europe/Moscow Asia/Kamchatka"),
        ("Munich, Bavaria", "Europe/Berlin"),
        ("Tinyville, Ohio", "America/New_York"),
        ("IST", "Asia/Kolkata Europe/Dublin"),
    ],
)
def test_an_unclear_name_lists_choices_that_can_be_typed_back(typed, among):
    with pytest.raises(InputError, match=r"Which do you mean|Do you mean|abbreviation") as asked:
        parse_zone(typed)
    assert set(among.split()) <= set(map(iana_name, re.findall("`(.*?)`", str(asked.value))))


def test_a_zone_keeps_the_city_that_it_is_named_for():
    zones = {}
    for zone in sorted(available_timezones()):
        if re.match("(Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific|US)/", zone):
            zones.setdefault(zone.rpartition("/")[2], zone)
    for city in zones.keys() - {"North", "South", "West", "San_Juan", "Victoria", "Norfolk", "Samoa"}:
        assert parse_zone(city) == zones[city]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("", ("UTC", "UTC")),
        ("seat", ("Seattle, United States (Pacific Time)", "Seattle (America/Los_Angeles)")),
        ("india", ("India (India Standard Time)", "India (Asia/Kolkata)")),
        ("portland, m", ("Portland, Maine, United States (Eastern Time)", "Portland (America/New_York)")),
        ("PST", ("Pacific Time", "America/Los_Angeles")),
        ("europe/pra", ("Europe/Prague", "Europe/Prague")),
    ],
)
def test_the_first_choice(typed, first):
    assert zone_choices(typed)[0] == first


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("seattle", "Seattle (America/Los_Angeles)"),
        (" seattle(america/los angeles) ", "Seattle (America/Los_Angeles)"),
        ("Bombay", "Mumbai (Asia/Kolkata)"),
        ("Japan", "Japan (Asia/Tokyo)"),
        ("Halle (Saale)", "Halle (Saale) (Europe/Berlin)"),
        ("Lisbon", "Europe/Lisbon"),
        ("Lisbon, Portugal", "Europe/Lisbon"),
        ("NYC", "America/New_York"),
        ("Pacific Time", "America/Los_Angeles"),
        ("utc", "UTC"),
    ],
)
def test_a_zone_is_shown_with_the_place_that_was_typed(typed, shown):
    assert parse_zone(typed) == parse_zone(shown) == shown


@pytest.mark.parametrize("typed", ["@everyone (America/Los_Angeles)", "Seattle (Europe/Berlin)", "(UTC) x"])
def test_only_a_place_in_the_zone_may_stand_before_it(typed):
    with pytest.raises(InputError):
        parse_zone(typed)


def test_every_choice_is_understood_by_its_value_and_by_its_label():
    rng = random.Random(1)
    for typed in ["", *(row[3][: rng.randint(3, 12)] for row in rng.sample(ROWS, 40))]:
        choices = zone_choices(typed)
        assert 0 < len(choices) <= 25
        for label, value in choices:
            assert len(label) <= 100
            assert parse_zone(value) == value
            assert clock_of(iana_name(label)) == clock_of(iana_name(value))


def test_every_place_is_stored_in_a_form_that_reads_back():
    for _, _, kind, name, _, _, zone, *_ in ROWS:
        if kind != "zone":
            stored = parse_zone(f"{name} ({zone})")
            assert parse_zone(stored) == stored
            assert zone_info(stored).key == zone
            assert len(stored) <= 80 and ":" not in stored


def test_every_zone_in_the_table_exists():
    for zone in {row[6] for row in ROWS}:
        assert iana_name(zone) == zone
