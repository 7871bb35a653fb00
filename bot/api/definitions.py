"""Definitions as plain data, the same for the command line and for HTTP."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from bot.dictionary import clue, senses
from bot.engine.typed import fold_typed
from bot.errors import InputError

MAX_WORDS = 100

# What comes along when a word is copied from a sentence or a message.
_PUNCTUATION = " \t\r\n.!?:;\"'‘’“”`*_~|()[]"


class SenseReport(TypedDict):
    part: str
    text: str


class DefinitionReport(TypedDict):
    word: str
    senses: list[SenseReport]
    clue: str | None


def define(texts: Iterable[str]) -> list[DefinitionReport]:
    """A report for each word, in order. A text may hold several words, with commas between them."""
    words = [
        word for text in texts for part in fold_typed(text).split(",") if (word := part.strip(_PUNCTUATION))
    ]
    if not words:
        raise InputError("Give a word to define.")
    if len(words) > MAX_WORDS:
        raise InputError(f"That is too many words: the limit is {MAX_WORDS}.")
    return [
        {
            "word": word,
            "senses": [{"part": sense.part, "text": sense.text} for sense in senses(word)],
            "clue": clue(word),
        }
        for word in words
    ]
