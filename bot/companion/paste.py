"""Pasted text in one plain form, which the readers of the grid, the list and the totals share."""

import re
import unicodedata

from bot.companion.aligned import fill_blanks
from bot.engine import fold

SUM = "σ"

_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−─⁃", "-")
    | dict.fromkeys("∑ʃ", SUM)  # the summation sign, and Esh, whose capital looks like it
    | dict.fromkeys('*_`"', " ")  # Markdown, and a spreadsheet's quotes
    | dict.fromkeys("×✕✖", "x")
    | dict.fromkeys("|│;", "\t")
)


def plain(text: str) -> str:
    """Lowercase text with one kind each of line break, space, dash and sum sign. Lines keep their numbers."""
    text = fold(unicodedata.normalize("NFKC", text)).translate(_PLAIN)
    lines = re.sub(r"(?<=[0-9])\.0\b", "  ", text).splitlines()  # spreadsheets may write 2 as 2.0
    return "\n".join(re.sub(r"[^\S\t]+", " ", line) for line in fill_blanks(lines))


def line_at(text: str, offset: int) -> int:
    """The number of the line that holds this offset, counting from 1."""
    return text.count("\n", 0, offset) + 1


def blank(text: str, start: int, end: int) -> str:
    """The text with a part that has been read struck out, so that no other reader takes it."""
    return text[:start] + re.sub(r"[^\n]", "#", text[start:end]) + text[end:]
