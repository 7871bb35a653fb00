"""What every kind of puzzle can do: parse, pick, judge and draw."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from bot.engine import Honeycomb, Wheel, wordlists
from bot.languages import Language
from bot.translation import tr

Tiles = Honeycomb | Wheel
Point = tuple[float, float]  # in pixels from the middle of a picture that is 480 high


class Pen(Protocol):
    """What a kind draws its empty tiles with."""

    def hexagon(self, middle: Point, radius: float, *, is_center: bool = False) -> None: ...
    def disc(self, radius: float, *, is_center: bool = False) -> None: ...
    def spoke(self, end: Point) -> None: ...


class Wording(NamedTuple):
    """The messages that differ from kind to kind."""

    label: str
    many: str  # the label's plural
    rule: str  # on the use of tiles, for a board
    pangram: str  # as a heading
    scoring: str  # for the help
    next_up: str  # for the help, on the day before
    lacks_pangram: str  # why letters are refused, as a clause


class Kind(ABC):
    name: str  # as it is stored, and as commands take it
    emoji: str
    tiles_type: type[Tiles]
    reuses_tiles: bool
    takes_plurals: bool
    wording: Wording

    @property
    def label(self) -> str:
        return tr(self.wording.label)

    @property
    def rule(self) -> str:
        return tr(self.wording.rule)

    @abstractmethod
    def count_pangrams(self, count: int) -> str: ...

    @abstractmethod
    def missed_pangrams(self, count: int) -> str:
        """The heading for so many that nobody found."""

    @abstractmethod
    def tiles(self, center: str, outer: str, language: Language) -> Tiles: ...

    @abstractmethod
    def parse(
        self, letters: str, center: str | None, typed: str, language: Language, *, is_word: bool
    ) -> list[Tiles]:
        """The tiles for the letters that were read from `typed`, with each center that they allow."""

    @property
    @abstractmethod
    def pick(self) -> Callable[..., Tiles]:
        """The engine's way to choose a day's tiles. It takes what `selection.pick_honeycomb` does."""

    @abstractmethod
    def answers(self, tiles: Tiles) -> Sequence[str]:
        """The accepted words that the tiles make."""

    def bars_plural(self, word: str, language: Language) -> bool:
        """Whether a real word is no answer, only because it is a plural."""
        accepted = wordlists.accepted(language)
        return not self.takes_plurals and word in accepted and accepted.is_plural(word)

    def flaw(self, tiles: Tiles) -> str | None:
        """Why the tiles are no good to set for others, whatever their words, as a clause."""
        return None

    @abstractmethod
    def draw(self, pen: Pen) -> list[Point]:
        """Draw the empty tiles, and return where the letters go: the center, then clockwise from the top."""


def around(distance: float, count: int, *, turned: float = 0) -> list[Point]:
    """So many points in a ring, clockwise from the top, or from a part of a step past it."""
    angles = ((index + turned) / count * math.tau for index in range(count))
    return [(distance * math.sin(angle), -distance * math.cos(angle)) for angle in angles]
