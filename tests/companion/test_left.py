import re

import pytest

from bot.companion import MAX_FOUND_CHARACTERS, MAX_HINTS_CHARACTERS, what_is_left
from bot.engine import Honeycomb, wordlists
from bot.errors import InputError
from tests.companion.pastes import FORMS, counts

TOTALS = "WORDS: 6, POINTS: 36, PANGRAMS: 2 (2 Perfect)\n"
GRID = """\
     4  5  7  Σ
A:   1  1  -  2
D:   2  -  1  3
W:   -  -  1  1
Σ:   3  1  2  6
"""
PAIRS = "Two letter list:\nAR-1 AW-1\nDA-1 DR-2\nWA-1\n"
HINTS = "D A G I N R W\n" + TOTALS + GRID + PAIRS
LEFT = counts(["arid", "award", "draw", "warding"])


def left_of(hints=HINTS, found="darn drawing", letters="daginrw", **options):
    return what_is_left(letters, hints, found, **options)


def counts_in(left):
    return {key: left.report()[key] for key in LEFT}


def test_the_report():
    assert left_of().report() == {
        "center": "d",
        "letters": "adginrw",
        "source": "published",
        "words_found": 2,
        "words_left": 4,
        "points_left": 21,
        "pangrams_left": 1,
        "grid": {"a": {"4": 1, "5": 1}, "d": {"4": 1}, "w": {"7": 1}},
        "pairs": {"ar": 1, "aw": 1, "dr": 1, "wa": 1},
        "estimated": [],
        "unknown": [],
        "notes": [],
    }
    assert left_of().perfect_pangrams_left == 1


@pytest.mark.parametrize(
    "hints",
    [
        *(form(HINTS) for form in FORMS.values()),
        HINTS + HINTS,
        PAIRS + GRID + TOTALS,
        "Number of Pangrams: 2\nMaximum Puzzle Score: 36\nNumber of Answers: 6\n" + GRID + PAIRS,
        "6 words, 36 points and 2 pangrams\n" + GRID + PAIRS,
        "POINTS: 36\n" + GRID + PAIRS,
        "PANGRAMS: 2\n" + GRID + PAIRS,
        TOTALS + "4 5 7\nA 1 1 -\nD 2 - 1\nW - - 1\n" + PAIRS,
        TOTALS + "4 5 6 7\nA: 1 1 . . 2\nD: 2 . . 1 3\nG: . . . . 0\nW: . . . 1 1\n" + PAIRS,
        TOTALS + ",4,5,7,Σ\nA:,1,1,-,2\nD:,2,-,1,3\nW:,-,-,1,1\n" + PAIRS,
        TOTALS + GRID + "AR 1 AW 1 DA 1 DR 2 WA 1",
        TOTALS + GRID + "ARx1 AWx1 DAx1 DRx2 WAx1",
        TOTALS + GRID + "A: AR (1), AW (1)\nD: DA (1), DR (2)\nW: WA (1)",
        HINTS.replace("PANGRAMS: 2 (2 Perfect)\n     4", "PANGRAMS: 24").replace("  ", " "),
    ],
)
def test_pasted_forms(hints):
    left = left_of(hints)
    assert (counts_in(left), left.estimated, left.notes) == (LEFT, (), ())


@pytest.mark.parametrize(
    "found",
    [
        "Darn, DRAWING,",
        "\ufeffdarn\r\ndrawing\r\ndarn\r\n",
        "You have found 2 words\nDarn\nDrawing (pangram)",
        "Good Start\n15\nYou have found 2\xa0wordsDarnDrawing",
        "1. darn\n2. **drawing** 🐝 pangram!",
        "My words: ||darn|| and drawing (14 pts)",
        '["darn", "drawing"]',
    ],
)
def test_found_words_as_people_copy_them(found):
    assert left_of(found=found).found == ("darn", "drawing")


def test_a_word_of_the_page_counts_where_it_is_an_answer():
    assert what_is_left("dfounrw", "", "You have found 2 words\nFound\nWord").found == ("found", "word")
    assert what_is_left("dfounrw", "", "You have found 1 word\nWound").found == ("wound",)


def test_the_grid_alone():
    left = left_of(GRID)
    assert counts_in(left) == LEFT | {"pairs": {}}
    assert (left.estimated, left.unknown) == (("points_left", "pangrams_left"), ("pairs",))
    assert "estimated" in left.notes[0]
    assert "two-letter list" in left.notes[1]
    assert left_of(TOTALS + GRID).estimated == ()


def test_the_two_letter_list_alone():
    left = left_of(PAIRS)
    assert (left.words_left, left.pairs, left.grid) == (4, LEFT["pairs"], {})
    assert (left.estimated, left.unknown) == (("points_left", "pangrams_left"), ("grid",))
    assert counts_in(left_of(TOTALS + PAIRS)) == LEFT | {"grid": {}}


def test_the_totals_alone():
    left = left_of(TOTALS)
    assert counts_in(left) == LEFT | {"grid": {}, "pairs": {}}
    assert left.unknown == ("grid", "pairs")


@pytest.mark.parametrize("hints", [HINTS, GRID, PAIRS, TOTALS])
def test_a_finished_puzzle_has_nothing_left_to_estimate(hints):
    left = left_of(hints, "arid award darn draw drawing warding")
    assert (counts_in(left), left.estimated, left.notes, left.words_for()) == (counts([]), (), (), [])


def test_without_hints_the_counts_are_ours_and_say_so():
    ours = set(Honeycomb("d", "aginrw").solve(wordlists.required())) - wordlists.crude() - {"darn"}
    left = left_of(" \n", "darn dddd")
    assert counts_in(left) == counts(ours)
    assert (left.source, set(left.estimated), set(left.words_for())) == ("our_list", set(LEFT), ours)
    assert "our own word list" in left.notes[0]
    assert left.notes[1].startswith("1 of your words is not")
    assert not any(word in repr(left) for word in ("award", "drawing"))


def test_the_letters_may_come_from_the_hints():
    assert left_of(letters="").honeycomb == Honeycomb("d", "aginrw")
    corrected = left_of(letters="adginrw")
    assert corrected.honeycomb.center == "d"
    assert "D as the center" in corrected.notes[0]
    assert left_of(HINTS.replace("D A G", "A D G")).honeycomb.center == "d"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hints": HINTS.replace("1  3", "1  4")}, "Row D (line 5 of the hints) adds up to 3, but"),
        ({"hints": HINTS.replace("2  -  1", "2  1")}, "Row D (line 5 of the hints) doesn't fit"),
        ({"hints": HINTS.replace("3  1  2", "2  2  2")}, "Σ row (line 7 of the hints) gives 2 for 4-letter"),
        ({"hints": HINTS.replace("WORDS: 6", "WORDS: 7")}, "(line 2 of the hints) say WORDS: 7"),
        ({"hints": HINTS.replace("36", "37")}, "POINTS: 37, but the grid and its pangrams are worth 36"),
        ({"hints": HINTS.replace("PANGRAMS: 2", "PANGRAMS: 3")}, "PANGRAMS: 3"),
        ({"hints": HINTS.replace("WA-1", "")}, "the two-letter list adds up to 5"),
        ({"hints": GRID + PAIRS.replace("AW", "WI")}, "Row A of the grid adds up to 2"),
        ({"hints": PAIRS + "DR-3"}, "Line 5 of the hints gives a second, different count for DR"),
        ({"hints": HINTS + TOTALS.replace("36", "40")}, "Line 12 of the hints has the totals of a second"),
        ({"hints": GRID.split("\n", 1)[1]}, "copy its top line"),
        ({"hints": GRID.replace("W:", "A:")}, "one row for each letter"),
        ({"hints": "WORDS: 6, POINTS: 9, PANGRAMS: 2"}, "can't all be right"),
        ({"hints": "Good luck, all!"}, "can't find a grid"),
        ({"hints": GRID, "letters": ""}, "seven letters"),
        ({"hints": "\ufeff \n", "letters": "", "found": ""}, "are both empty"),
        ({"letters": "daginrt"}, "not the ones you gave"),
        ({"hints": GRID, "letters": "daginrt"}, "words with W"),
        ({"found": "darn draw drag"}, "“drag” doesn't fit the hints: the grid has no room for it under D4"),
        ({"found": "ding"}, "“ding” doesn't fit the hints: the two-letter list has no room for it under DI"),
        ({"found": "darning"}, "“darning” doesn't fit the hints: it would leave no room for a pangram"),
        ({"hints": TOTALS, "found": "drawing warding awarding"}, "one more pangram"),
        ({"hints": TOTALS, "found": "drain grand"}, "“grand” doesn't fit the hints: with it, the points"),
        ({"found": "drawm"}, "“drawm” has the letter M"),
        ({"found": "dad"}, "“dad” is too short"),
        ({"found": "rain"}, "“rain” lacks the center letter, D"),
        ({"found": "darn слово"}, "word number 2 has a letter that"),
        ({"found": "<@1> **@everyone**"}, "Your word “everyone” has"),
        ({"hints": "-" * (MAX_HINTS_CHARACTERS + 1)}, "limit is 20,000"),
        ({"hints": "\ufdfa" * 2000}, "limit is 20,000"),  # each unfolds into 18 characters
        ({"found": " " * (MAX_FOUND_CHARACTERS + 1)}, "limit is 10,000"),
    ],
)
def test_refusals_name_the_line_or_the_word(change, message):
    with pytest.raises(InputError, match=re.escape(message)):
        left_of(**change)


def test_a_blocked_word_is_never_repeated():
    for word in sorted(wordlists.blocked())[::20]:
        for typed in word, f"xx{word}xx":
            with pytest.raises(InputError, match="Your word number 2 "):
                left_of(found=f"darn {typed}")
    with pytest.raises(InputError, match="Your word number 1 "):
        left_of(found="ding", withheld={"ding"})


def test_a_blocked_word_that_the_puzzle_has_counts_but_is_not_shown():
    left = what_is_left("ncegklo", "CO-2 NE-1", "coon neck")
    assert (left.words_left, left.found, left.found_to_show) == (1, ("coon", "neck"), ("neck",))
    assert "coon" not in str(left.report())


def test_words_for_a_clue_fit_both_the_grid_and_the_list():
    left = left_of()
    assert left.words_for("A", 5)[0] == "award"
    assert {"drag", "draw"} <= set(left.words_for("d", 4)) == set(left.words_for("dr"))
    assert left.words_for("w", 7) == ["warding"]  # the last long word must be the pangram
    assert left.words_for("da") == left.words_for("g") == []
    assert "draw" not in left_of(withheld={"draw"}).words_for()


def test_words_for_a_clue_put_required_words_first_and_are_never_crude():
    words = left_of("WORDS: 60", "").words_for()
    required = [word in wordlists.required() for word in words]
    assert required == sorted(required, reverse=True)
    assert set(required) == {True, False}
    assert "rape" not in what_is_left("rapeing", "RA-2 PE-1").words_for("ra", 4)
