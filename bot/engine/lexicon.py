"""A word list: cleaned once, then indexed as queries need it."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from os import PathLike
from typing import Self
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from bot.engine.index.packed import Ids, PackedWords
from bot.engine.index.search import WordIndex
from bot.engine.wordfiles import entries_in
from bot.engine.wordfiles.text import read_text
from bot.errors import InputError
from bot.languages import ENGLISH, Language

# No wheel spells more: 64 letters and 3 blanks.
MAX_WORD_LENGTH = 67
_NOT_YET_JUDGED = -1


class Lexicon:
    """A set of a language's words, folded and in alphabetical order.

    Case, accents, surrounding spaces, blank entries and duplicates do not matter. An entry with anything
    but the language's letters in it, or too long for any wheel, is left out and counted in `skipped`.
    """

    # How `from_file` understood its file, such as "a JSON array". None for a plain list.
    read_as: str | None = None
    # Only a built-in list has these: words too short for any puzzle, and words never to be suggested.
    short_words: "Lexicon | None" = None
    crude_words: Collection[str] = ()

    def __init__(self, words: Iterable[str], language: Language = ENGLISH) -> None:
        if isinstance(words, str):
            raise TypeError("Lexicon takes a collection of words; to read a file, use Lexicon.from_file.")
        alphabet = language.alphabet
        entries = [(folded, word) for word in words if (folded := alphabet.fold(word).strip())]
        usable = [each for each in entries if alphabet.spells(each[0]) and len(each[0]) <= MAX_WORD_LENGTH]
        self.language, self.skipped = language, len(entries) - len(usable)
        self.packed = PackedWords.of(
            (word for word, _ in groupby(sorted(each for each, _ in usable))), alphabet
        )
        self._spellings = _spellings_of(usable) if language.shows_accents else b""

    @classmethod
    def from_file(cls, path: str | PathLike[str], language: Language = ENGLISH) -> Self:
        """Reads a UTF-8 file: a word on each line, or another usual shape, which `read_as` then names."""
        name = f"The word list “{path}”"
        try:
            lexicon = cls._from_text(read_text(path, name), name, language)
        except MemoryError:
            raise InputError(f"{name} is too large for the memory that is free.") from None
        if not lexicon and lexicon.skipped:
            raise InputError(f"{name} has no usable words; it needs UTF-8 text with one word on each line.")
        if not lexicon:
            raise InputError(f"{name} is empty.")
        return lexicon

    @classmethod
    def _from_text(cls, text: str, name: str, language: Language) -> Self:
        # Most English lists are clean already, and checking that is many times faster than cleaning.
        if not language.shows_accents:
            packed = PackedWords(text.strip().encode().lower() + b"\n", language.alphabet)
            if packed.is_clean() and packed.lengths.max() <= MAX_WORD_LENGTH:
                lexicon = cls((), language)
                lexicon.packed = packed
                return lexicon
        words, read_as = entries_in(text, name)
        lexicon = cls(words, language)
        lexicon.read_as = read_as
        return lexicon

    def __len__(self) -> int:
        return len(self.packed)

    def __iter__(self) -> Iterator[str]:
        return iter(self.packed.unpack())

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.packed.has(word)

    def spelled(self, word: str) -> str:
        """A folded word as it is written, with its accents. One that is not in the list stays as it is."""
        if self._spellings and (id_ := self.packed.id_of(word)) is not None:
            start, end = self._spelling_bounds[id_ : id_ + 2].tolist()
            return self._spellings[start : end - 1].decode()
        return self.short_words.spelled(word) if self._spellings and self.short_words else word

    def is_plural(self, word: str) -> bool:
        return self.language.is_plural(word, self.stems, self.spelled)

    def without_plurals(self, ids: Ids) -> Ids:
        """Each word is judged once, when it first comes up."""
        new = ids.compress(self._is_plural.take(ids) == _NOT_YET_JUDGED)
        self._is_plural[new] = list(map(self.is_plural, self.packed.words_at(new)))
        return ids.compress(self._is_plural.take(ids) == 0)

    def prepare(self) -> None:
        """Builds now what the first queries would otherwise build."""
        self.index.prepare()

    @property
    def stems(self) -> "Lexicon":
        """Where `is_plural` looks for a word's singular."""
        return self

    @cached_property
    def index(self) -> WordIndex:
        return WordIndex(self.packed)

    @cached_property
    def _is_plural(self) -> NDArray[np.int8]:
        return np.full(len(self), _NOT_YET_JUDGED, np.int8)

    @cached_property
    def _spelling_bounds(self) -> NDArray[np.int32]:
        ends = np.flatnonzero(np.frombuffer(self._spellings, np.uint8) == ord("\n")) + 1
        return np.concatenate([[0], ends], dtype=np.int32)


def is_plural(word: str, lexicon: Lexicon) -> bool:
    """Whether a no-plurals wheel bars the word: cats, cities and reads, but not dress, news or always."""
    return lexicon.is_plural(word)


def _spellings_of(entries: list[tuple[str, str]]) -> bytes:
    """A line for each folded word, in order. Of two spellings, such as papa and papá, the plainer is kept."""
    written = (
        (folded, "".join(filter(str.isalpha, normalize("NFC", word).lower()))) for folded, word in entries
    )
    return "".join(f"{next(same)[1]}\n" for _, same in groupby(sorted(written), itemgetter(0))).encode()
