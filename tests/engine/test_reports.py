import json
import re

from bot.engine import Honeycomb, Lexicon, Wheel, wordlists
from bot.engine.reports import Reporter


def test_built_in_results_mark_the_common_words():
    report = Reporter.built_in().honeycomb(Honeycomb.parse("daginrw"))
    common = [entry["word"] for entry in report["words"] if entry["common"]]
    assert common == Honeycomb.parse("daginrw").solve(wordlists.required())
    assert report["common_count"] == len(common) < report["word_count"]


def test_the_spelling_decides_what_is_common():
    def common(spelling):
        words = Reporter.built_in(spelling).wheel(Wheel("colour"))["words"]
        return {entry["word"] for entry in words if entry["common"]} & {"color", "colour"}

    assert (common("us"), common("uk")) == ({"color"}, {"colour"})


def test_no_blocked_word_comes_back_even_as_the_letters():
    reporter = Reporter.built_in()
    for word in wordlists.blocked():
        printed = json.dumps(reporter.wheel(Wheel(word, word[0]), min_length=3))
        assert not wordlists.blocked().intersection(re.findall("[a-z]+", printed))


def test_another_list_has_no_tiers():
    report = Reporter(Lexicon(["game", "mage", "gem"])).wheel(Wheel("game", "g"), min_length=3)
    assert report["words"][0] == {"word": "game", "points": 8, "pangram": True}
    assert report["targets"] == {"good": 2, "very_good": 3, "excellent": 3}
    assert "common_count" not in report
