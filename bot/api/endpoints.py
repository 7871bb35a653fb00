"""What each path takes and does. Both the checks on a query and the OpenAPI description come from here."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from bot.engine import PATTERN_HELP, Honeycomb, InputError, Wheel
from bot.engine.reports import BestReport, HoneycombReport, Reporter, WheelReport
from bot.engine.scoring import MIN_WORD_LENGTH
from bot.engine.wheel import MAX_BLANKS, MAX_LETTERS

MAX_TOP = 1000

_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}

Job = Callable[[], Mapping[str, object]]


@dataclass(frozen=True)
class Parameter:
    name: str
    description: str
    schema: dict[str, Any]
    required: bool = False

    def read(self, text: str) -> object:
        text = text.strip()
        if not text:
            if self.required:
                raise InputError(f"The parameter {self.name} is missing.")
            return self.schema.get("default")
        if self.schema["type"] == "boolean":
            if text.lower() not in _TRUTH:
                raise InputError(f"The parameter {self.name} must be true or false.")
            return _TRUTH[text.lower()]
        if self.schema["type"] == "integer":
            least, most = self.schema["minimum"], self.schema["maximum"]
            if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
                raise InputError(f"The parameter {self.name} must be a whole number from {least} to {most}.")
            return int(text)
        return text


@dataclass(frozen=True)
class Endpoint:
    path: str
    summary: str
    parameters: tuple[Parameter, ...]
    report: type
    plan: Callable[..., Job]

    def job(self, reporter: Reporter, query: Iterable[tuple[str, str]]) -> Job:
        """Checks a query, which is quick, and returns the work, which may not be."""
        names = [parameter.name for parameter in self.parameters]
        given: dict[str, str] = {}
        for name, text in query:
            if name not in names:
                raise InputError(f"There is an unknown parameter: {self.path} takes {', '.join(names)}.")
            if name in given:
                raise InputError(f"The parameter {name} is given more than once.")
            given[name] = text
        values = {
            parameter.name: parameter.read(given.get(parameter.name, "")) for parameter in self.parameters
        }
        return self.plan(reporter, **values)


def _solve(reporter: Reporter, letters: str, center: str | None) -> Job:
    return partial(reporter.honeycomb, Honeycomb.parse(letters, center))


def _wheel(
    reporter: Reporter, letters: str, center: str | None, min_length: int, pattern: str | None, plurals: bool
) -> Job:
    wheel = Wheel.parse(letters, center)
    return partial(reporter.wheel, wheel, min_length=min_length, pattern=pattern, plurals=plurals)


def _best(reporter: Reporter, top: int, allow_s: bool) -> Job:
    return partial(reporter.best, top, allow_s=allow_s)


_CENTER = Parameter("center", "The letter that every word must have.", {"type": "string"})

ENDPOINTS = (
    Endpoint(
        "/solve",
        "Solve a honeycomb",
        (
            Parameter(
                "letters",
                "Seven different letters. The first is the center by default.",
                {"type": "string", "examples": ["raegint"]},
                required=True,
            ),
            _CENTER,
        ),
        HoneycombReport,
        _solve,
    ),
    Endpoint(
        "/wheel",
        "Solve a word wheel, or unscramble any letters",
        (
            Parameter(
                "letters",
                f"Up to {MAX_LETTERS} letters, and up to {MAX_BLANKS} question marks for blanks.",
                {"type": "string", "examples": ["triangles"]},
                required=True,
            ),
            _CENTER,
            Parameter(
                "min_length",
                "The shortest words to return.",
                {"type": "integer", "minimum": 1, "maximum": MAX_LETTERS, "default": MIN_WORD_LENGTH},
            ),
            Parameter("pattern", f"{PATTERN_HELP}.", {"type": "string"}),
            Parameter(
                "plurals",
                "Whether to return plurals and other -s forms.",
                {"type": "boolean", "default": True},
            ),
        ),
        WheelReport,
        _wheel,
    ),
    Endpoint(
        "/best",
        "List the highest-scoring honeycombs",
        (
            Parameter(
                "top", "How many.", {"type": "integer", "minimum": 0, "maximum": MAX_TOP, "default": 10}
            ),
            Parameter(
                "allow_s", "Count honeycombs with an S as valid.", {"type": "boolean", "default": False}
            ),
        ),
        BestReport,
        _best,
    ),
)
