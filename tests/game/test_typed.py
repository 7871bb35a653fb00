import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine import Honeycomb
from bot.game.sorting import Sort, sort_message
from bot.game.typed import words_in
from bot.languages import ENGLISH

TILES = Honeycomb("d", "aginrw")


@pytest.mark.parametrize(
    "typed",
    [
        "Drawing.", "||drawing||", "**DRAWING**", "“drawing”", "'drawing'", "‘drawing’", "_drawing_",
        "__drawing__", "drawing :)",
        "~~drawing~~", "`drawing`", "```\ndrawing\n```", "> drawing", "# drawing", "-# drawing", "- drawing",
        "1. drawing", "drawing!!! 🎉", "🐝drawing🐝", "drawing™", "drawing 1️⃣", "dráwíng", "dra\u0301wing",
        "ＤＲＡＷＩＮＧ", "draw\u200bing", "\u00a0drawing\u00a0", "¿drawing?", "(drawing)", "drawing…",
        "drawing <:award:123>", "drawing :tada:", "<@123> drawing", "drawing—", "𝐝𝐫𝐚𝐰𝐢𝐧𝐠",
    ],
)  # fmt: skip
def test_what_is_around_a_word_does_not_matter(typed):
    assert words_in(typed, ENGLISH) == ["drawing"]


@pytest.mark.parametrize(
    "separator", [" ", ", ", ",", "\n", "\r\n", "; ", " / ", " - ", ". ", "，", "|| ||", "\t"]
)
def test_separators(separator):
    assert words_in(separator.join(["darn", "award", "arid"]), ENGLISH) == ["darn", "award", "arid"]


@pytest.mark.parametrize("typed", ["war'd", "war’d", "war´d", "warʼd", "war-d", "ward's", "ward2"])
def test_a_word_with_something_inside_is_another_word(typed):
    assert "ward" not in words_in(typed, ENGLISH)
    assert sort_message(typed, TILES).sort is Sort.CHAT


@given(st.text(max_size=60))
def test_any_text_gives_clean_words(text):
    for word in words_in(text, ENGLISH):
        assert word
        assert word == "".join(word.split())
        assert not set(word) & set("*_|~<>@:,\0ABCXYZ")
