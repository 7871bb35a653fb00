"""Lays out results for a terminal. Plain text, since a table library takes longer to load than a solve."""

import json
import shutil
import textwrap
from collections.abc import Iterable, Sequence

_MAX_WIDTH = 100


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str | int]]) -> None:
    cells = [[f"{cell:,}" if isinstance(cell, int) else cell for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(headings, *cells, strict=True)]
    print("\n".join("  ".join(map(str.rjust, row, widths)) for row in [headings, *cells]))


def print_wrapped(text: str, label: str = "") -> None:
    """Prints a paragraph at the terminal's width, indented under its label."""
    print(textwrap.fill(text, max(width(), 20), initial_indent=label, subsequent_indent=" " * len(label)))


def counted(count: int, singular: str, plural: str | None = None) -> str:
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def spaced(letters: str) -> str:
    return " ".join(letters.upper())


def width() -> int:
    return min(shutil.get_terminal_size().columns, _MAX_WIDTH)
