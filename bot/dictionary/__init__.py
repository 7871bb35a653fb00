"""Definitions and clues from the dictionary in the package. All are safe to call from any thread."""

from bot.dictionary.clues import clue
from bot.dictionary.definitions import Sense, meaning, senses

__all__ = ["Sense", "clue", "meaning", "senses"]
