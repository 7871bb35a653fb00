"""Tells by a query's shape when it was meant for another solver."""

import re
from contextlib import suppress
from typing import Literal

from bot.engine.boxed import SIDES, Boxed
from bot.engine.grid import Grid
from bot.engine.letters import BLANK, fold
from bot.engine.scoring import HONEYCOMB_SIZE
from bot.engine.typed import SEPARATORS, is_center_marked
from bot.engine.wheel import MAX_BLANKS, WHEEL_SIZE
from bot.errors import InputError

SolverName = Literal["solve", "wheel", "pattern", "anagram", "boxed", "grid"]

_PURPOSES: dict[SolverName, str] = {
    "solve": "For a honeycomb",
    "wheel": "For words from some of these letters",
    "pattern": "For a word with blanks",
    "anagram": "For anagrams of these letters",
    "boxed": "For Letter Boxed",
    "grid": "For a grid of letters",
}


def pointer(text: str, asked: SolverName, prefix: str, *, was_refused: bool) -> list[str]:
    """A sentence that names the solver that the text suits better, or none. `prefix` makes it a command."""
    likely, is_plain_to_see = _likely_solver(fold(text), asked)
    if likely and likely != asked and (was_refused or is_plain_to_see):
        return [f"{_PURPOSES[likely]}, use {prefix}{likely}."]
    return []


def _likely_solver(text: str, asked: SolverName) -> tuple[SolverName | None, bool]:
    """The solver that the text suits, and whether to say so even if the one that was asked can read it."""
    runs = [run for run in SEPARATORS.split(text) if run]
    typed = "".join(runs)
    if not re.fullmatch(r"[a-z?._*…]+", typed):
        return None, False
    with suppress(InputError):
        if len(runs) == SIDES and Boxed.parse(text):
            return "boxed", True
    with suppress(InputError):
        rows = Grid.parse(text).rows
        if min(len(rows), len(rows[0])) >= 3 and len(runs) not in (1, len(typed)) and rows[0] != typed:
            return "grid", asked != "anagram" or len(rows) > 3
    if is_center_marked(text):
        return "solve" if len(typed) == len(set(typed)) == HONEYCOMB_SIZE else "wheel", asked == "anagram"
    if not typed.isalpha():
        is_rack = len(letters := typed.rstrip(BLANK)) > 4 and letters.isalpha()
        return "wheel" if is_rack and typed.count(BLANK) <= MAX_BLANKS else "pattern", False
    is_phrase = len(runs) > 1 and all(len(run) > 1 for run in runs) and len(typed) > WHEEL_SIZE
    if is_phrase or asked == "pattern":
        return "anagram", "-" not in text or asked != "pattern"
    if len(typed) == len(set(typed)) == HONEYCOMB_SIZE:
        return "solve", asked == "grid"
    if len(typed) == 16:
        return "grid", False
    return "wheel" if len(typed) > HONEYCOMB_SIZE + 1 and len(runs) in (1, len(typed)) else None, False
