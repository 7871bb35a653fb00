"""Every message has a translation, which is current, whole and fit for Discord."""

import re
from collections import Counter
from datetime import date
from functools import cache

import pytest

from bot.engine.selection import SIZE_BANDS, band
from bot.game.difficulty import EXTRA_IN_BRIEF, allowance_for
from bot.game.settings import SETTINGS
from bot.languages import LANGUAGES
from bot.translation import SOURCE, catalog_path, date_text, listed, number, speaking, tr, trn
from scripts import catalogs

translated = pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {SOURCE}))
in_code = cache(catalogs.messages_in_code)


def forms(code):
    """Each English form with its translation."""
    for message in filter(lambda each: each.id, catalogs.read(code)):
        both = (message.id, message.string) if message.pluralizable else ([message.id], [message.string])
        yield from zip(*both, strict=True)


@translated
def test_the_catalog_has_just_the_messages_of_the_code(code):
    is_current = catalog_path(code).read_text("utf-8") == catalogs.updated(code, in_code())
    assert is_current, "Run: python -m scripts.catalogs"


@translated
def test_every_message_is_translated(code):
    assert [english for english, text in forms(code) if not text.strip()] == []


@translated
def test_a_translation_keeps_its_fields_markup_and_commands(code):
    def kept(text):
        return set(re.findall(r"\{\w*\}?|\}", text)), Counter(
            re.findall(r"\*\*|`|\|\||(?<![\w/])/[a-z-]+", text)
        )

    assert [(english, text) for english, text in forms(code) if kept(english) != kept(text)] == []


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", ["0 words", "1 word", "1,234 words", "2.5", "Mon, Feb 1", "a, b and c"]),
        ("es", ["0 palabras", "1 palabra", "1.234 palabras", "2,5", "lun, 1 feb", "a, b y c"]),
        ("fr", ["0 mot", "1 mot", "1 234 mots", "2,5", "lun. 1er févr.", "a, b et c"]),
        ("de", ["0 Wörter", "1 Wort", "1.234 Wörter", "2,5", "Mo., 1. Feb.", "a, b und c"]),
    ],
)
def test_plurals_numbers_dates_and_lists(code, said):
    with speaking(code):
        counts = [trn("{count} word", "{count} words", count) for count in (0, 1, 1234)]
        texts = [*counts, number(2.5, 1), date_text(date(2027, 2, 1), "MMMEd"), listed(["a", "b", "c"])]
    assert [" ".join(each.split()) for each in texts] == said


@pytest.mark.parametrize(
    ("code", "first", "eleventh"),
    [
        ("en", "April 1, 2027", "April 11, 2027"),
        ("es", "1 de abril de 2027", "11 de abril de 2027"),
        ("fr", "1er avril 2027", "11 avril 2027"),
        ("de", "1. April 2027", "11. April 2027"),
    ],
)
def test_the_first_of_a_month(code, first, eleventh):
    with speaking(code):
        assert [date_text(date(2027, 4, day), "yMMMMd") for day in (1, 11)] == [first, eleventh]


@pytest.mark.parametrize("code", sorted(LANGUAGES))
def test_the_figures_inside_constant_messages_are_true(code):
    def figures(message):
        with speaking(code):
            return [int(each) for each in re.findall(r"\d+", tr(message))]

    for size, label in SETTINGS["size"].choices.items():
        assert figures(label) == list(min(band(size, tiles, LANGUAGES[code]) for tiles in (7, 9)))
    assert allowance_for(5) in figures(EXTRA_IN_BRIEF)


def test_the_english_figures_keep_their_words_and_signs():
    assert all(
        f"{low} to {high}" in SETTINGS["size"].choices[size] for size, (low, high) in SIZE_BANDS.items()
    )
    assert f"{allowance_for(5)}%" in EXTRA_IN_BRIEF
