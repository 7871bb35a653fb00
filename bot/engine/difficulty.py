"""How hard a puzzle is, from 1 to 5, by how well known its words and its pangram are."""

from bisect import bisect_right
from collections.abc import Collection
from functools import partial

from bot.engine import wordlists
from bot.engine.honeycomb import Honeycomb
from bot.engine.scoring import HONEYCOMB_SIZE
from bot.engine.wheel import WHEEL_SIZE, Wheel

LEVELS = range(1, 6)
_PANGRAM_WEIGHT = 0.15


def difficulty_of(tiles: Honeycomb | Wheel, required: Collection[str]) -> int:
    """A fifth of a language's puzzles of one kind are at each level."""
    starts = tiles.language.level_starts[HONEYCOMB_SIZE if isinstance(tiles, Honeycomb) else WHEEL_SIZE]
    return LEVELS[bisect_right(starts, rarity_of(tiles, required))]


def rarity_of(tiles: Honeycomb | Wheel, required: Collection[str]) -> float:
    """By the mean rarity of the required words, and the rarity of the best known pangram."""
    rarity = partial(wordlists.rarity, language=tiles.language)
    mean = sum(map(rarity, required)) / max(len(required), 1)
    pangrams = (word for word in required if len(word) >= len(tiles.outer) and tiles.is_pangram(word))
    return mean + _PANGRAM_WEIGHT * min(map(rarity, pangrams), default=mean)
