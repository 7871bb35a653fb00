"""Reads published hints: the letters, the totals, the grid and the two-letter list. Any may be missing."""

import re
from collections import Counter
from dataclasses import dataclass
from unicodedata import normalize

from bot.companion.grid import Cell, read_grid
from bot.companion.paste import blank, line_at, plain
from bot.companion.starts import take_pairs
from bot.engine import Honeycomb, word_points
from bot.engine.scoring import HONEYCOMB_SIZE, PANGRAM_BONUS
from bot.errors import InputError
from bot.translation import tr

MAX_HINTS_CHARACTERS = 20_000

_NUMBER = r"([0-9]{1,2},[0-9]{3}|[0-9]{1,5})(?![0-9])"
# The grid's top line, which starts with 4, may have run into the number of pangrams.
_PANGRAMS = r"([0-9]{1,3}?)(?=4[ \t]?[5-9][0-9 \t]{0,60}(?:σ|tot)|[^0-9]|$)"
_GAP = r"[\s,;:=·•/-]{0,8}"
_TOTALS_LINES = (
    re.compile(rf"words{_GAP}{_NUMBER}{_GAP}points{_GAP}{_NUMBER}{_GAP}pangrams?{_GAP}{_PANGRAMS}"),
    re.compile(rf"(?<![0-9]){_NUMBER} words{_GAP}{_NUMBER} points{_GAP}(?:and )?{_NUMBER} pangrams?"),
)
# A total that stands alone must start its phrase: "4-letter words: 3" and "genius points: 25" are not totals.
_ALONE = r"(?<![a-z])(?<![a-z] )(?:(?:total|number of|max|maximum|puzzle|possible) ){0,3}"
_TOTALS_ALONE = tuple(
    re.compile(rf"{_ALONE}(?:{label}) ?[:=]\s{{0,4}}{_NUMBER}")
    for label in ("words|answers", "points|score", "pangrams?")
)
_PERFECT = re.compile(r"\( ?([0-9]{1,3}) ?perfect ?\)|perfect pangrams? ?: ?([0-9]{1,3})")

_SPACED_LETTERS = re.compile(r"(?<![a-z'’])(?:[\[(]?[a-z][\])]?[\s,]{1,4}){6}[\[(]?[a-z][\])]?(?![a-z'’:])")
_JOINED_LETTERS = re.compile(r"(?<![a-z])([a-z] ?[a-z]{6})\s{0,8}#")  # just before the struck-out totals


@dataclass(frozen=True)
class Hints:
    """What a paste says about a whole puzzle, with all that follows from it. None is not known."""

    honeycomb: Honeycomb | None
    words: int
    points: int | None
    pangrams: int | None
    perfect_pangrams: int | None
    grid: Counter[Cell] | None
    pairs: Counter[str] | None


def read_hints(pasted: str) -> Hints:
    """The hints in a paste. Raises InputError if it has none, or if its parts disagree."""
    # Some characters unfold into many, so the limit holds for the normalized text too.
    if len(pasted) > MAX_HINTS_CHARACTERS or len(normalize("NFKC", pasted)) > MAX_HINTS_CHARACTERS:
        raise InputError(
            tr(
                "The hints are too long: the limit is {max_hints_characters} characters.",
                max_hints_characters=MAX_HINTS_CHARACTERS,
            )
        )
    text = plain(pasted)
    text, (words, points, pangrams), line = _take_totals(text)
    perfect = _PERFECT.search(text)
    # The x of "ALL x4" and the last of the puzzle's letters would look like rows of the grid.
    rest, pairs = take_pairs(text)
    grid = read_grid(_SPACED_LETTERS.sub(lambda letters: blank(letters[0], 0, len(letters[0])), rest))

    totals = tr("The totals (line {line} of the hints)", line=line)
    for name, table in (tr("the grid"), grid), (tr("the two-letter list"), pairs):
        if table is not None and words not in (None, table.total()):
            raise InputError(
                tr(
                    "{totals} say WORDS: {words}, but {name} adds up to {number}.",
                    totals=totals,
                    words=words,
                    name=name,
                    number=table.total(),
                )
            )
    if grid is not None and pairs is not None:
        _check_rows(grid, pairs)
    words = (grid or pairs or Counter()).total() or words
    if not words:
        raise InputError(
            tr(
                "I can't find a grid, a two-letter list or a number of words in those hints; paste them as "
                "published, or leave the hints out."
            )
        )
    if grid is not None:
        points, pangrams = _points_and_pangrams(grid, points, pangrams, totals)
    if (pangrams or 0) > words or (points is not None and points < fewest_points(words, pangrams or 0)):
        raise InputError(
            tr("{totals} give numbers of words, points and pangrams that can't all be right.", totals=totals)
        )
    perfect_pangrams = int(perfect[1] or perfect[2]) if perfect else None
    return Hints(_read_letters(text), words, points, pangrams, perfect_pangrams, grid, pairs)


def grid_points(grid: Counter[Cell]) -> int:
    """What the words of a grid are worth, before the bonus for pangrams."""
    return sum(
        count * word_points(letter * length, pangram=False) for (letter, length), count in grid.items()
    )


def room_for_pangrams(grid: Counter[Cell]) -> int:
    """How many words of a grid are long enough to be pangrams."""
    return sum(count for (_, length), count in grid.items() if length >= HONEYCOMB_SIZE)


def fewest_points(words: int, pangrams: int) -> int:
    """The least that so many words can be worth, if so many of them are pangrams."""
    return words - pangrams + pangrams * (HONEYCOMB_SIZE + PANGRAM_BONUS)


def _take_totals(text: str) -> tuple[str, list[int | None], int]:
    """The text without its totals; the words, points and pangrams that they give; and their line."""
    for pattern in _TOTALS_LINES:
        if matches := list(pattern.finditer(text)):
            first = matches[0]
            if other := next((match for match in matches if match.groups() != first.groups()), None):
                raise InputError(
                    tr(
                        "Line {line} of the hints has the totals of a second puzzle; paste one day's hints "
                        "only.",
                        line=line_at(text, other.start()),
                    )
                )
            numbers: list[int | None] = [int(number.replace(",", "")) for number in first.groups()]
            return blank(text, *first.span()), numbers, line_at(text, first.start())
    alone = [pattern.search(text) for pattern in _TOTALS_ALONE]
    line = min((line_at(text, match.start()) for match in alone if match), default=0)
    for match in filter(None, alone):
        text = blank(text, *match.span())
    return text, [int(match[1].replace(",", "")) if match else None for match in alone], line


def _read_letters(text: str) -> Honeycomb | None:
    """The puzzle's letters, which hints give with the center first."""
    spaced = [match[0] for match in _SPACED_LETTERS.finditer(text)]
    # An ordinary word may stand before the totals too, but not with its last six letters in order.
    joined = [run for run in _JOINED_LETTERS.findall(text) if list(run[-6:]) == sorted(run[-6:])]
    for run in spaced + joined:
        try:
            return Honeycomb.parse(run)
        except InputError:
            continue
    return None


def _check_rows(grid: Counter[Cell], pairs: Counter[str]) -> None:
    for letter in sorted({cell[0] for cell in grid} | {pair[0] for pair in pairs}):
        in_grid = sum(count for cell, count in grid.items() if cell[0] == letter)
        in_list = sum(count for pair, count in pairs.items() if pair[0] == letter)
        if in_grid != in_list:
            raise InputError(
                tr(
                    "Row {letter} of the grid adds up to {in_grid}, but the {letter} line of the two-letter "
                    "list adds up to {in_list}.",
                    letter=letter.upper(),
                    in_grid=in_grid,
                    in_list=in_list,
                )
            )


def _points_and_pangrams(
    grid: Counter[Cell], points: int | None, pangrams: int | None, totals: str
) -> tuple[int | None, int | None]:
    """Both totals, if either is given: with the grid, each follows from the other."""
    if pangrams is None:
        if points is None:
            return None, None
        pangrams = min(max((points - grid_points(grid)) // PANGRAM_BONUS, 0), room_for_pangrams(grid))
    if pangrams > room_for_pangrams(grid):
        raise InputError(
            tr(
                "{totals} say PANGRAMS: {pangrams}, but the grid has too few long words for that.",
                totals=totals,
                pangrams=pangrams,
            )
        )
    worth = grid_points(grid) + PANGRAM_BONUS * pangrams
    if points not in (None, worth):
        raise InputError(
            tr(
                "{totals} say POINTS: {points}, but the grid and its pangrams are worth {worth}.",
                totals=totals,
                points=points,
                worth=worth,
            )
        )
    return worth, pangrams
