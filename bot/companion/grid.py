"""Reads the grid of published hints: how many words there are of each first letter and length.

A copied table may arrive with one row to a line, one cell to a line, all on one line, or with nothing between
its cells. So the grid is found by its labels, and not by its lines.
"""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice, product

from bot.companion.paste import SUM, line_at
from bot.engine.scoring import HONEYCOMB_SIZE, MIN_WORD_LENGTH
from bot.errors import InputError
from bot.translation import tr

Cell = tuple[str, int]  # first letter and length

_LONGEST_WORD = 30
_MAX_READINGS = 500  # ways to split digits that have run together; a real grid has a handful
_SUM_LABELS = (SUM, "tot", "total", "totals", "sum", "all")

_LABELED = re.compile(rf"(^(?![a-z{SUM}])|{SUM}|tot(?=[a-z] ?:)|[a-z]+)([^a-z{SUM}]*)")
_LENGTHS = re.compile("".join(f"({length})?" for length in range(MIN_WORD_LENGTH, _LONGEST_WORD + 1)))
_CELLS = re.compile(r"(?:\s*:)?([-0-9\s.·,]*)")
_CELL = re.compile(r"[0-9]+|-|·|(?<!\S)\.(?!\S)")


@dataclass(frozen=True)
class _Part:
    """A run of letters, and all that follows it up to the next letter."""

    label: str
    rest: str
    offset: int

    @property
    def cells(self) -> str:
        match = _CELLS.match(self.rest)
        return match[1] if match else ""

    @property
    def is_letter_row(self) -> bool:
        return len(self.label) == 1 and self.label != SUM and bool(re.search("[-0-9]", self.cells))

    @property
    def is_blank_row(self) -> bool:
        return len(self.label) == 1 and self.label != SUM and not self.rest.strip(" \t\n:,")


def read_grid(text: str) -> Counter[Cell] | None:
    """The grid in a plain paste, checked against its own totals, or None if there is none."""
    parts = [_Part(match[1], match[2], match.start()) for match in _LABELED.finditer(text)]
    parts = [part for part in parts if not part.is_blank_row]
    for first, part in enumerate(parts):
        above = parts[first - 1] if first else _Part("", "", 0)
        if not part.is_letter_row or above.is_letter_row:
            continue
        has_totals = first > 1 and above.label in _SUM_LABELS and not _lengths(above)
        lengths = _lengths(parts[first - 2] if has_totals else above)
        # Prose has numbers and single letters too, as in "5 a 10-minute game".
        if lengths and (has_totals or len(lengths) > 1 or part.rest.startswith(":")):
            return _read_rows(text, parts[first:], lengths, has_totals)
        if part.rest.startswith(":") and len(_CELL.findall(part.cells)) > 2:
            raise InputError(
                tr(
                    "The grid on line {line} of the hints has no word lengths above it; copy its top line "
                    "too.",
                    line=line_at(text, part.offset),
                )
            )
    return None


def _lengths(part: _Part) -> list[int]:
    """The rising word lengths with which a part ends."""
    lengths: list[int] = []
    # A Markdown table has a rule of dashes under its top line.
    for digits in reversed(re.split(r"[\s,]+", part.rest.rstrip(" \t\n-:,").lstrip(" :)."))):
        match = _LENGTHS.fullmatch(digits.lstrip("#),"))
        run = [int(length) for length in match.groups() if length] if match else []
        if not run or (lengths and run[-1] >= lengths[0]):
            break
        lengths = run + lengths
    return lengths


def _read_rows(text: str, parts: list[_Part], lengths: list[int], has_totals: bool) -> Counter[Cell]:
    rows: dict[str, list[list[int]]] = {}
    for part in parts:
        if not part.is_letter_row:
            break
        if part.label in rows or len(rows) == HONEYCOMB_SIZE:
            raise InputError(
                tr("{row} is one too many: a grid has one row for each letter.", row=_name(text, part))
            )
        rows[part.label] = _readings(text, part, len(lengths), needs_total=has_totals)

    tables = list(islice(product(*rows.values()), _MAX_READINGS))
    last = parts[len(rows)] if len(rows) < len(parts) else None
    if last and last.label in _SUM_LABELS and re.search("[0-9]", last.cells):
        stated = _readings(text, last, len(lengths), needs_total=False)
        sums = [[sum(column) for column in zip(*table, strict=True)] for table in tables]
        tables = [table for table, columns in zip(tables, sums, strict=True) if columns in stated]
        if not tables:
            length, said, counted = next(
                column for column in zip(lengths, stated[0], sums[0], strict=True) if column[1] != column[2]
            )
            raise InputError(
                tr(
                    "{row} gives {said} for {length}-letter words, but that column adds up to {counted}.",
                    row=_name(text, last),
                    said=said,
                    length=length,
                    counted=counted,
                )
            )
    if len(tables) > 1:
        raise InputError(
            tr(
                "The numbers of the grid on line {line} of the hints have run together; put spaces between "
                "them.",
                line=line_at(text, parts[0].offset),
            )
        )
    return Counter(
        {
            (letter, length): count
            for letter, counts in zip(rows, tables[0], strict=True)
            for length, count in zip(lengths, counts, strict=True)
            if count
        }
    )


def _readings(text: str, row: _Part, width: int, *, needs_total: bool) -> list[list[int]]:
    """Each way to read a row as `width` counts that agree with its total. There is at least one."""
    lines = [line for line in row.cells.split("\n") if line.strip()]
    cells = _CELL.findall(lines[0])
    if len(cells) == 1 and len(lines) >= width:
        cells = _CELL.findall(row.cells)[: width + 1]
    if len(cells) <= width and (fields := _fields(row)):
        if len(fields) == width + 1:
            cells = fields
        elif len(fields) <= width and not needs_total:  # blanks at the end of a line may be trimmed
            cells = fields + ["-"] * (width - len(fields))

    if all(len(cell) <= 3 for cell in cells):
        counts = [int(cell) if cell.isdigit() else 0 for cell in cells]
        if len(counts) == width and not needs_total:
            return [counts]
        if len(counts) == width + 1:
            if (counted := sum(counts[:-1])) != (total := counts[-1]):
                raise InputError(
                    tr(
                        "{row} adds up to {counted}, but its total says {total}.",
                        row=_name(text, row),
                        counted=counted,
                        total=total,
                    )
                )
            return [counts[:-1]]
    if readings := _split_run("".join(_CELL.findall(lines[0])), width):
        return readings
    raise InputError(
        tr(
            "{row} doesn't fit the word lengths above it: it needs a number under each, or a dash where the "
            "cell is blank, then its total.",
            row=_name(text, row),
        )
    )


def _fields(row: _Part) -> list[str]:
    """A row's cells up to its last filled one, if tabs, commas or line breaks show where the blanks are."""
    line = row.cells.partition("\n")[0]
    fields = [field.strip() for field in (re.split("[\t,]", line) if line.strip() else row.cells.split("\n"))]
    if len(fields) == 1 or not all(_CELL.fullmatch(field) for field in fields if field):
        return []
    while not fields[-1]:
        fields.pop()
    return [field or "-" for field in (fields if fields[0] else fields[1:])]


def _split_run(run: str, width: int) -> list[list[int]]:
    """Each way to split characters that have run together into `width` counts and their total."""
    splits: list[tuple[list[int], str]] = [([], run)]
    for cells_after in reversed(range(width)):
        splits = [
            ([*counts, int(rest[:size]) if rest[0].isdigit() else 0], rest[size:])
            for counts, rest in splits
            for size in (1, 2)
            if cells_after < len(rest) - size <= 2 * cells_after + 3
            and (size == 1 or re.match("[1-9][0-9]", rest))
        ]
        if len(splits) > _MAX_READINGS:
            return []
    return [counts for counts, rest in splits if rest.replace("-", "0") == str(sum(counts))]


def _name(text: str, row: _Part) -> str:
    if row.label in _SUM_LABELS:
        return tr("The Σ row (line {line} of the hints)", line=line_at(text, row.offset))
    return tr(
        "Row {letter} (line {line} of the hints)", letter=row.label.upper(), line=line_at(text, row.offset)
    )
