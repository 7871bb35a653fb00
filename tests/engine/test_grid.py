import random
from itertools import pairwise

import pytest

from bot.engine import Grid, InputError, Lexicon, grid_points, wordlists
from tests.engine import plain

ROWS = ("qaic", "dr.e", "etas")


@pytest.mark.parametrize("seed", range(60))
def test_it_agrees_with_tracing_every_word(seed):
    chance = random.Random(seed)
    width, height, min_length, qu = (
        chance.randint(1, 5),
        chance.randint(1, 5),
        chance.randint(1, 4),
        seed % 3 > 0,
    )
    rows = ("a" * width, *("".join(chance.choices("aabbuq.", k=width)) for _ in range(height - 1)))
    pieces = ["a", "a", "b", "u", "q", "qu"]
    words = sorted({"".join(chance.choices(pieces, k=chance.randint(1, 6))) for _ in range(600)})
    grid = Grid(rows, qu)
    found = grid.solve(Lexicon(words), min_length=min_length)
    assert list(found.paths) == sorted(plain.grid(words, rows, min_length, qu), key=len, reverse=True)
    assert not found.is_cut_short
    for word, path in found.paths.items():
        assert "".join(grid.tile(rows[row][column]) for row, column in path) == word
        assert len(set(path)) == len(path)
        assert all(plain.touch(*step) for step in pairwise(path))


def test_points():
    assert [grid_points("a" * length) for length in range(2, 10)] == [0, 1, 1, 2, 3, 5, 11, 11]


@pytest.mark.parametrize(
    "text",
    ["QAIC DR.E ETAS", "qaic/dr_e/etas", "qaic-dr#e-etas", "Quaic, dr.e, etas", "qaic\r\ndr.e\r\n\r\netas\n",
     "Qu A I C\nD R . E\nE T A S", "q a i c / d r _ e / e t a s", "q,a,i,c d,r,.,e e,t,a,s",
     "q\ta\ti\tc\nd\tr\t.\te\ne\tt\ta\ts", "q a i c  d r . e  e t a s",
     "|q|a|i|c|\n|d|r|.|e|\n|e|t|a|s|", "[[q,a,i,c],[d,r,.,e],[e,t,a,s]]", "```\nqaic\ndr.e\netas\n```"],
)  # fmt: skip
def test_every_way_to_type_one(text):
    assert Grid.parse(text).rows == ROWS


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("streaedlp", ("str", "eae", "dlp")),
        ("Qu T R E A E D L P", ("qtr", "eae", "dlp")),
        ("qutreaedlp", ("qtr", "eae", "dlp")),
        ("qutreaedl", ("qut", "rea", "edl")),
        ("quit abcd", ("quit", "abcd")),
        ("a… bcde", ("a...", "bcde")),
        ("word", ("word",)),
        ("-bc d-f gh-", (".bc", "d.f", "gh.")),
        ("ab cd / ef gh", ("abcd", "efgh")),
        ("pers latg\nsine ters", ("pers", "latg", "sine", "ters")),
        ("c a t", ("c", "a", "t")),
    ],
)
def test_other_shapes(text, rows):
    assert Grid.parse(text).rows == rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("pers lat sine ters", "row 1 has 4 and row 2 has 3"),
        ("p e r s\nl a t g\ns i n", "row 1 has 4 and row 3 has 3"),
        ("s t r\ne   e\nd l p", "row 1 has 3 and row 2 has 2"),
        ("abcd efg hi", "row 2 has 3"),
        ("perslatgsine", "12 cells make no square"),
        ("p e r s l a t g s i n e", "12 cells make no square"),
        ("ab " * 11, "this is 11 by 2"),
        ("pers l?tg", "not “\\?”"),
        (".. ..", "has none"),
        ("", "has none"),
    ],
)
def test_bad_input_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        Grid.parse(text)


def test_a_grid_with_countless_paths_is_cut_short_and_says_so():
    grid = Grid(("a" * 10,) * 9 + ("b" + "a" * 8 + "b",))
    found = grid.solve(Lexicon(["aab", "b" + "a" * 30, "a" * 20 + "baaab"]))
    assert found.is_cut_short
    assert "aab" in found.paths


def test_a_path_is_given_only_for_a_word_that_fits_and_may_be_shown():
    assert Grid(ROWS).path(" Quad") == ((0, 0), (0, 1), (1, 0))
    blocked = min(wordlists.blocked())
    for grid, word in (Grid(ROWS), "dice"), (Grid(ROWS), ""), (Grid((blocked,)), blocked):
        with pytest.raises(InputError, match="no path"):
            grid.path(word)
