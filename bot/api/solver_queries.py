"""What each solver's path takes and answers."""

from typing import Annotated, TypeVar

from pydantic import Field

from bot.api.query import AnyLanguage, AnySpelling, Center, Query, Solvers
from bot.dictionary import fit_to_clue
from bot.dictionary.matching import check_has_dictionary
from bot.engine import PATTERN_HELP
from bot.engine.anagram import MAX_ANAGRAM_LETTERS, MAX_WORDS, USUAL_LIMIT, USUAL_WORDS
from bot.engine.combining import MOST_KEPT
from bot.engine.grid import MAX_SIDE, USUAL_MIN_LENGTH
from bot.engine.reading import Reader
from bot.engine.reports import (
    AnagramReport,
    BoxedReport,
    GridReport,
    HoneycombReport,
    ListedWord,
    PatternReport,
    Report,
    Reporter,
    WheelReport,
)
from bot.engine.scoring import MIN_WORD_LENGTH
from bot.engine.typed import MAX_MIN_LENGTH
from bot.engine.wheel import MAX_BLANKS, MAX_LETTERS
from bot.errors import InputError

AnyReport = TypeVar("AnyReport", bound=Report)
AnyWord = TypeVar("AnyWord", bound=ListedWord)

MAX_LIMIT = 10_000_000
Limit = Annotated[
    int, Field(ge=0, le=MAX_LIMIT, description=f"List only this many, and never over {MOST_KEPT:,}.")
]


class SolverQuery(Query):
    notes: bool = Field(False, description="Add notes on a query that was probably meant another way.")
    language: AnyLanguage = None

    def _reader(self, solvers: Solvers) -> Reader:
        return Reader(solvers.language(self.language))

    def _with_notes(self, report: AnyReport, notes: list[str]) -> AnyReport:
        if self.notes:
            report["notes"] = notes
        return report


class WordsQuery(SolverQuery):
    """A query whose answer is a list of words."""

    limit: int | None = Field(
        None, ge=0, le=MAX_LIMIT, description="List only this many words. The totals still count them all."
    )
    common: bool = Field(False, description="List only the common words. The totals still count them all.")
    spelling: AnySpelling = None

    def _reporter(self, solvers: Solvers) -> Reporter:
        reporter = solvers.reporter(self.language, self.spelling)
        if self.common and reporter.common is None:
            raise InputError("This server has its own word list, which marks no words as common.")
        return reporter

    def _shortened(self, words: list[AnyWord]) -> list[AnyWord]:
        return ([entry for entry in words if entry["common"]] if self.common else words)[: self.limit]


class SolveQuery(WordsQuery):
    """Solve a honeycomb"""

    path = "/solve"

    letters: str = Field(
        description="Seven different letters. The first is the center by default.", examples=["raegint"]
    )
    center: Center = None

    def answer(self, solvers: Solvers) -> HoneycombReport:
        honeycomb, notes = self._reader(solvers).honeycomb(self.letters, self.center)
        report = self._reporter(solvers).honeycomb(honeycomb)
        report["words"] = self._shortened(report["words"])
        return self._with_notes(report, notes)

    def most_words(self, solvers: Solvers) -> int:
        honeycomb, _ = self._reader(solvers).honeycomb(self.letters, self.center)
        return len(honeycomb.solve(self._reporter(solvers).lexicon))


class WheelQuery(WordsQuery):
    """Solve a word wheel, or unscramble any letters"""

    path = "/wheel"

    letters: str = Field(
        description=f"Up to {MAX_LETTERS} letters, and up to {MAX_BLANKS} question marks for blanks.",
        examples=["triangles"],
    )
    center: Center = None
    min_length: int = Field(
        MIN_WORD_LENGTH, ge=1, le=MAX_LETTERS, description="The shortest words to return."
    )
    pattern: str | None = Field(None, description=f"{PATTERN_HELP}.")
    plurals: bool = Field(True, description="Whether to return plurals and other -s forms.")

    def answer(self, solvers: Solvers) -> WheelReport:
        wheel, notes = self._reader(solvers).wheel(self.letters, self.center, self.min_length, self.pattern)
        report = self._reporter(solvers).wheel(
            wheel, min_length=self.min_length, pattern=self.pattern, plurals=self.plurals
        )
        report["words"] = self._shortened(report["words"])
        return self._with_notes(report, notes)

    def most_words(self, solvers: Solvers) -> int:
        wheel, _ = self._reader(solvers).wheel(self.letters, self.center, self.min_length, self.pattern)
        return wheel.most_words(self._reporter(solvers).lexicon)


class PatternQuery(WordsQuery):
    """Find the words that fit a crossword's letters and blanks"""

    path = "/pattern"

    pattern: str = Field(description=f"{PATTERN_HELP}.", examples=["c?o??e?"])
    has: str | None = Field(None, description="Letters that a word must have somewhere.")
    without: str | None = Field(None, description="Letters that no blank may be.")
    clue: str | None = Field(None, description="A word or two of the clue. The words that fit it come first.")

    def answer(self, solvers: Solvers) -> PatternReport:
        pattern, notes = self._reader(solvers).pattern(self.pattern, self.has, self.without)
        if self.clue:
            check_has_dictionary(pattern.language)
        report = self._reporter(solvers).pattern(pattern, fit_to_clue(self.clue) if self.clue else None)
        fitting = report["words"][: report["clue_count"]]
        report["words"], report["clue_count"] = (
            self._shortened(report["words"]),
            len(self._shortened(fitting)),
        )
        return self._with_notes(report, notes)

    def most_words(self, solvers: Solvers) -> int:
        pattern, _ = self._reader(solvers).pattern(self.pattern, self.has, self.without)
        return MAX_LIMIT if pattern.is_large or self.clue else 0


class AnagramQuery(SolverQuery):
    """Find the anagrams of a word or a phrase"""

    path = "/anagram"

    letters: str = Field(description=f"Up to {MAX_ANAGRAM_LETTERS} letters.", examples=["clint eastwood"])
    max_words: int = Field(USUAL_WORDS, ge=1, le=MAX_WORDS, description="The most words in an anagram.")
    include: str | None = Field(None, description="A word that every anagram must have.")
    limit: Limit = USUAL_LIMIT

    def answer(self, solvers: Solvers) -> AnagramReport:
        anagram, notes = self._reader(solvers).anagram(self.letters, self.include)
        report = solvers.reporter(self.language).anagram(anagram, max_words=self.max_words, limit=self.limit)
        return self._with_notes(report, notes)

    def most_words(self, solvers: Solvers) -> int:
        anagram, _ = self._reader(solvers).anagram(self.letters, self.include)
        return MAX_LIMIT if anagram.is_large(self.max_words) else self.limit


class BoxedQuery(SolverQuery):
    """Solve Letter Boxed in the fewest words"""

    path = "/boxed"

    sides: str = Field(description="Four sides of three letters.", examples=["vrq-wue-isl-dmo"])
    limit: Limit = MOST_KEPT

    def answer(self, solvers: Solvers) -> BoxedReport:
        box, notes = self._reader(solvers).boxed(self.sides)
        return self._with_notes(solvers.reporter(self.language).boxed(box, limit=self.limit), notes)

    def most_words(self, solvers: Solvers) -> int:
        self._reader(solvers).boxed(self.sides)  # so that bad input waits in no line
        return self.limit


class GridQuery(WordsQuery):
    """Find the words in a grid of letters, as in Boggle"""

    path = "/grid"

    rows: str = Field(
        description=f"Up to {MAX_SIDE} rows of {MAX_SIDE} letters, with a full stop for a hole.",
        examples=["pers latg sine ters"],
    )
    min_length: int = Field(
        USUAL_MIN_LENGTH, ge=1, le=MAX_MIN_LENGTH, description="The shortest words to return."
    )
    qu: bool = Field(True, description="Whether a Q stands for QU.")

    def answer(self, solvers: Solvers) -> GridReport:
        grid, notes = self._reader(solvers).grid(self.rows, qu=self.qu)
        report = self._reporter(solvers).grid(grid, min_length=self.min_length)
        report["words"] = self._shortened(report["words"])
        return self._with_notes(report, notes)

    def most_words(self, solvers: Solvers) -> int:
        grid, _ = self._reader(solvers).grid(self.rows, qu=self.qu)
        return MAX_LIMIT if grid.is_large else 0


QUERIES = SolveQuery, WheelQuery, PatternQuery, AnagramQuery, BoxedQuery, GridQuery
