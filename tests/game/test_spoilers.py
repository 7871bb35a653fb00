import pytest

from bot.engine import wordlists
from bot.game.overlap import could_spoil
from bot.game.spoilers import Spoilers
from tests.side_rounds import DRAWING, spoilers_among

SPOILERS = Spoilers(["award", "drawing", "dairy", "grid", "tame", "rain"])
FORMS = "award awards awarded awardee redrawing withdrawing dairies gridded taming untamed tamely rainiest"


@pytest.mark.parametrize("word", FORMS.split())
def test_answers_and_their_plain_forms_spoil(word):
    assert word in SPOILERS


@pytest.mark.parametrize("word", ["train", "brainy", "draw", "toward", "griddle", "tamale", "s", "es"])
def test_other_words_do_not(word):
    assert word not in SPOILERS


def test_derived_words_and_compounds_spoil():
    words = {"drainage", "drainages", "rigidity", "rigidified", "withdrawn", "drainpipe", "grindstone"}
    words |= {"gridlock", "gridlocked", "drawback", "withdraws", "whirlwinds", "windmill", "postgrad"}
    assert spoilers_among(words) == words
    assert all(could_spoil(word, DRAWING) for word in words)


def test_an_answer_that_is_there_by_chance_hides_few_words():
    assert not spoilers_among(["amending", "bidding", "cardinal", "swindle", "window"])
    words = list(wordlists.accepted())[::20]
    assert len(spoilers_among(words)) < 0.006 * len(words)
