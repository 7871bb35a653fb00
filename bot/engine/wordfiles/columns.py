"""Reads a word list that is a table, or whose words are separated by commas or the like."""

import csv
from collections.abc import Callable, Sequence

from bot.engine.letters import fold
from bot.engine.wordfiles.entries import (
    DEFINED,
    NO_WORD,
    QUOTES,
    SAMPLE_SIZE,
    Entries,
    is_sorted,
    is_word,
    sample_of,
    share,
)
from bot.engine.wordfiles.totals import without_totals

WORD_HEADINGS: tuple[str, ...] = ("word", "words", "headword", "term", "entry", "lemma", "spelling", "answer")
WORD_HEADINGS += ("palabra", "palabras", "lema", "mot", "mots", "lemme", "wort", "worter", "woerter")

_NUMBER_HEADINGS = (
    "count",
    "freq",
    "frequency",
    "id",
    "length",
    "number",
    "points",
    "rank",
    "score",
    "frecuencia",
    "frequence",
    "rang",
    "anzahl",
    "haufigkeit",
)
_OTHER_HEADINGS = (*_NUMBER_HEADINGS, "clue", "definition", "meaning", "note", "notes", "part", "pos")
_ROWS_ABOVE_HEADING = 10
_DELIMITERS = {"\t": "tabs", ",": "commas", ";": "semicolons", "|": "bars"}


def columns(lines: list[str], sample: Sequence[str], is_punctuation: Callable[[str], bool]) -> Entries | None:
    """The entries, if most lines have one delimiter and it gives words.

    `is_punctuation` tells a delimiter that is only part of each line's definition.
    """
    for delimiter, delimiters in _DELIMITERS.items():
        if 2 * sum(delimiter in line for line in sample) < len(sample):
            continue
        # Only spreadsheets' formats quote cells. Elsewhere a stray quote would swallow the lines after it.
        quote = '"' if delimiter in ",;" else None
        try:
            cells = csv.reader(lines, delimiter=delimiter, quotechar=quote, skipinitialspace=True)
            rows = [row for row in cells if "".join(row).strip() and not row[0].startswith("#")]
        except csv.Error:
            continue
        first_row, place = _heading(rows)
        if not first_row and _is_all_words(rows):
            return Entries(
                [_unquoted(cell) for row in rows for cell in row], f"words separated by {delimiters}"
            )
        place = word_column(rows[first_row:]) if place is None else place
        if place is None or (place and not first_row and is_punctuation(delimiter)):
            continue
        words = [_cell(row, place) or NO_WORD for row in rows[first_row:]]
        if not words or share(sample_of(words), is_word) >= 0.5:
            under = ", under a heading" if first_row else ""
            read_as = f"columns separated by {delimiters}, with the words in column {place + 1}{under}"
            return without_totals(Entries(words, read_as), rows[first_row:], list)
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


def _heading(rows: list[list[str]]) -> tuple[int, int | None]:
    """The first row of data, and the column that is headed Word or the like, if there is one."""
    below_data = False
    for number, row in enumerate(rows[:_ROWS_ABOVE_HEADING]):
        cells = [fold(_unquoted(cell)) for cell in row]
        place = next((cells.index(each) for each in WORD_HEADINGS if each in cells), None)
        has_label = any(cell in _OTHER_HEADINGS for cell in cells)
        # As in "reply: retort, answer".
        is_definition = DEFINED.match(cells[0]) and DEFINED.match(fold(rows[-1][0]))
        # Headings are words too, so one alone counts only at the top, and beside short text.
        if all(len(cell.split()) <= 3 and not _is_number(cell) for cell in cells) and not is_definition:
            if place is not None and (has_label or not below_data):
                return number + 1, place
            if (
                number == 0
                and any(cell in _NUMBER_HEADINGS for cell in cells)
                and any(map(_is_number, rows[-1]))
            ):
                return 1, None
        # A title above the heading has one cell.
        below_data |= sum(map(bool, cells)) > 1
    return 0, None


def _cell(row: Sequence[str], place: int) -> str:
    return _unquoted(row[place]) if place < len(row) else ""


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1] if len(cell) > 1 and cell[0] in QUOTES and cell[-1] in QUOTES else cell


def _is_number(cell: str) -> bool:
    return cell.strip().lstrip("-+.")[:1].isdecimal()
