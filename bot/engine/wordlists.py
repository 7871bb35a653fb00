"""The built-in word lists, each read once."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

from bot.engine.index.packed import PackedWords
from bot.engine.lexicon import Lexicon

Spelling = Literal["us", "uk"]

_FOLDER = Path(__file__).parent.parent / "data"
RAREST = 9  # of the required words
_USUAL_RARITY = 4  # for a word that was added since the rarities were built
# Rarer than five required words together, and than five such words.
_NOT_REQUIRED, _OFFENSIVE = 50, 300


def required(spelling: Spelling = "us") -> Lexicon:
    """The common words, which make up a puzzle's total."""
    return _required(spelling)


def required_set(spelling: Spelling = "us") -> frozenset[str]:
    """The same words as a plain set, which is quicker to load and to test but cannot be solved on."""
    return frozenset(_read("required", f"required-{spelling}"))


def required_among(words: Iterable[str], spelling: Spelling = "us") -> list[str]:
    """Those of the words that are required. Sifting accepted words spares the memory of a second index."""
    return list(filter(required(spelling).packed.has, words))


@cache
def accepted() -> Lexicon:
    """Required words in either spelling, and bonus words."""
    return _BuiltIn(_read("bonus", "required", "required-us", "required-uk"))


def familiar(spelling: Spelling = "us") -> frozenset[str]:
    """The required words that are fit to be a day's pangram."""
    return frozenset(_read("familiar")).intersection(required(spelling))


@cache
def of_one_spelling() -> frozenset[str]:
    """Words that are required in one spelling and a bonus in the other, such as color and colour."""
    return frozenset(_read("required-us", "required-uk"))


@cache
def blocked() -> frozenset[str]:
    """Slurs and obscenities, which are in no other list."""
    return frozenset(_read("blocked"))


@cache
def crude() -> frozenset[str]:
    """Crude and distressing words. They score as bonus words, but the bot never brings them up."""
    return frozenset(_read("crude"))


def rarity(word: str) -> int:
    """How little known a required word is, from 0 for one like "room" to 9."""
    return _rarities("rarity").get(word, _USUAL_RARITY)


def is_common_short_word(word: str) -> bool:
    """Whether the word would be required, if a puzzle could have one of under three letters."""
    return len(word) <= 2 and obscurity(word) <= RAREST


def obscurity(word: str) -> int:
    """How far down a solver lists a word: by its rarity if it is well known, and last if it is offensive."""
    if (known := _rarities("rarity" if len(word) > 2 else "short").get(word)) is not None:
        return known
    return _OFFENSIVE if word in crude() or word in blocked() else _NOT_REQUIRED


@cache
def _rarities(name: str) -> dict[str, int]:
    fields = iter(_read(name))
    return {word: int(rarity) for word, rarity in zip(fields, fields, strict=True)}


class _BuiltIn(Lexicon):
    """A list whose files are known to be clean."""

    def __init__(self, clean_words: list[str]) -> None:
        self.skipped, self.packed = 0, PackedWords.of(sorted(clean_words))
        self.short_words, self.crude_words = _rarities("short"), crude()

    @property
    def stems(self) -> Lexicon:
        """Every accepted word, so that the lists agree on a plural even if its singular is rare."""
        return accepted()


# Cached apart from the public function, so that required() and required("us") share one copy.
@cache
def _required(spelling: Spelling) -> Lexicon:
    return _BuiltIn(_read("required", f"required-{spelling}"))


def _read(*names: str) -> list[str]:
    return "\n".join((_FOLDER / f"{name}.txt").read_text("utf-8") for name in names).split()
