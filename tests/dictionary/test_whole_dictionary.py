import re
from functools import cache
from pathlib import Path

import pytest

from bot.dictionary import clue, meaning, senses, store
from bot.engine import wordlists
from scripts.measure_dictionary import year_of_answers
from tests.dictionary.judge import UNFIT, other_leaks, own_leaks

WORDNET = Path("/usr/share/wordnet")
# The offsets of "ethnic slur", "disparagement" and "obscenity", as usage notes.
MARKED_OFFENSIVE = re.compile(r";u (?:06718862|06717170|07124340) ")
SHARES = 4

pytestmark = pytest.mark.exhaustive


@pytest.fixture(autouse=True, scope="module")
def _each_page_unpacked_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(store, "_page", cache(store._page))
        yield


def headwords():
    for page in range(store.PAGES):
        yield from (line.partition("\t")[0] for line in store._page(str(page)).split("\n")[1:])


@cache
def every_word():
    """Each headword, and each required word, which adds the inflections."""
    return sorted({*headwords(), *wordlists.required_set("us"), *wordlists.required_set("uk")})


@cache
def clean_glosses():
    return [
        (word, gloss) for word in headwords() for gloss in store.entry(word).glosses if gloss.tone == "clean"
    ]


@pytest.mark.parametrize("share", range(SHARES))
def test_no_clue_leaks_its_answer_or_is_unfit(share):
    words = every_word()
    words = words[len(words) * share // SHARES : len(words) * (share + 1) // SHARES]
    clues = {word: text for word in words if (text := clue(word))}
    assert len(clues) > 0.9 * len(words) > 15_000
    assert {word: text for word, text in clues.items() if own_leaks(word, text)} == {}
    assert {word: text for word, text in clues.items() if UNFIT.search(text) or '"' in text} == {}


def test_no_sense_that_can_be_shown_unasked_is_sexual_or_insulting():
    """A meaning is always one of these, whatever the word lists hold."""
    assert len(clean_glosses()) > 90_000
    assert [
        (word, gloss) for word, gloss in clean_glosses() if UNFIT.search(gloss.text + " " + gloss.synonyms)
    ] == []


@pytest.mark.skipif(not WORDNET.is_dir(), reason="Debian's wordnet-base is not installed")
def test_no_sense_that_wordnet_marks_as_offensive_is_clean():
    marked = {
        line.partition(" | ")[2].partition(";")[0].strip()
        for path in WORDNET.glob("data.*")
        for line in path.read_text().splitlines()
        if MARKED_OFFENSIVE.search(line)
    }
    assert len(marked) > 50
    assert [
        (word, gloss.text) for word, gloss in clean_glosses() if gloss.text.partition(";")[0] in marked
    ] == []


@pytest.mark.parametrize("puzzle", ["honeycomb", "wheel"])
@pytest.mark.parametrize("spelling", ["us", "uk"])
def test_a_year_of_puzzles_is_covered(puzzle, spelling):
    words = sorted({word for answers in year_of_answers(puzzle, spelling, "test") for word in answers})
    unexplained = [word for word in words if not meaning(word)]
    assert len(unexplained) <= len(words) / 100, unexplained
    assert sum(not senses(word) for word in unexplained) <= len(words) / 100


@pytest.mark.parametrize("puzzle", ["honeycomb", "wheel"])
def test_no_clue_leaks_another_answer_of_its_round(puzzle):
    clues = [
        (word, answers, clue(word, answers))
        for answers in year_of_answers(puzzle, "us", "test", days=12)
        for word in answers
    ]
    assert sum(text is None for _, _, text in clues) <= len(clues) / 100
    assert [(word, text) for word, answers, text in clues if text and other_leaks(answers, text)] == []


def test_the_file_is_small_and_has_its_notice():
    assert store.PATH.stat().st_size < 4_000_000
    assert "Copyright 2006 by Princeton University" in (store.PATH.parent / "LICENSE-WordNet.txt").read_text()
