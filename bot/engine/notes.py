"""Notes for a query that can be solved as typed, but was probably meant another way.

They depend only on the query, never on its answers, and each quotes at most two typed letters.
"""

import re

from bot.engine import wordlists
from bot.engine.grid import Grid, neighbors
from bot.engine.honeycomb import Honeycomb
from bot.engine.letters import BLANK, LETTER, fold
from bot.engine.pattern import has_dashes_for_blanks, read_pattern
from bot.engine.scoring import MIN_WORD_LENGTH
from bot.engine.typed import is_center_marked, read_center, read_letters
from bot.engine.wheel import WHEEL_SIZE, Wheel
from bot.languages import ENGLISH, Language
from bot.translation import tr

_BOLD_LETTER = re.compile(rf"\*\*({LETTER})\*\*")
_USUAL_CAPITAL = re.compile(r"^\W*\w|\b\w(?=[a-z]{2})")  # that starts the text or a word


def honeycomb_notes(text: str, center: str | None = None, language: Language = ENGLISH) -> list[str]:
    """Sentences to show beside the solution of `Honeycomb.parse(text, center)`. Usually there are none."""
    taken, letter = Honeycomb.parse(text, center, language).center, _stands_out(text, language)
    if read_center(center, language) or is_center_marked(text) or letter in ("", taken):
        return []
    return [tr("The center was taken to be {letter}.", letter=taken.upper()) + _how_to_center(letter)]


def wheel_notes(
    text: str,
    center: str | None = None,
    language: Language = ENGLISH,
    *,
    min_length: int = MIN_WORD_LENGTH,
    pattern: str | None = None,
) -> list[str]:
    """Sentences to show beside the solution of `Wheel.parse(text, center)`. Usually there are none."""
    wheel = Wheel.parse(text, center, language)
    runs, bracketed = read_letters(text, None, language)
    tiles, notes = len(wheel.letters), []
    if wheel.center and not bracketed and wheel.center in "".join(runs) and tiles < WHEEL_SIZE:
        letter = wheel.center.upper()
        notes.append(
            tr(
                "The center {letter} was taken to be one of these {count} tiles, "
                "so type another {letter} among the letters to add it as a tile of its own.",
                letter=letter,
                count=tiles,
            )
        )
    if not wheel.center and (letter := _stands_out(text, language) or _likely_center(runs, language)):
        notes.append(tr("This wheel has no center.") + _how_to_center(letter))
    pattern = read_pattern(pattern or "", language)
    longest = tiles if "*" in pattern else min(tiles, len(pattern))
    if longest < min_length:
        notes.append(
            tr(
                "The minimum length is {minimum}, but no word here can be longer than {longest}. "
                "Lower the minimum length to see shorter words.",
                minimum=min_length,
                longest=longest,
            )
        )
    return notes


def double_letter_notes(text: str) -> list[str]:
    """For a refusal, whose counts of letters would otherwise seem wrong."""
    return [
        tr("{typed} counts as {letters}.", typed=each, letters=fold(each).upper())
        for each in "ßœæ"
        if each in text.lower()
    ]


def two_letter_notes(text: str, language: Language) -> list[str]:
    """For two tiles that may have been typed for one, as UE is for Ü: in a known word, or beside blanks."""
    words = [word for word in language.alphabet.fold(text).split() if language.other_readings(word)]
    doubtful = [word for word in words if not word.isalpha() or wordlists.meant(word, language) != word]
    return [
        tr(
            "{typed} was read as two letters. For {letter}, type {letter}.",
            typed=two.upper(),
            letter=one.upper(),
        )
        for two, one in language.typed_as.items()
        if any(two in word for word in doubtful)
    ]


def pattern_notes(text: str) -> list[str]:
    return [tr("Each dash was read as a blank.")] if has_dashes_for_blanks(text) else []


def grid_notes(grid: Grid) -> list[str]:
    letters = grid.cells()
    if len(letters) > 1 and 1 in (len(grid.rows), len(grid.rows[0])):
        return [tr("This was read as one line of letters. For a grid, put a slash after each row.")]
    beside_q = {letters.get(near) for cell in letters if letters[cell] == "q" for near in neighbors(cell)}
    if grid.qu and "u" in beside_q:
        return [tr("Q was read as QU, as in Boggle. If its U is the cell beside it, turn the qu option off.")]
    return []


def _how_to_center(letter: str) -> str:
    return " " + tr("To make {letter} the center, put it in brackets: [{letter}].", letter=letter.upper())


def _stands_out(text: str, language: Language) -> str:
    """The one letter that is in bold or in another case than the rest, or else nothing."""
    letters = list(filter(str.isalpha, text))
    capitals = list(filter(str.isupper, _USUAL_CAPITAL.sub("", text)))
    small = list(filter(str.islower, letters))
    marks = _BOLD_LETTER.findall(text), capitals, small if len(letters) > 3 else []
    return language.alphabet.fold(next((each[0] for each in marks if len(each) == 1), ""))[:1]


def _likely_center(runs: list[str], language: Language) -> str:
    """The one letter that stands alone, or the first of a wheel that was copied tile by tile."""
    alone = [run for run in runs if len(run) == 1 and run != BLANK]
    if len(alone) == len(runs) == WHEEL_SIZE and "".join(runs) not in wordlists.accepted(language):
        return alone[0]
    return alone[0] if len(alone) == 1 and len(runs) in (2, 3) else ""
