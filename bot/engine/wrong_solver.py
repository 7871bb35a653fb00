"""Tells by a query's shape when it was meant for another solver."""

import re
from contextlib import suppress
from typing import Literal

from bot.engine import wordlists
from bot.engine.boxed import ON_A_SIDE, SIDES, Boxed
from bot.engine.grid import Grid
from bot.engine.letters import LETTER
from bot.engine.pattern import has_dashes_for_blanks
from bot.engine.scoring import HONEYCOMB_SIZE
from bot.engine.typed import SEPARATORS, is_center_marked
from bot.engine.wheel import MAX_BLANKS, WHEEL_SIZE
from bot.errors import InputError
from bot.languages import Language
from bot.translation import mark, tr

SolverName = Literal["solve", "wheel", "pattern", "anagram", "boxed", "grid"]

_RACK = re.compile(rf"{LETTER}{{5,}}\?{{1,{MAX_BLANKS}}}")  # letters, and blanks after them
_POINTERS: dict[SolverName, str] = {
    "solve": mark("For a honeycomb, use {command}."),
    "wheel": mark("For words from some of these letters, use {command}."),
    "pattern": mark("For a word with blanks, use {command}."),
    "anagram": mark("For anagrams of these letters, use {command}."),
    "boxed": mark("For Letter Boxed, use {command}."),
    "grid": mark("For a grid of letters, use {command}."),
}


def pointer(text: str, asked: SolverName, prefix: str, language: Language, *, was_refused: bool) -> list[str]:
    """A sentence that names the solver that the text suits better, or none. `prefix` makes it a command."""
    likely, is_plain_to_see = _likely_solver(language.alphabet.fold(text), asked, language)
    if likely and likely != asked and (was_refused or is_plain_to_see):
        return [tr(_POINTERS[likely], command=prefix + likely)]
    return []


def _likely_solver(text: str, asked: SolverName, language: Language) -> tuple[SolverName | None, bool]:
    """The solver that the text suits, and whether to say so even if the one that was asked can read it."""
    runs = [run for run in SEPARATORS.split(text) if run]
    typed = "".join(runs)
    is_honeycomb = len(typed) == len(set(typed)) == HONEYCOMB_SIZE
    if not re.fullmatch(f"[{language.alphabet.letters}?._*…]+", typed):
        return None, False
    if asked == "anagram" and len(runs) > 3 and all(run in wordlists.accepted(language) for run in runs):
        return None, False  # a phrase whose words happen to be of one length
    if asked == "boxed" and len(runs) == SIDES and len(typed) < SIDES * (ON_A_SIDE + 1):
        return None, False  # a box with a slip
    with suppress(InputError):
        if len(runs) == SIDES and Boxed.parse(text, language):
            return "boxed", True
    with suppress(InputError):
        rows = Grid.parse(text, language).rows
        if min(len(rows), len(rows[0])) >= 3 and (len(runs) == len(rows) or len(typed) > WHEEL_SIZE):
            return "grid", len(runs) > 3
    if is_center_marked(text):
        return "solve" if is_honeycomb else "wheel", asked != "wheel"
    if _RACK.fullmatch(typed):
        return "wheel", False
    if not typed.isalpha():
        return "pattern", asked == "grid" and len(runs) in (1, len(typed))
    if asked == "pattern":
        return "anagram", not has_dashes_for_blanks(text)
    if len(runs) > 1 and min(map(len, runs)) > 1 and len(typed) > WHEEL_SIZE:
        is_uneven_grid = asked == "grid" and len(runs) > 2
        return None if is_uneven_grid else "anagram", asked == "wheel"
    if is_honeycomb:
        return "solve", asked == "grid"
    return "wheel" if len(typed) == WHEEL_SIZE else None, False
