"""Reads the words out of what a player typed."""

import re
import unicodedata

from bot.engine import fold
from bot.engine.scoring import MIN_WORD_LENGTH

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


def words_in(text: str) -> list[str]:
    """The words of a message, lowercase, without accents, Markdown, emoji or punctuation around them."""
    text = _DECORATION.sub(" ", _LINK.sub(" 0 ", text))  # a link counts as one word that is no guess
    if not text.isascii():
        text = "".join(map(_without_ornament, unicodedata.normalize("NFC", text)))
    return _WORD.findall(fold(text))


def _without_ornament(character: str) -> str:
    if character == "´":
        return "'"
    # Symbols go before folding, which would spell ™ as "tm". Invisible characters join, not split.
    return {"So": " ", "Cf": ""}.get(unicodedata.category(character), character)
