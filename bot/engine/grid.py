"""A letter grid, as in Boggle: a word joins neighboring cells, diagonals too, each at most once."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import permutations, product
from math import isqrt
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bot.engine import wordlists
from bot.engine.lexicon import Lexicon
from bot.engine.typed import SEPARATORS, check_min_length, fold_typed
from bot.errors import InputError, describe
from bot.languages import ENGLISH, Language
from bot.languages.alphabet import Alphabet
from bot.translation import tr

Cell = tuple[int, int]  # a row and a column, from 0
Path = tuple[Cell, ...]

HOLE = "."
MAX_SIDE = 10
USUAL_MIN_LENGTH = 3
MOST_STEPS, MOST_STEPS_FOR_A_WORD = 4_000_000, 20_000

_POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)  # by length
_OTHER_HOLES = str.maketrans({"_": HOLE, "#": HOLE, "…": HOLE * 3})
# What may stand between rows. Within a row, any other separator is between cells.
_BETWEEN_ROWS = ("\n", r"[\])}]", "/", ";", r"\|", ",", "[-–—]", r"\s\s+", r"\s", SEPARATORS.pattern)
_DASH_AT_ROWS_END = re.compile(r"(?<!\S)-+\w|\w-+(?!\S)")  # so it separates nothing, and is a hole


def grid_points(word: str) -> int:
    return _POINTS[min(len(word), len(_POINTS) - 1)]


@dataclass(frozen=True)
class GridWords:
    """Each word with one of its paths, longest first. If the search was cut short, there may be more."""

    paths: dict[str, Path]
    is_cut_short: bool


@dataclass(frozen=True, slots=True)
class Grid:
    """A row has a letter for each cell, or a full stop for a hole. With `qu`, a Q stands for QU."""

    rows: tuple[str, ...]
    qu: bool = True
    language: Language = field(default=ENGLISH, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "rows", tuple(map(self.language.alphabet.fold, self.rows)))
        for character in "".join(self.rows):
            if character not in self.language.alphabet and character != HOLE:
                raise InputError(
                    tr("A grid takes letters, and . for a hole, not {typed}.", typed=describe(character))
                )
        if not self.letters:
            raise InputError(tr("A grid needs some letters, but this has none."))
        width = len(self.rows[0])
        for number, row in enumerate(self.rows, 1):
            if len(row) != width:
                raise InputError(
                    tr(
                        "The rows must be as long as each other, but row 1 has {width} and row {row} has "
                        "{count}. Type . for a hole.",
                        width=width,
                        row=number,
                        count=len(row),
                    )
                )
        if len(self.rows) == 1 and width > MAX_SIDE:
            raise InputError(
                tr("These {count} cells make no square, so put a slash after each row.", count=width)
            )
        if max(width, len(self.rows)) > MAX_SIDE:
            raise InputError(
                tr(
                    "A grid can be up to {limit} by {limit}, but this is {rows} by {columns}.",
                    limit=MAX_SIDE,
                    rows=len(self.rows),
                    columns=width,
                )
            )

    @classmethod
    def parse(cls, text: str, language: Language = ENGLISH, *, qu: bool = True) -> Self:
        """Reads the rows in turn. Those of a square need no separators."""
        text = fold_typed(text, language).translate(_OTHER_HOLES)
        text = text.replace("-", HOLE) if _DASH_AT_ROWS_END.search(text) else text
        # In "quit abcd" the QU is two cells, and in "quit abc" one.
        readings = [_read_rows(text), _read_rows(text.replace("qu", "q") if qu else text)]
        return cls(min(readings, key=lambda rows: (len(rows) == 1, _unevenness(rows))), qu, language)

    @property
    def letters(self) -> str:
        """Every letter that a word can use."""
        return "".join(map(self.tile, self.cells().values()))

    @property
    def is_large(self) -> bool:
        """Whether it may have many thousands of words."""
        return len(self.letters) > 25

    def solve(self, lexicon: Lexicon, *, min_length: int = USUAL_MIN_LENGTH) -> GridWords:
        check_min_length(min_length)
        tracer, ids = _Tracer(self), lexicon.index.ids_spelled_by(self.letters, None, 0, min_length)
        words = lexicon.packed.words_at(
            lexicon.packed.with_runs_in(tracer.runs_of_three(lexicon.language.alphabet), ids)
        )
        # From the shortest, so that a search that runs out of steps has the likeliest words.
        found = [(word, path) for word in reversed(words) if (path := tracer.trace(word))]
        return GridWords(dict(reversed(found)), tracer.has_given_up)

    def read(self, word: str) -> str:
        """A typed word, folded. Where it can be read in several ways, the first that has a path."""
        typed = fold_typed(word, self.language).strip()
        readings = self.language.readings(typed)
        return next(filter(_Tracer(self).trace, readings), typed) if len(readings) > 1 else typed

    def path(self, word: str) -> Path:
        """The cells that spell a typed word. Raises InputError if none do."""
        word = self.read(word)
        if not word or word in wordlists.blocked(self.language) or not (path := _Tracer(self).trace(word)):
            raise InputError(tr("That word has no path in this grid."))
        return path

    def tile(self, letter: str) -> str:
        """What a cell with this letter adds to a word."""
        return "qu" if letter == "q" and self.qu else letter

    def cells(self) -> dict[Cell, str]:
        """The letter of each cell that is no hole."""
        return {
            (row, column): letter
            for row, letters in enumerate(self.rows)
            for column, letter in enumerate(letters)
            if letter != HOLE
        }


def neighbors(cell: Cell) -> Iterator[Cell]:
    row, column = cell
    return (each for each in product(range(row - 1, row + 2), range(column - 1, column + 2)) if each != cell)


def _read_rows(text: str) -> tuple[str, ...]:
    """The rows that were probably meant: those that are most nearly of one length, and best a square."""
    readings = [
        tuple(row for piece in re.split(f"{between}|[\r\n]", text) if (row := SEPARATORS.sub("", piece)))
        for between in _BETWEEN_ROWS
    ]
    cells = "".join(readings[-1])
    if in_rows := [rows for rows in readings if 1 < len(rows) < len(cells)]:
        return min(in_rows, key=lambda rows: (_unevenness(rows), len(rows) != len(rows[0])))
    side = isqrt(len(cells))
    if side > 2 and side * side == len(cells):
        return tuple(cells[first : first + side] for first in range(0, len(cells), side))
    return readings[-1] if 1 < len(cells) <= MAX_SIDE else (cells,)


def _unevenness(rows: tuple[str, ...]) -> float:
    return max(map(len, rows)) / max(min(map(len, rows)), 1)


class _Tracer:
    """Follows words through a grid, within a limit on steps: a grid of like letters has countless paths."""

    def __init__(self, grid: Grid) -> None:
        self._qu, self._letters = grid.qu, grid.cells()
        self._near = {
            cell: [each for each in neighbors(cell) if each in self._letters] for cell in self._letters
        }
        self._starts = self._by_letter(list(self._letters))
        self._steps = {cell: self._by_letter(near) for cell, near in self._near.items()}
        self._steps_left, self.has_given_up = MOST_STEPS, False

    def _by_letter(self, cells: list[Cell]) -> dict[str, list[Cell]]:
        by_letter = defaultdict(list)
        for cell in cells:
            by_letter[self._letters[cell]].append(cell)
        return by_letter

    def runs_of_three(self, alphabet: Alphabet) -> NDArray[np.bool_]:
        """By three letters, whether a word may have them in a row. It rules out most words at a glance."""
        places = {cell: alphabet.place[letter] for cell, letter in self._letters.items()}
        allowed = np.zeros((len(alphabet),) * 3, np.bool_)
        for middle, near in self._near.items():
            for before, after in permutations(near, 2):
                allowed[places[before], places[middle], places[after]] = True
        if self._qu and "q" in self._starts:  # that U is in no cell
            u = alphabet.place["u"]
            allowed[u] = allowed[:, u] = allowed[:, :, u] = True
        return allowed

    def trace(self, word: str) -> Path | None:
        if self._qu and "q" in word:
            if word.count("q") != word.count("qu"):
                return None
            word = word.replace("qu", "q")
        paths: list[Path] = [(cell,) for cell in self._starts[word[0]]]
        length, steps = len(word), self._steps
        give_up_at = max(self._steps_left - MOST_STEPS_FOR_A_WORD, 0)
        while paths and self._steps_left > give_up_at:
            self._steps_left -= 1
            path = paths.pop()
            if len(path) == length:
                return path
            for cell in steps[path[-1]][word[len(path)]]:
                if cell not in path:
                    paths.append((*path, cell))
        self.has_given_up |= bool(paths)
        return None
