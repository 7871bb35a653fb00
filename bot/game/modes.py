"""The ways to play a round, each as a few traits. Other code asks for a trait, never for a mode's name."""

from dataclasses import dataclass
from typing import Literal

ServerMode = Literal["hive", "race", "together"]
ModeName = Literal["hive", "race", "together", "solo"]
# Bonus words score like any other, or are counted apart and only break ties.
BonusRule = Literal["points", "tiebreak"]


@dataclass(frozen=True)
class Mode:
    shares_words: bool = False  # a word scores once for the whole server, and everyone may see it
    takes_typed: bool = False  # words typed in the server's channel are guesses
    has_meter: bool = False  # players have their own words, and the server climbs as one too

    @property
    def removes_answers(self) -> bool:
        """Whether answers typed in the channel must go, since others have yet to find them."""
        return self.takes_typed and not self.shares_words


MODES: dict[ModeName, Mode] = {
    "hive": Mode(shares_words=True, takes_typed=True),
    "race": Mode(),
    "together": Mode(takes_typed=True, has_meter=True),
    "solo": Mode(),
}
