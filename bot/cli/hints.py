"""`pangram hints`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import terminal
from bot.cli.options import CenterOption, JsonOption, SpellingOption
from bot.engine.wordfiles.text import read_text
from bot.errors import InputError

if TYPE_CHECKING:
    from bot.companion import Left

app = typer.Typer()


@app.command()
def hints(
    letters: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="LETTERS", help="Seven letters, center first. Not needed if the hints include them."
        ),
    ] = None,
    grid: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The published hints, as pasted. They make the counts exact."),
    ] = None,
    found: Annotated[Path | None, typer.Option(metavar="FILE", help="The words you have found.")] = None,
    center: CenterOption = None,
    spelling: SpellingOption = "us",
    as_json: JsonOption = False,
) -> None:
    """Count what is left of a honeycomb, without showing any answer."""
    from bot.companion import MAX_FOUND_CHARACTERS, MAX_HINTS_CHARACTERS, what_is_left

    hints_name, found_name = f"The hints file “{grid}”", f"The file of found words “{found}”"
    hints_text = read_text(grid, hints_name, MAX_HINTS_CHARACTERS) if grid else ""
    found_text = read_text(found, found_name, MAX_FOUND_CHARACTERS) if found else ""
    if grid and _is_empty(hints_text):
        raise InputError(f"{hints_name} is empty; paste the hints into it, or leave out --grid.")
    left = what_is_left(" ".join(letters or ()), hints_text, found_text, center=center, spelling=spelling)
    if found and _is_empty(found_text):  # no error, since every game starts that way
        print(f"{found_name} is empty.", file=sys.stderr)
    if as_json:
        terminal.print_json(left.report())
    else:
        _print_left(left)


def _is_empty(text: str) -> bool:
    """Whether it has no letter or digit. An empty spreadsheet may still have commas."""
    return not any(map(str.isalnum, text))


def _print_left(left: "Left") -> None:
    print(f"{terminal.spaced(left.honeycomb.letters)}, center {left.honeycomb.center.upper()}")
    print(f"Found: {terminal.counted(len(left.found), 'word')}")
    print(
        f"Left: {terminal.counted(left.words_left, 'word')}, {terminal.counted(left.points_left, 'point')}, "
        f"{terminal.counted(left.pangrams_left, 'pangram')}"
    )
    if left.grid:
        print("\nBy first letter and length")
        _print_grid(left)
    if left.pairs:
        print("\nBy first two letters")
        for first in sorted({pair[0] for pair in left.pairs}):
            pairs = sorted(pair for pair in left.pairs if pair[0] == first)
            print("  ".join(f"{pair.upper()}-{left.pairs[pair]}" for pair in pairs))
    for note in left.notes:
        print()
        terminal.print_wrapped(note)


def _print_grid(left: "Left") -> None:
    letters, lengths = (sorted(set(axis)) for axis in zip(*left.grid, strict=True))
    rows = {letter.upper(): [left.grid[letter, length] for length in lengths] for letter in letters}
    rows["All"] = [sum(column) for column in zip(*rows.values(), strict=True)]
    terminal.print_table(
        ["", *map(str, lengths), "All"],
        ([name, *(count or "-" for count in counts), sum(counts)] for name, counts in rows.items()),
    )
