"""Finds the rows in which a spreadsheet sums up a list. "Total" is a word too, so its label is not enough."""

import re
from collections.abc import Callable, Sequence
from math import isclose

from bot.engine.letters import fold
from bot.engine.wordfiles.entries import Entries, T, sample_of, share

_LABELS = (
    "total",
    "totals",
    "subtotal",
    "sum",
    "count",
    "average",
    "mean",
    "median",
    "min",
    "max",
    "suma",
    "somme",
    "summe",
    "gesamt",
)
_LAST_ROWS = 5
_NUMBER = re.compile(r"-?\d{1,18}(?:\.\d{1,18})?%?")


def without_totals(entries: Entries, rows: Sequence[T], cells_of: Callable[[T], list[str]]) -> Entries:
    """The entries less those that sum up the rest. There is a row for each entry."""
    words = entries.words
    start, end = int(bool(words) and fold(words[0]) == "total"), len(words)
    while end > max(start, len(words) - _LAST_ROWS) and fold(words[end - 1]) in _LABELS:
        end -= 1
    if not 2 <= end - start < len(words):
        return entries
    others = [cells_of(row) for row in rows[start:end]]
    totals = {
        number
        for number in (*range(start), *range(end, len(words)))
        if _adds_up(cells_of(rows[number]), others)
        or (number >= end and _stands_out(cells_of(rows[number]), others))
    }
    if not totals:
        return entries
    kept = [word for number, word in enumerate(words) if number not in totals]
    return Entries(kept, f"{entries.read_as}, leaving out the totals")


def _stands_out(row: Sequence[str], others: Sequence[Sequence[str]]) -> bool:
    """Whether the row is a label and figures alone, and has capitals as the other rows do not."""
    labels = [cell.strip() for cell in row if any(map(str.isalpha, cell))]
    if len(labels) != 1 or labels[0].islower():
        return False
    has_same_case = str.isupper if labels[0].isupper() else str.istitle
    starts = [
        next((cell for cell in other if any(map(str.isalpha, cell))), "") for other in sample_of(others)
    ]
    return share(starts, has_same_case) < 0.1


def _adds_up(row: Sequence[str], others: Sequence[Sequence[str]]) -> bool:
    """Whether a cell is the sum of its column, and not just the next row number."""
    for place, cell in enumerate(row[:50]):
        if total := _number(cell):
            column = [_number(other[place]) if place < len(other) else 0 for other in others]
            is_numbering = total == column[-1] + 1 == column[-2] + 2
            if not is_numbering and isclose(total, sum(column) or len(column), abs_tol=0.01):
                return True
    return False


def _number(cell: str) -> float:
    """The cell's value, or 0 if it has none."""
    digits = "".join(cell.replace(",", "").split())
    return float(digits.rstrip("%")) if _NUMBER.fullmatch(digits) else 0
