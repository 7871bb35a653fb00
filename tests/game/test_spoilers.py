import pytest

from bot.game.spoilers import Spoilers

SPOILERS = Spoilers(["award", "drawing", "dairy", "grid", "tame", "rain"])
FORMS = "award awards awarded awardee redrawing withdrawing dairies gridded taming untamed tamely rainiest"


@pytest.mark.parametrize("word", FORMS.split())
def test_answers_and_their_plain_forms_spoil(word):
    assert word in SPOILERS


@pytest.mark.parametrize("word", ["train", "brainy", "draw", "toward", "griddle", "tamale", "s", "es"])
def test_other_words_do_not(word):
    assert word not in SPOILERS
