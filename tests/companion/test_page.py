"""Found words that were copied with the game's page around them."""

import random

import pytest

from bot.companion import what_is_left
from bot.companion.found import read_found
from bot.engine import Honeycomb, wordlists
from bot.errors import InputError

RANKS = ["Beginner", "Good Start", "Moving Up", "Good", "Solid", "Nice", "Great", "Amazing", "Genius"]
DATES = ["December 26, 2026", "Saturday, March 6, 2027", "6 June 2027", "Sat, Dec 26", "12/26/2026"]


def page(words, rank="Good", date=DATES[0], hive="D\nA\nG\nI\nN\nR\nW", *, count=True):
    top = ["Subscribe", "Log In", "Spelling Bee", date, "Edited by Sam Ezersky", "Stats", "Hints", rank, "15"]
    top += [f"You have found {len(words)} words"] * count
    bottom = ["Type or click", hive, "Delete", "Enter", "© 2026 The New York Times Company"]
    return "\n".join([*top, *map(str.title, words), *bottom])


@pytest.mark.parametrize("letters", ["daginrw", "odglnwy", "edlntru", "ecginrt", "rachmot"])
def test_a_page_gives_the_words_of_its_list(letters):
    rng, honeycomb = random.Random(letters), Honeycomb.parse(letters)
    answers = honeycomb.solve(wordlists.required())
    labels = sorted({"good", "nice", "delete", "enter", "march"}.intersection(answers))
    for _ in range(80):
        words = sorted({*rng.sample(answers, rng.randint(1, 9)), *rng.sample(labels, len(labels) // 2)})
        words = sorted({*words, *labels}) if rng.random() < 0.3 else words
        hive = rng.choice(["", " ", "\n"]).join(rng.sample(letters, 7))
        hive = "" if hive in answers else hive
        text = page(words, rng.choice(RANKS), rng.choice(DATES), hive, count=rng.random() < 0.6)
        if "found" in text and rng.random() < 0.3:
            text = text.replace("\n", " ")
        assert read_found(text, honeycomb).words == tuple(words), text


@pytest.mark.parametrize(
    "text",
    [
        "Spelling Bee\nDecember 26, 2026\nGood\nDarn\nDrawing\nDelete\nEnter",
        "Spelling Bee December 26, 2026 Good 15 Darn Drawing Delete Shuffle Enter",
        "Spelling BeeDecember 26, 2026Good15You have found 12 wordsDarnDrawingDeleteEnter",
        "Word Hive\nSaturday, Dec. 26\nGood\n4 to Solid\nDarn\nDrawing\nTerms of Service",
        "Word\nDarn\nDrawing\nGood",
        "DAGINRW\ndarn drawing",
        page(["darn"]) + "\ndrawing",
        page(["darn"]) + "\n" + page(["darn", "drawing"]),
    ],
)
def test_other_pages(text):
    left = what_is_left("daginrw", "WORDS: 6, POINTS: 36, PANGRAMS: 2", text)
    assert left.found == ("darn", "drawing")
    assert not any("page" in note for note in left.notes)


@pytest.mark.parametrize("count", [True, False])
@pytest.mark.parametrize("slip", ["drawm", "rain", "dad", "zebra"])
@pytest.mark.parametrize("at", range(3))
def test_a_slip_on_a_page_is_named(at, slip, count):
    words = ["darn", "drawing"]
    with pytest.raises(InputError, match=f"“{slip}”"):
        what_is_left("daginrw", "", page([*words[:at], slip, *words[at:]], count=count))


@pytest.mark.parametrize(
    ("text", "slip"),
    [
        ("darn good drawing", "good"),
        ("darn word", "word"),
        ("Spelling Bee\nGood\nDarn\nWord\nDelete\nEnter", "word"),
        ("You have found 1 word\ndarn\nzebra", "zebra"),
        (page(["darn"]) + "\ndrawm", "drawm"),
        (page(["cloth", "hello"]), "cloth"),
        ("Spelling Bee\nGood\nCloth\nHello\nDelete\nEnter", "cloth"),
    ],
)
def test_other_slips_are_named(text, slip):
    with pytest.raises(InputError, match=f"“{slip}”"):
        what_is_left("daginrw", "", text)


def test_a_rank_that_may_be_an_answer_gets_a_note_unless_the_count_settles_it():
    left = what_is_left("odglnwy", "", "Spelling Bee\nGood\nWood\nDelete\nEnter")
    assert left.found == ("wood",)
    assert "“good” for part of the game's page" in left.notes[0]
    for text, found in [
        ("You have found 2 words\nGood\nWood", ("good", "wood")),
        ("You have found 1 word\nGood\nWood", ("wood",)),
        ("Good\nWood", ("good", "wood")),
        (page(["wood"]) + "\ngood", ("wood", "good")),
    ]:
        left = what_is_left("odglnwy", "", text)
        assert (left.found, "page" in left.notes[0]) == (found, False)


def test_a_month_with_its_points_is_no_date():
    assert what_is_left("rachmot", "", "march 5\ncharm 5").found == ("march", "charm")
    assert what_is_left("rachmot", "", "Spelling Bee\nMarch 5\ncharm").found == ("charm",)
