"""Reads the words out of what a player typed."""

import re
import unicodedata

from bot.engine.scoring import MIN_WORD_LENGTH
from bot.languages import Language

MIN_LENGTH = MIN_WORD_LENGTH
MAX_WORD_LENGTH = 24  # of a server's own words, and of refused words worth counting
MAX_WORDS = 200  # in one message or form

SPOILER = re.compile(r"\|\|(.+?)\|\|", re.DOTALL)
_LINK = re.compile(r"\b(?:https?://|www\.)\S+", re.IGNORECASE)
_DECORATION = re.compile(
    r"""
    <a?:\w+:\d+> | (?<![^\s:*|~_]):\w+:       # custom emoji, and one typed by name
    | <(?:@[!&]?|\#)\d+> | <t:\d+(?::\w)?>    # mentions and timestamps
    | ^[\ >]*\d{1,3}[.)]\ | .\ufe0f           # list numbers; emoji made of a letter or digit
    """,
    re.VERBOSE | re.MULTILINE,
)
# A hyphen or apostrophe inside a word is part of it: "we're" is not "were".
_WORD = re.compile(r"[^\W_]+(?:['’‘`´‐‑-][^\W_]+)*")


def words_in(text: str, language: Language | None) -> list[str]:
    """The words of a message, without Markdown, emoji or punctuation around them.

    They are folded into the language's letters or, where that is not yet known, only put in lowercase.
    """
    text = _DECORATION.sub(" ", _LINK.sub(" 0 ", text))  # a link counts as one word that is no guess
    if not text.isascii():
        text = "".join(map(_without_ornament, unicodedata.normalize("NFC", text)))
    return _WORD.findall(language.alphabet.fold(text) if language else text.lower())


def _without_ornament(character: str) -> str:
    if character == "´":
        return "'"
    # Symbols go before folding, which would spell ™ as "tm". Invisible characters join, not split.
    return {"So": " ", "Cf": "", "Mn": ""}.get(unicodedata.category(character), character)
