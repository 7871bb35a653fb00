"""The one rule against spoilers: which words the bot may not list, clue or reveal to a player."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.game import overlap
from bot.game.overlap import Lettered
from bot.game.rounds import Round


class Contest(NamedTuple):
    """An open round of a server's, as one player stands in it."""

    round: Round
    found: frozenset[str] = frozenset()


@dataclass(frozen=True)
class HeldBack:
    """Has `in` it each word that, by a contest's letters alone, could spoil it and is not found there."""

    contests: tuple[Contest, ...] = ()

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and any(
            word not in found and overlap.could_spoil(word, round_.puzzle.tiles)
            for round_, found in self.contests
        )

    def is_too_close(self, tiles: Lettered) -> bool:
        """Whether the tiles' totals would tell about a contest's answers."""
        lives = (each.round.puzzle.tiles for each in self.contests)
        return any(
            overlap.is_too_close(tiles, live) and overlap.may_share_words(tiles, live) for live in lives
        )

    def may_share_words(self, tiles: Lettered) -> bool:
        return any(overlap.may_share_words(tiles, each.round.puzzle.tiles) for each in self.contests)
