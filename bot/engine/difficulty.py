"""How hard a puzzle is, from 1 to 5, by how well known its words and its pangram are."""

from bisect import bisect_right
from collections.abc import Collection

from bot.engine import wordlists
from bot.engine.honeycomb import Honeycomb
from bot.engine.wheel import Wheel

LEVELS = range(1, 6)
_PANGRAM_WEIGHT = 0.15
# Where levels 2 to 5 start. A fifth of the puzzles that can be picked are at each level.
_STARTS = {Honeycomb: (2.35, 2.63, 2.88, 3.17), Wheel: (2.03, 2.28, 2.5, 2.75)}


def difficulty_of(tiles: Honeycomb | Wheel, required: Collection[str]) -> int:
    """By the mean rarity of the required words, and the rarity of the best known pangram."""
    mean = sum(map(wordlists.rarity, required)) / max(len(required), 1)
    pangrams = (word for word in required if len(word) >= len(tiles.outer) and tiles.is_pangram(word))
    pangram = min(map(wordlists.rarity, pangrams), default=mean)
    return LEVELS[bisect_right(_STARTS[type(tiles)], mean + _PANGRAM_WEIGHT * pangram)]
