"""What every path's query is made from. The checks on a request and the OpenAPI description use it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from bot.engine.reports import Reporter
from bot.engine.wordlists import Spelling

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
