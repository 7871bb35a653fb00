"""Definitions and clues from the dictionary in the package. All are safe to call from any thread."""

from bot.dictionary.clues import clue
from bot.dictionary.definitions import Sense, is_own_word, meaning, senses
from bot.dictionary.matching import fit_to_clue
from bot.dictionary.vocabulary import is_plain

__all__ = ["Sense", "clue", "fit_to_clue", "is_own_word", "is_plain", "meaning", "senses"]
