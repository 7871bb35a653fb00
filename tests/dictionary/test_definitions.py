import pytest

from bot.dictionary import clue, meaning, senses


@pytest.mark.parametrize("typed", ["CAFE", "Café", " cafe\n", "“cafe”", "cafe?", "ca\u200bfe", "ｃａｆｅ"])
def test_a_word_as_people_type_it_is_the_same_word(typed):
    assert "restaurant" in senses(typed)[0].text
    assert (senses(typed), meaning(typed), clue(typed)) == (senses("cafe"), meaning("cafe"), clue("cafe"))


@pytest.mark.parametrize("typed", ["", " ", "qzxv", "tablely", "two words", "123", "\ud800", "a" * 100_000])
def test_what_is_no_word_has_nothing(typed):
    assert (senses(typed), meaning(typed), clue(typed)) == ([], None, None)
