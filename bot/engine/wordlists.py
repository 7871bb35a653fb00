"""The built-in word lists, each read once."""

from functools import cache
from pathlib import Path
from typing import Literal

from bot.engine.lexicon import Lexicon

Spelling = Literal["us", "uk"]

_FOLDER = Path(__file__).parent.parent / "data"


def required(spelling: Spelling = "us") -> Lexicon:
    """The common words, which make up a puzzle's total."""
    return _required(spelling)


def required_set(spelling: Spelling = "us") -> frozenset[str]:
    """The same words as a plain set, which is quicker to load and to test but cannot be solved on."""
    return frozenset(_required_words(spelling))


@cache
def accepted() -> Lexicon:
    """Required words in either spelling, and bonus words."""
    words = _read("bonus")
    for name in ("required", "required-us", "required-uk"):
        words += _shared(name)
    words.sort()
    return Lexicon.from_clean(words)


def familiar(spelling: Spelling = "us") -> frozenset[str]:
    """The required words that are fit to be a day's pangram."""
    return _familiar(spelling)


@cache
def blocked() -> frozenset[str]:
    """Slurs and obscenities, which are in no other list."""
    return frozenset(_read("blocked"))


class _RequiredWords(Lexicon):
    @property
    def stems(self) -> Lexicon:
        """A word must be a plural in both lists or in neither, even if its singular is rare."""
        return accepted()


# Cached apart from the public functions, so that required() and required("us") share one copy.
@cache
def _required(spelling: Spelling) -> Lexicon:
    return _RequiredWords.from_clean(sorted(_required_words(spelling)))


@cache
def _familiar(spelling: Spelling) -> frozenset[str]:
    words = set(_read("familiar"))
    return frozenset(word for word in required(spelling) if word in words)


def _required_words(spelling: Spelling) -> tuple[str, ...]:
    return _shared("required") + _shared(f"required-{spelling}")


@cache
def _shared(name: str) -> tuple[str, ...]:
    """One copy of each required word serves every list that has it."""
    return tuple(_read(name))


def _read(name: str) -> list[str]:
    return (_FOLDER / f"{name}.txt").read_text("utf-8").split()
