"""A puzzle is letters and their answers, whichever kind it is."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from bot.engine import Honeycomb, Wheel, wordlists
from bot.engine.scoring import HONEYCOMB_SIZE
from bot.engine.wordlists import Spelling

Kind = Literal["honeycomb", "wheel"]
Chooser = Literal["engine", "admin", "player"]


def tiles_of(letters: str) -> Honeycomb | Wheel:
    """The tiles of a honeycomb's or a daily wheel's letters, center first."""
    center = letters[0]
    return Honeycomb(center, letters[1:]) if len(letters) == HONEYCOMB_SIZE else Wheel(letters, center)


@dataclass(frozen=True)
class Puzzle:
    kind: Kind
    center: str
    outer: str
    required: frozenset[str]
    bonus: frozenset[str]
    chosen_by: Chooser = "engine"

    @classmethod
    def of(
        cls,
        tiles: Honeycomb | Wheel,
        spelling: Spelling,
        blocked: Collection[str] = (),
        chosen_by: Chooser = "engine",
    ) -> "Puzzle":
        """Solve the tiles against the built-in lists, less a server's own blocked words."""
        assert tiles.center is not None
        kind: Kind
        if isinstance(tiles, Wheel):
            kind, accepted = "wheel", tiles.solve(wordlists.accepted(), plurals=False)
        else:
            kind, accepted = "honeycomb", tiles.solve(wordlists.accepted())
        required = wordlists.required_among(accepted, spelling)
        return cls(
            kind,
            tiles.center,
            tiles.outer,
            required=frozenset(required).difference(blocked),
            bonus=frozenset(accepted).difference(required) | frozenset(required).intersection(blocked),
            chosen_by=chosen_by,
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
    def tiles(self) -> Honeycomb | Wheel:
        return tiles_of(self.center + self.outer)

    def is_pangram(self, word: str) -> bool:
        return len(word) >= len(self.letters) and self.tiles.is_pangram(word)  # the length is quick to test

    def points(self, word: str) -> int:
        return self.tiles.points(word)
