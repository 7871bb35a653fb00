"""Every path, and what those that solve no puzzle take and answer."""

from typing import Literal, cast

from pydantic import Field
from typing_extensions import TypedDict

from bot.api import solver_queries
from bot.api.definitions import DefinitionReport, define
from bot.api.query import AnyLanguage, AnySpelling, Center, Query, Solvers
from bot.companion import MAX_FOUND_CHARACTERS, MAX_HINTS_CHARACTERS, what_is_left
from bot.engine.reports import BestReport

MAX_TOP = 1000


class BestQuery(Query):
    """List the highest-scoring honeycombs"""

    path = "/best"

    top: int = Field(10, ge=0, le=MAX_TOP, description="How many.")
    allow_s: bool = Field(False, description="Count honeycombs with an S as valid.")
    language: AnyLanguage = None

    def answer(self, solvers: Solvers) -> BestReport:
        return solvers.reporter(self.language).best(self.top, allow_s=self.allow_s)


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
        spelling = self.spelling or solvers.usual.spelling
        left = what_is_left(self.letters, self.grid or "", found or "", center=self.center, spelling=spelling)
        return cast(HintsReport, left.report())


QUERIES: tuple[type[Query], ...] = (*solver_queries.QUERIES, BestQuery, DefineQuery, HintsQuery)
