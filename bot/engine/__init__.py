"""The solvers. Pure and synchronous; every query is safe to call from any thread."""

from bot.engine.anagram import Anagram
from bot.engine.boxed import Boxed
from bot.engine.combining import Combinations
from bot.engine.grid import Grid, GridWords, grid_points
from bot.engine.honeycomb import Honeycomb
from bot.engine.letters import fold
from bot.engine.lexicon import Lexicon, is_plural
from bot.engine.notes import honeycomb_notes, wheel_notes
from bot.engine.pattern import PATTERN_HELP, Pattern
from bot.engine.ranking import Ranking, ScoredHoneycomb, score_all
from bot.engine.scoring import Targets, targets, word_points
from bot.engine.wheel import Wheel
from bot.errors import InputError

__all__ = [
    "PATTERN_HELP",
    "Anagram",
    "Boxed",
    "Combinations",
    "Grid",
    "GridWords",
    "Honeycomb",
    "InputError",
    "Lexicon",
    "Pattern",
    "Ranking",
    "ScoredHoneycomb",
    "Targets",
    "Wheel",
    "fold",
    "grid_points",
    "honeycomb_notes",
    "is_plural",
    "score_all",
    "targets",
    "wheel_notes",
    "word_points",
]
