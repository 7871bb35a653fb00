"""What each path takes and answers. The checks on a request and the OpenAPI description come from here."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, Self, cast, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from typing_extensions import TypedDict

from bot.api.definitions import DefinitionReport, define
from bot.companion import MAX_FOUND_CHARACTERS, MAX_HINTS_CHARACTERS, what_is_left
from bot.engine import PATTERN_HELP, Honeycomb, Wheel
from bot.engine.reports import BestReport, HoneycombReport, PuzzleReport, Reporter, WheelReport
from bot.engine.scoring import MIN_WORD_LENGTH
from bot.engine.wheel import MAX_BLANKS, MAX_LETTERS
from bot.engine.wordlists import Spelling
from bot.errors import InputError

MAX_TOP = 1000
MAX_LIMIT = 10_000_000

Center = Annotated[str | None, Field(description="The letter that every word must have.")]
AnySpelling = Annotated[
    Spelling | None,
    BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value),
    Field(description="Whether color or colour is the common word. By default, the server's choice."),
]


@dataclass(frozen=True)
class Solvers:
    """The server's word list, and the same in each spelling. A list from a file has no spellings."""

    by_spelling: dict[Spelling | None, Reporter]
    spelling: Spelling

    @classmethod
    def of(cls, reporter: Reporter) -> Self:
        by_spelling: dict[Spelling | None, Reporter] = {None: reporter}
        by_spelling.update((spelling, reporter.spelled(spelling)) for spelling in get_args(Spelling))
        for each in by_spelling.values():
            each.prepare()
        return cls(by_spelling, reporter.spelling)


class Query(BaseModel, ABC):
    """The parameters of one request. A subclass's docstring is its summary in the OpenAPI description."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    path: ClassVar[str]
    method: ClassVar[Literal["GET", "POST"]] = "GET"

    @abstractmethod
    def answer(self, solvers: Solvers) -> object:
        """The reply, as data for JSON. It may take seconds, so call it from a thread."""

    def most_words(self, solvers: Solvers) -> int:
        """At most how many words go into making the reply. Far cheaper than making the reply."""
        return 0


class PuzzleQuery(Query):
    letters: str
    center: Center = None
    limit: int | None = Field(
        None, ge=0, le=MAX_LIMIT, description="List only this many words. The totals still count them all."
    )
    common: bool = Field(False, description="List only the common words. The totals still count them all.")
    spelling: AnySpelling = None

    def _reporter(self, solvers: Solvers) -> Reporter:
        reporter = solvers.by_spelling[self.spelling]
        if self.common and reporter.common is None:
            raise InputError("This server has its own word list, which marks no words as common.")
        return reporter

    def _shorten(self, report: PuzzleReport) -> None:
        words = [entry for entry in report["words"] if entry["common"]] if self.common else report["words"]
        report["words"] = words[: self.limit]


class SolveQuery(PuzzleQuery):
    """Solve a honeycomb"""

    path = "/solve"

    letters: str = Field(
        description="Seven different letters. The first is the center by default.", examples=["raegint"]
    )

    def answer(self, solvers: Solvers) -> HoneycombReport:
        report = self._reporter(solvers).honeycomb(Honeycomb.parse(self.letters, self.center))
        self._shorten(report)
        return report

    def most_words(self, solvers: Solvers) -> int:
        return len(Honeycomb.parse(self.letters, self.center).solve(self._reporter(solvers).lexicon))


class WheelQuery(PuzzleQuery):
    """Solve a word wheel, or unscramble any letters"""

    path = "/wheel"

    letters: str = Field(
        description=f"Up to {MAX_LETTERS} letters, and up to {MAX_BLANKS} question marks for blanks.",
        examples=["triangles"],
    )
    min_length: int = Field(
        MIN_WORD_LENGTH, ge=1, le=MAX_LETTERS, description="The shortest words to return."
    )
    pattern: str | None = Field(None, description=f"{PATTERN_HELP}.")
    plurals: bool = Field(True, description="Whether to return plurals and other -s forms.")

    def answer(self, solvers: Solvers) -> WheelReport:
        report = self._reporter(solvers).wheel(
            Wheel.parse(self.letters, self.center),
            min_length=self.min_length,
            pattern=self.pattern,
            plurals=self.plurals,
        )
        self._shorten(report)
        return report

    def most_words(self, solvers: Solvers) -> int:
        return Wheel.parse(self.letters, self.center).most_words(self._reporter(solvers).lexicon)


class BestQuery(Query):
    """List the highest-scoring honeycombs"""

    path = "/best"

    top: int = Field(10, ge=0, le=MAX_TOP, description="How many.")
    allow_s: bool = Field(False, description="Count honeycombs with an S as valid.")

    def answer(self, solvers: Solvers) -> BestReport:
        return solvers.by_spelling[None].best(self.top, allow_s=self.allow_s)


class DefineQuery(Query):
    """Define words"""

    path = "/define"

    word: str = Field(description="A word, or several with commas between them.", examples=["darn"])

    def answer(self, solvers: Solvers) -> list[DefinitionReport]:
        return define([self.word])


class HintsReport(TypedDict):
    center: str
    letters: str
    source: Literal["published", "our_list"]
    words_found: int
    words_left: int
    points_left: int
    pangrams_left: int
    grid: dict[str, dict[str, int]]
    pairs: dict[str, int]
    estimated: list[str]
    unknown: list[str]
    notes: list[str]


class HintsQuery(Query):
    """Count what is left of a honeycomb, without showing any answer"""

    path = "/hints"
    method = "POST"

    letters: str = Field(
        "",
        description="Seven letters, with the center first. May be left out if the hints include them.",
        examples=["daginrw"],
    )
    grid: str | None = Field(
        None, description=f"The published hints as pasted, up to {MAX_HINTS_CHARACTERS:,} characters."
    )
    found: str | list[str] | None = Field(
        None, description=f"The words found so far, up to {MAX_FOUND_CHARACTERS:,} characters."
    )
    center: Center = None
    spelling: AnySpelling = None

    def answer(self, solvers: Solvers) -> HintsReport:
        found = "\n".join(self.found) if isinstance(self.found, list) else self.found
        spelling = self.spelling or solvers.spelling
        left = what_is_left(self.letters, self.grid or "", found or "", center=self.center, spelling=spelling)
        return cast(HintsReport, left.report())


QUERIES: tuple[type[Query], ...] = (SolveQuery, WheelQuery, BestQuery, DefineQuery, HintsQuery)
