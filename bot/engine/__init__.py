"""Honeycomb and word wheel solvers. Pure and synchronous; every query is safe to call from any thread."""

from bot.engine.honeycomb import Honeycomb
from bot.engine.letters import fold
from bot.engine.lexicon import Lexicon
from bot.engine.pattern import PATTERN_HELP
from bot.engine.plurals import is_plural
from bot.engine.ranking import Ranking, ScoredHoneycomb, score_all
from bot.engine.scoring import Targets, targets, word_points
from bot.engine.wheel import Wheel
from bot.engine.wheel_notes import wheel_notes
from bot.errors import InputError

__all__ = [
    "PATTERN_HELP",
    "Honeycomb",
    "InputError",
    "Lexicon",
    "Ranking",
    "ScoredHoneycomb",
    "Targets",
    "Wheel",
    "fold",
    "is_plural",
    "score_all",
    "targets",
    "wheel_notes",
    "word_points",
]
