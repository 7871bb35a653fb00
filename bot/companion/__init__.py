"""Spoiler-free help with anyone's honeycomb: what is left, given published hints and the words found."""

from bot.companion.found import MAX_FOUND_CHARACTERS
from bot.companion.hints import MAX_HINTS_CHARACTERS
from bot.companion.left import Left, what_is_left

__all__ = ["MAX_FOUND_CHARACTERS", "MAX_HINTS_CHARACTERS", "Left", "what_is_left"]
