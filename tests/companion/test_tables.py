"""Grids with blank cells, and lists of starts, as they are copied and saved."""

import random
from collections import Counter

import pytest

from bot.companion import what_is_left
from bot.companion.hints import read_hints
from bot.errors import InputError
from tests.companion.pastes import parts
from tests.companion.test_published import made_up_puzzle

LAYOUTS = {
    "tabs": "\t".join,
    "commas": ",".join,
    "commas and spaces": ", ".join,
    "semicolons": ";".join,
    "spare columns": lambda row: ",".join(["", *row, "", ""]),
    "decimals": lambda row: ",".join(cell + ".0" * cell.isdigit() for cell in row),
    "quoted": lambda row: ",".join(f'"{cell}"' for cell in row),
    "markdown": lambda row: f"| {' | '.join(row)} |",
    "aligned right": lambda row: "".join(cell.rjust(6) for cell in row),
    "aligned left": lambda row: "".join(cell.ljust(6) for cell in row),
}
TRIMS = (
    str,
    str.strip,
    lambda text: "\n".join(map(str.rstrip, text.split("\n"))),
    lambda text: "\n".join(map(str.lstrip, text.split("\n"))),
)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_grids_with_blank_cells(layout):
    rng = random.Random(layout)
    for _ in range(80):
        *_, answers = puzzle = made_up_puzzle(rng)
        letters, totals, grid, pairs = parts(*puzzle)
        grid = grid.replace("-", "").replace(":", rng.choice([":", ""]))
        rows = [row.split("\t") for row in grid.replace("Σ", rng.choice(["Σ", "Total", "TOT"])).split("\n")]
        if (unused := sorted(set(puzzle[1]) - {word[0] for word in answers})) and rng.random() < 0.3:
            rows.insert(rng.randint(1, 2), [unused[0]] + [""] * (len(rows[0]) - 1))
        height, width = rng.choice([None, -1]), rng.choice([None, -1])
        trim = rng.choice(TRIMS[:3] if "aligned" in layout else TRIMS)
        table = trim("\n".join(LAYOUTS[layout](row[:width]) for row in rows[:height]))
        paste = rng.choice(["", f"{letters}\n", f"{totals}\n"]) + table + rng.choice(["", f"\n{pairs}"])
        assert read_hints(paste).grid == Counter((word[0], len(word)) for word in answers), paste


@pytest.mark.parametrize("separator", ["\t", "\n"])
def test_a_grid_with_blank_cells_and_no_colons(separator):
    grid = "→4→5→7→Σ\nA→1→1→→2\nD→2→→1→3\nW→→→1→1\nΣ→3→1→2→6".replace("→", separator)
    left = what_is_left("daginrw", grid)
    assert (left.words_left, left.points_left) == (6, 36)


@pytest.mark.parametrize("grid", ["4 5 7 Σ\nA 1 1 2\nD 2 1 3\nW 1 1", "4 5 7\nA 1 1\nD 2 1\nW 1"])
def test_blank_cells_that_were_squeezed_out_are_not_guessed(grid):
    with pytest.raises(InputError, match=r"Row A .* a dash where the cell is blank"):
        read_hints(grid)


@pytest.mark.parametrize(
    "entry",
    "{} x{}|{}x{}|{} × {}|{}-{}|{} – {}|{}: {}|{} ({})|{} (x{})|{} [{}]|{}={}|{} {}|{},{}|{}\t{}|{} {}x"  # noqa: SIM905
    "|{}: {} words|{1}x {0}|{1} × {0}|{1} {0}".split("|"),
)
def test_lists_of_starts(entry):
    rng = random.Random(entry)
    for _ in range(30):
        *_, answers = puzzle = made_up_puzzle(rng)
        _, totals, grid, pairs = parts(*puzzle)
        size = rng.choice([2, 3])
        starts = Counter(word[:size].upper() for word in answers)
        listed = rng.choice([" ", ", ", "\n"]).join(entry.format(*each) for each in starts.items())
        before = rng.choice(["", totals, grid, grid.replace("Σ", "TOT"), pairs, "Dec 26, 2026"])
        assert read_hints(f"{before}\n{listed}").pairs == Counter(word[:2] for word in answers), listed


def test_a_trackers_counts_of_found_and_all():
    assert read_hints("AR 0/1 AW 1/1 DA 0/1 DR 0/2 WA 0/1").pairs == {
        "ar": 1,
        "aw": 1,
        "da": 1,
        "dr": 2,
        "wa": 1,
    }


def test_three_letter_starts():
    left = what_is_left("daginrw", "ARI x1 AWA x1 DAR x1 DRA x2 WAR x1")
    assert (left.words_left, left.pairs) == (6, {"ar": 1, "aw": 1, "da": 1, "dr": 2, "wa": 1})
    assert read_hints("ALI x4 ALL x3 TOT x2").pairs == {"al": 7, "to": 2}
    assert read_hints("TAX 1 WAX 2 WAY 1").pairs == {"ta": 1, "wa": 3}
