"""Reads the words that a player has found, and names one safely in a message."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from bot.engine import Honeycomb, fold, wordlists
from bot.engine.scoring import MIN_WORD_LENGTH
from bot.errors import InputError

MAX_FOUND_CHARACTERS = 10_000
_LONGEST_QUOTED = 30

_RUN_TOGETHER = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z]{3})")  # as in "DarnDrawing"
_CAPTIONS = re.compile(
    r"""
    (?:(?:you|i)(?:\s+have|['’]ve)?\s+)?found\s+[0-9]{1,4}(?:\s+of\s+[0-9]{1,4})?\s+words?
    | [0-9]\s(?:words\sfound|words|points|letters|pts)\b | \b1\spoint\b
    | (?:my|your|found)\ words\ ?(?::|\.\.\.|…) | words\ found\ ?:
    | [(\[]\ ?(?:perfect\ )?pangram!?\ ?[)\]] | [(\[]perfect[)\]]
    """,
    re.VERBOSE,
)
# Words of the page around the list. Where the letters can spell one, it is taken as found.
_PAGE_WORDS = frozenset(
    """pangram pangrams perfect word words found your my and pt pts point points show hide more less
    beginner good start moving up solid nice great amazing genius queen bee delete shuffle enter""".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Found:
    """A player's words, each once, in the order given."""

    words: tuple[str, ...]
    withheld: Collection[str]

    def may_show(self, word: str) -> bool:
        """Whether a word may be repeated: plain letters, not crude, and not made around a blocked word."""
        if word in self.withheld or word in wordlists.crude():
            return False
        if not word.isascii() or len(word) > _LONGEST_QUOTED:
            return False
        parts = (word[start:end] for end in range(len(word) + 1) for start in range(end))
        return word in wordlists.accepted() or wordlists.blocked().isdisjoint(parts)

    def refuse(self, word: str, reason: str) -> InputError:
        """An error that names the word, or its place in the list if it may not be shown."""
        name = f"“{word}”" if self.may_show(word) else f"number {self.words.index(word) + 1}"
        return InputError(f"Your word {name} {reason}.")


def read_found(text: str, honeycomb: Honeycomb, withheld: Collection[str] = ()) -> Found:
    """The words in a copied list. Raises InputError for one that the honeycomb cannot have."""
    if len(text) > MAX_FOUND_CHARACTERS:
        raise InputError(f"Your words are too long: the limit is {MAX_FOUND_CHARACTERS:,} characters.")
    text = " ".join(fold(_RUN_TOGETHER.sub(" ", text)).replace("\n", " ; ").split())
    typed = dict.fromkeys(re.findall(r"[^\W\d_]{2,}", _CAPTIONS.sub(" ", text)))
    words = [word for word in typed if word not in _PAGE_WORDS or not _fault(word, honeycomb)]
    found = Found(tuple(words), withheld)
    for word in words:
        if fault := _fault(word, honeycomb):
            raise found.refuse(word, fault)
    return found


def _fault(word: str, honeycomb: Honeycomb) -> str | None:
    if stray := next((letter for letter in word if letter not in honeycomb.letters), None):
        which = f"the letter {stray.upper()}, which" if stray.isascii() else "a letter that"
        return f"has {which} is not in this puzzle"
    if len(word) < MIN_WORD_LENGTH:
        return f"is too short: words have at least {MIN_WORD_LENGTH} letters"
    if honeycomb.center not in word:
        return f"lacks the center letter, {honeycomb.center.upper()}"
    return None
