"""Notes for a wheel that can be solved as typed, but was probably meant another way."""

import re

from bot.engine.letters import BLANK, fold
from bot.engine.pattern import read_pattern
from bot.engine.scoring import MIN_WORD_LENGTH
from bot.engine.typed import read_letters
from bot.engine.wheel import WHEEL_SIZE, Wheel

_BOLD_LETTER = re.compile(r"\*\*([a-z])\*\*")


def wheel_notes(
    text: str, center: str | None = None, *, min_length: int = MIN_WORD_LENGTH, pattern: str | None = None
) -> list[str]:
    """Sentences to show beside the solution of `Wheel.parse(text, center)`. Usually there are none.

    They depend only on the query, never on its answers, and each quotes at most one typed letter.
    """
    wheel = Wheel.parse(text, center)
    runs, bracketed = read_letters(text, None)
    tiles, notes = len(wheel.letters), []
    if wheel.center and not bracketed and wheel.center in "".join(runs) and tiles < WHEEL_SIZE:
        letter = wheel.center.upper()
        notes.append(
            f"The center {letter} was taken to be one of these {tiles} tiles, "
            f"so type another {letter} among the letters to add it as a tile of its own."
        )
    if not wheel.center and (letter := _set_apart(text, runs).upper()):
        notes.append(
            f"This wheel has no center. To make {letter} the center, put it in brackets: [{letter}]."
        )
    pattern = read_pattern(pattern or "")
    longest = tiles if "*" in pattern else min(tiles, len(pattern))
    if longest < min_length:
        notes.append(
            f"The minimum length is {min_length}, but no word here can be longer than {longest}. "
            "Lower the minimum length to see shorter words."
        )
    return notes


def _set_apart(text: str, runs: list[str]) -> str:
    """The one letter that stands alone, in bold or as the only capital, or else nothing."""
    alone = [run for run in runs if len(run) == 1 and run != BLANK] if len(runs) in (2, 3) else []
    # A first capital is only what a phone's keyboard does.
    capitals = [] if text.strip()[0].isupper() else [fold(each) for each in text if each.isupper()]
    marks = _BOLD_LETTER.findall(fold(text)), alone, capitals
    return next((letters[0] for letters in marks if len(letters) == 1), "")[:1]
