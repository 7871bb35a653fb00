"""What every path's query is made from. The checks on a request and the OpenAPI description use it."""

from abc import ABC, abstractmethod
from functools import cache
from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from bot.engine.reports import Reporter
from bot.engine.wordlists import Spelling
from bot.errors import InputError
from bot.languages import LANGUAGES, Language
from bot.translation import tr

Center = Annotated[str | None, Field(description="The letter that every word must have.")]
AnySpelling = Annotated[
    Spelling | None,
    BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value),
    Field(description="Whether color or colour is the common word. By default, the server's choice."),
]
AnyLanguage = Annotated[
    Literal[*LANGUAGES] | None,  # type: ignore[valid-type]
    BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value),
    Field(description="The language of the words. By default, the server's choice."),
]


class Solvers:
    """The server's word list and, unless that is from a file, the other built-in ones."""

    def __init__(self, reporter: Reporter) -> None:
        self.usual = reporter
        reporter.prepare()
        self._built_in = cache(Reporter.built_in)

    @property
    def languages(self) -> list[Language]:
        """Those that it has words in, its usual one first."""
        others = [] if self.usual.common is None else LANGUAGES.values()
        return list(dict.fromkeys([self.usual.lexicon.language, *others]))

    def language(self, code: str | None) -> Language:
        return LANGUAGES[code] if code else self.usual.lexicon.language

    def reporter(self, code: str | None = None, spelling: Spelling | None = None) -> Reporter:
        """Another list is loaded when it is first asked for."""
        language, usual = self.language(code), self.usual
        spelling = spelling if spelling and language.has_spellings else usual.spelling
        if language is usual.lexicon.language and (usual.common is None or spelling == usual.spelling):
            return usual
        if usual.common is None:
            raise InputError(tr("This server has its own word list, which is in another language."))
        return self._built_in(spelling, language)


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
