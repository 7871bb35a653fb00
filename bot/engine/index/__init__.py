"""The packed search: finds the words that some letters can spell, without looking at most of the list."""

from bot.engine.index.packed import Ids, Masks, PackedWords
from bot.engine.index.search import WordIndex

__all__ = ["Ids", "Masks", "PackedWords", "WordIndex"]
