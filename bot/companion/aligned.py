"""Fills the blank cells of a grid laid out with spaces, where only its place tells a count's column."""

import re

_TOP_LINE = re.compile(r"[a-z/ ]*?((?:\b[0-9]{1,2} +)+[0-9]{1,2})( +(?:σ|tot|totals?|sum|all))? *")
_ROW = re.compile(r"( *(?:[a-zσ]|tot|totals?|sum|all)(?: *:)?)((?: +[0-9]{1,3})*) *|\s*")
_NUMBER = re.compile("[0-9]+")
_WORD = re.compile(r"\S+")


def fill_blanks(lines: list[str]) -> list[str]:
    """The lowercase lines, with a dash in each blank cell. A row that doesn't line up is left as it is."""
    filled = list(lines)
    for at, line in enumerate(lines):
        if _ROW.fullmatch(line) or not (top := _TOP_LINE.fullmatch(line)):
            continue
        rows = {}
        for number in range(at + 1, len(lines)):
            if not (row := _ROW.fullmatch(lines[number])):
                break
            if row[2]:
                rows[number] = row
        # With single spaces throughout, the blanks have been squeezed out.
        if rows and "  " in line + "".join(row[2] for row in rows.values()):
            columns = [word.span() for word in _WORD.finditer(line, top.start(1))]
            if not top.start(1):  # forms trim the spaces that a paste starts with
                shift = min(row.start(2) + len(row[2]) - len(row[2].lstrip()) for row in rows.values())
                columns = _shifted(columns, shift, list(rows.values()))
            for number, row in rows.items():
                if (cells := _cells(row, columns)) and not (top[2] and cells[-1] == "-"):
                    filled[number] = " ".join([row[1], *cells])
    return filled


def _shifted(columns: list[tuple[int, int]], shift: int, rows: list[re.Match[str]]) -> list[tuple[int, int]]:
    """The columns, moved so that the first is over the first or second digit of the leftmost count."""
    first, second = ([(start + by, end + by) for start, end in columns] for by in (shift, shift + 1))
    return first if all(_cells(row, first) for row in rows) else second


def _cells(row: re.Match[str], columns: list[tuple[int, int]]) -> list[str] | None:
    """What stands under each column, or None unless each count has a column of its own."""
    cells = ["-"] * len(columns)
    for count in _NUMBER.finditer(row.string):
        over = [n for n, (start, end) in enumerate(columns) if start < count.end() and count.start() < end]
        if len(over) != 1 or cells[over[0]] != "-":
            return None
        cells[over[0]] = count[0]
    return cells
