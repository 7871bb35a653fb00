"""The built-in word lists, each read once. Their words are folded, and English unless a language is given."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from bot.engine.index.packed import PackedWords
from bot.engine.lexicon import Lexicon
from bot.languages import ENGLISH, Language

Spelling = Literal["us", "uk"]  # it bears only on English

RAREST = 9  # of the required words
_USUAL_RARITY = 4  # for a word that was added since the rarities were built
# Rarer than five required words together, and than five such words.
_NOT_REQUIRED, _OFFENSIVE = 50, 300


def required(spelling: Spelling = "us", language: Language = ENGLISH) -> Lexicon:
    """The common words, which make up a puzzle's total."""
    return _lexicon(language, *_required_lists(spelling, language))


def required_set(spelling: Spelling = "us", language: Language = ENGLISH) -> frozenset[str]:
    """The same words as a plain set, which is quicker to load and to test but cannot be solved on."""
    return frozenset(_folded(language, *_required_lists(spelling, language)))


def required_among(
    words: Iterable[str], spelling: Spelling = "us", language: Language = ENGLISH
) -> list[str]:
    """Those of the words that are required. Sifting accepted words spares the memory of a second index."""
    return list(filter(required(spelling, language).packed.has, words))


def accepted(language: Language = ENGLISH) -> Lexicon:
    """Required words in either spelling, and bonus words."""
    return _lexicon(language, *language.accepted_lists)


def spelled(word: str, language: Language) -> str:
    """A word as it is written, with its accents and any capital."""
    return accepted(language).spelled(word)


def meant(typed: str, language: Language) -> str:
    """The known word that a folded one stands for, as käse for kaese, or else the one that was typed."""
    readings = language.readings(typed)
    return next((each for each in readings if each in accepted(language) or each in blocked(language)), typed)


def familiar(spelling: Spelling = "us", language: Language = ENGLISH) -> frozenset[str]:
    """The required words that are fit to be a day's pangram."""
    return frozenset(_folded(language, "familiar")).intersection(required(spelling, language))


@cache
def of_one_spelling(language: Language) -> frozenset[str]:
    """Words that are required in one spelling and a bonus in the other, such as color and colour."""
    return frozenset(_folded(language, "required-us", "required-uk") if language.has_spellings else ())


def blocked(language: Language = ENGLISH) -> frozenset[str]:
    """Slurs and obscenities, which are in no other list."""
    return language.word_set("blocked")


def crude(language: Language = ENGLISH) -> frozenset[str]:
    """Crude and distressing words. They score as bonus words, but the bot never brings them up."""
    return language.word_set("crude")


def rarity(word: str, language: Language = ENGLISH) -> int:
    """How little known a required word is, from 0 for one like "room" to 9."""
    return _rarities(language, "rarity").get(word, _USUAL_RARITY)


def is_common_but_never_required(word: str, language: Language) -> bool:
    """Whether it is a well-known word of under three letters, or a well-known inflection."""
    return obscurity(word, language) <= RAREST if len(word) <= 2 else word in _inflections(language)


def obscurity(word: str, language: Language = ENGLISH) -> int:
    """How far down a solver lists a word: by its rarity if it is well known, and last if it is offensive."""
    if (known := _rarities(language, "rarity" if len(word) > 2 else "short").get(word)) is not None:
        return known
    if (known := _inflections(language).get(word)) is not None:
        return known
    return _OFFENSIVE if word in crude(language) or word in blocked(language) else _NOT_REQUIRED


class _BuiltIn(Lexicon):
    """Lists whose files are known to be clean, each in the order of its folded words."""

    def __init__(self, language: Language, *names: str) -> None:
        text, alphabet = language.read(*names), language.alphabet
        if len(names) > 1:
            text = "\n".join([*sorted(text.split()), ""])
        self.language, self.skipped = language, 0
        self.packed = PackedWords(alphabet.encode(alphabet.fold_in_bulk(text)), alphabet)
        self._spellings = text.encode() if language.shows_accents else b""
        self.short_words = Lexicon(language.read("short").split()[::2], language)
        self.crude_words = crude(language)

    @property
    def stems(self) -> Lexicon:
        """Every accepted word, so that the lists agree on a plural even if its singular is rare."""
        return accepted(self.language)


_lexicon = cache(_BuiltIn)


def _required_lists(spelling: Spelling, language: Language) -> list[str]:
    return ["required", f"required-{spelling}"] if language.has_spellings else ["required"]


@cache
def _rarities(language: Language, name: str) -> dict[str, int]:
    fields = iter(_folded(language, name))
    return {word: int(rarity) for word, rarity in zip(fields, fields, strict=True)}


def _inflections(language: Language) -> dict[str, int]:
    return {} if language.requires_inflections else _rarities(language, "inflections")


def _folded(language: Language, *names: str) -> list[str]:
    return language.alphabet.fold_in_bulk(language.read(*names)).split()
