"""A puzzle is letters and their answers, whichever kind it is."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from bot.engine import wordlists
from bot.engine.difficulty import difficulty_of
from bot.engine.wordlists import Spelling
from bot.game.kinds import kind_of
from bot.game.kinds.kind import Kind, Tiles
from bot.languages import ENGLISH, Language

Chooser = Literal["engine", "admin", "player"]


@dataclass(frozen=True)
class Puzzle:
    kind: Kind
    center: str
    outer: str
    required: frozenset[str]
    bonus: frozenset[str]
    chosen_by: Chooser = "engine"
    language: Language = ENGLISH

    @classmethod
    def of(
        cls,
        tiles: Tiles,
        spelling: Spelling,
        blocked: Collection[str] = (),
        chosen_by: Chooser = "engine",
    ) -> "Puzzle":
        """Solve the tiles against the built-in lists, less a server's own blocked words."""
        assert tiles.center is not None
        kind = kind_of(tiles)
        accepted = kind.answers(tiles)
        required = wordlists.required_among(accepted, spelling, tiles.language)
        return cls(
            kind,
            tiles.center,
            tiles.outer,
            required=frozenset(required).difference(blocked),
            bonus=frozenset(accepted).difference(required) | frozenset(required).intersection(blocked),
            chosen_by=chosen_by,
            language=tiles.language,
        )

    @cached_property
    def letters(self) -> str:
        return "".join(sorted(self.center + self.outer))

    @cached_property
    def total(self) -> int:
        return sum(map(self.points, self.required))

    @cached_property
    def pangrams(self) -> frozenset[str]:
        return frozenset(filter(self.is_pangram, self.required))

    @cached_property
    def tiles(self) -> Tiles:
        return self.kind.tiles(self.center, self.outer, self.language)

    @cached_property
    def difficulty(self) -> int:
        return difficulty_of(self.tiles, self.required)

    def read(self, typed: str) -> str:
        """A typed word, folded. Where it can stand for another, as KAESE for KÄSE, the one that fits best."""
        word = self.language.alphabet.fold(typed)
        if not (others := list(self.language.other_readings(word))):
            return word
        return max(
            word,
            *others,
            key=lambda each: (each in self.required, each in self.bonus, self.tiles.can_spell(each)),
        )

    def spelled(self, word: str) -> str:
        """An answer as it is shown."""
        return wordlists.spelled(word, self.language)

    def is_pangram(self, word: str) -> bool:
        return len(word) >= len(self.letters) and self.tiles.is_pangram(word)  # the length is quick to test

    def points(self, word: str) -> int:
        return self.tiles.points(word)
