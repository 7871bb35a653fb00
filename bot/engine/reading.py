"""Reads a typed query for each solver, the same way in Discord, in a terminal and over HTTP."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from bot.engine import notes
from bot.engine.anagram import Anagram
from bot.engine.boxed import Boxed
from bot.engine.grid import Grid
from bot.engine.honeycomb import Honeycomb
from bot.engine.pattern import Pattern
from bot.engine.typed import fold_typed
from bot.engine.wheel import Wheel
from bot.engine.wrong_solver import SolverName, pointer
from bot.errors import InputError
from bot.languages import ENGLISH, Language

T = TypeVar("T")
Notes = list[str]


@dataclass(frozen=True)
class Reader:
    """Gives a puzzle with its notes. A note or an error names any solver that suits the query better."""

    language: Language = ENGLISH
    prefix: str = "/"  # what makes a solver's name a command

    def honeycomb(self, text: str, center: str | None) -> tuple[Honeycomb, Notes]:
        honeycomb, elsewhere = self._read("solve", text, lambda: Honeycomb.parse(text, center, self.language))
        return honeycomb, elsewhere or notes.honeycomb_notes(text, center, self.language)

    def wheel(
        self, text: str, center: str | None, min_length: int, pattern: str | None
    ) -> tuple[Wheel, Notes]:
        wheel, elsewhere = self._read("wheel", text, lambda: Wheel.parse(text, center, self.language))
        return wheel, elsewhere + notes.wheel_notes(
            text, center, self.language, min_length=min_length, pattern=pattern
        )

    def pattern(self, text: str, has: str | None, without: str | None) -> tuple[Pattern, Notes]:
        # Alone first, so that a fault in an option is not answered with a pointer to another solver.
        bare, elsewhere = self._read("pattern", text, lambda: Pattern(text, language=self.language))
        pattern = Pattern(bare.text, has or "", without or "", self.language)
        return pattern, elsewhere or notes.pattern_notes(text)

    def anagram(self, text: str, include: str | None) -> tuple[Anagram, Notes]:
        anagram, elsewhere = self._read("anagram", text, lambda: Anagram(text, language=self.language))
        return Anagram(anagram.phrase, include or "", self.language), elsewhere

    def boxed(self, text: str) -> tuple[Boxed, Notes]:
        return self._read("boxed", text, lambda: Boxed.parse(text, self.language))

    def grid(self, text: str, *, qu: bool) -> tuple[Grid, Notes]:
        grid, elsewhere = self._read("grid", text, lambda: Grid.parse(text, self.language, qu=qu))
        return grid, elsewhere + notes.grid_notes(grid)

    def _read(self, solver: SolverName, text: str, parse: Callable[[], T]) -> tuple[T, Notes]:
        fold_typed(text)  # so that no time goes into a text that is too long
        doubts = notes.two_letter_notes(text, self.language)
        try:
            return parse(), doubts + pointer(text, solver, self.prefix, self.language, was_refused=False)
        except InputError as error:
            elsewhere = pointer(text, solver, self.prefix, self.language, was_refused=True)
            raise InputError(
                " ".join([str(error), *notes.double_letter_notes(text), *doubts, *elsewhere])
            ) from None
