"""Knows the words that people chat with, which a puzzle's letters may happen to spell."""

import re
from functools import cache

from bot.engine import wordlists
from bot.languages import ENGLISH, Language

_REPEATS, _THRICE = re.compile(r"(.)\1+"), re.compile(r"(.)\1\1")


def is_small_talk(word: str, language: Language = ENGLISH) -> bool:
    """Whether a word is laughter, an interjection or a greeting, however far it is stretched: "nooo"."""
    if word in language.small_talk or is_laughter(word, language):
        return True
    if _unstretched(word) not in _unstretched_small_talk(language):
        return False
    return bool(_THRICE.search(word)) or word not in wordlists.accepted(language)  # "latter" is no "later"


def is_laughter(word: str, language: Language = ENGLISH) -> bool:
    return language.laughter.fullmatch(_unstretched(word)) is not None


def may_be_chat(word: str, language: Language = ENGLISH, *, is_alone: bool) -> bool:
    """Whether a word may be meant for the other members, as "exactly" may, or "them" in a sentence."""
    return (
        word in language.remarks
        or (not is_alone and word in language.sentence_words)
        or is_small_talk(word, language)
    )


def _unstretched(word: str) -> str:
    return _REPEATS.sub(r"\1", word)


@cache
def _unstretched_small_talk(language: Language) -> frozenset[str]:
    return frozenset([*map(_unstretched, language.small_talk), *language.stretched])
