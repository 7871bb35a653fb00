"""Reads a word list that is a table, or whose words are separated by commas or the like."""

import csv
from collections.abc import Sequence

from bot.engine.letters import fold
from bot.engine.wordfiles.entries import QUOTES, SAMPLE_SIZE, Entries, is_sorted, is_word, sample_of, share

WORD_HEADINGS = ("word", "words", "headword", "term", "entry", "lemma", "spelling", "answer")

_ROWS_ABOVE_HEADING = 10
_DELIMITERS = {"\t": "tabs", ",": "commas", ";": "semicolons", "|": "bars"}


def columns(lines: list[str], sample: Sequence[str]) -> Entries | None:
    """The entries, if most lines have one delimiter and it gives words."""
    for delimiter, delimiters in _DELIMITERS.items():
        if 2 * sum(delimiter in line for line in sample) < len(sample):
            continue
        # Only spreadsheets' formats quote cells. Elsewhere a stray quote would swallow the lines after it.
        quote = '"' if delimiter in ",;" else None
        try:
            cells = csv.reader(lines, delimiter=delimiter, quotechar=quote, skipinitialspace=True)
            rows = [row for row in cells if any(row) and not row[0].startswith("#")]
        except csv.Error:
            continue
        if _is_all_words(rows):
            words = [_unquoted(cell) for row in rows for cell in row]
            return Entries(words, f"words separated by {delimiters}")
        first_row, place = _heading(rows) or (0, word_column(rows))
        if place is None:
            continue
        # An empty cell leaves the whole row in its place, to be counted as skipped.
        words = [_cell(row, place) or f"{row}" for row in rows[first_row:]]
        if not first_row and _is_other_heading(rows):
            first_row, words = 1, words[1:]
        if share(sample_of(words), is_word) >= 0.5:
            under = ", under a heading" if first_row else ""
            return Entries(
                words, f"columns separated by {delimiters}, with the words in column {place + 1}{under}"
            )
    return None


def word_column(rows: Sequence[Sequence[str]]) -> int | None:
    """The first column of mostly different words, which rules out "noun" and "verb". Else the first."""
    sample = sample_of(range(len(rows)))
    choices = []
    for place in range(min(max((len(rows[number]) for number in sample), default=0), 50)):
        words = [word for number in sample if is_word(word := _cell(rows[number], place))]
        repeats_itself = 2 * len(set(words)) <= len(words)
        if 2 * len(words) > len(sample) and not (place and repeats_itself):
            choices.append((repeats_itself, place))
    return min(choices)[1] if choices else None


def _is_all_words(rows: list[list[str]]) -> bool:
    """Whether the rows are a list that runs on across lines, rather than a table."""
    cells = [
        _unquoted(cell) for number in sample_of(range(len(rows))) for cell in rows[number] if cell.strip()
    ]
    cells = cells[:SAMPLE_SIZE]
    if share(cells, is_word) < (0.9 if len(rows) > 1 else 0.6):
        return False
    return len(rows) == 1 or (len(cells) > 1.5 * min(len(rows), SAMPLE_SIZE / 2) and is_sorted(cells))


def _heading(rows: list[list[str]]) -> tuple[int, int] | None:
    """The first row below a heading such as Word, and the heading's column."""
    for number, row in enumerate(rows[:_ROWS_ABOVE_HEADING]):
        cells = [fold(_unquoted(cell)) for cell in row]
        labels = all(len(cell.split()) <= 3 and not _is_number(cell) for cell in cells)
        # A title above the heading has one cell. After a row of data, "word" is data too.
        if labels and (heading := next((each for each in WORD_HEADINGS if each in cells), None)):
            return number + 1, cells.index(heading)
        if sum(map(bool, cells)) > 1:
            break
    return None


def _is_other_heading(rows: list[list[str]]) -> bool:
    """Whether the first row has labels above a column of numbers."""
    return (
        len(rows) > 1
        and not any(map(_is_number, rows[0]))
        and any(label and _is_number(cell) for label, cell in zip(rows[0], rows[1], strict=False))
    )


def _cell(row: Sequence[str], place: int) -> str:
    return _unquoted(row[place]) if place < len(row) else ""


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1] if len(cell) > 1 and cell[0] in QUOTES and cell[-1] in QUOTES else cell


def _is_number(cell: str) -> bool:
    return cell.strip().lstrip("-+.")[:1].isdecimal()
