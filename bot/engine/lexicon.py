"""A word list: cleaned once, then indexed as queries need it."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import groupby
from os import PathLike
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bot.engine.index.packed import PackedWords
from bot.engine.index.search import WordIndex
from bot.engine.letters import fold
from bot.engine.plurals import is_plural
from bot.engine.wordfiles import entries_in
from bot.engine.wordfiles.text import read_text
from bot.errors import InputError

# No wheel spells more: 64 letters and 3 blanks.
MAX_WORD_LENGTH = 67


class Lexicon:
    """A set of lowercase words, in alphabetical order.

    Case, accents, surrounding spaces, blank entries and duplicates do not matter. An entry with anything
    but letters in it, or too long for any wheel, is left out and counted in `skipped`.
    """

    # How `from_file` understood its file, such as "a JSON array". None for a plain list.
    read_as: str | None = None
    # Only a built-in list has these: words too short for any puzzle, and words never to be suggested.
    short_words: Collection[str] = ()
    crude_words: Collection[str] = ()

    def __init__(self, words: Iterable[str]) -> None:
        if isinstance(words, str):
            raise TypeError("Lexicon takes a collection of words; to read a file, use Lexicon.from_file.")
        entries = [entry for word in words if (entry := fold(word).strip())]
        usable = [
            entry
            for entry in entries
            if entry.isalpha() and entry.isascii() and len(entry) <= MAX_WORD_LENGTH
        ]
        self.skipped: int = len(entries) - len(usable)
        usable.sort()
        self.packed = PackedWords.of(word for word, _ in groupby(usable))

    @classmethod
    def from_file(cls, path: str | PathLike[str]) -> Self:
        """Reads a UTF-8 file: a word on each line, or another usual shape, which `read_as` then names."""
        name = f"The word list “{path}”"
        try:
            lexicon = cls._from_text(read_text(path, name), name)
        except MemoryError:
            raise InputError(f"{name} is too large for the memory that is free.") from None
        if not lexicon and lexicon.skipped:
            raise InputError(f"{name} has no usable words; it needs UTF-8 text with one word on each line.")
        if not lexicon:
            raise InputError(f"{name} is empty.")
        return lexicon

    @classmethod
    def _from_text(cls, text: str, name: str) -> Self:
        # Most lists are clean already, and checking that is many times faster than cleaning.
        packed = PackedWords(text.strip().encode().lower() + b"\n")
        if packed.is_clean() and packed.lengths.max() <= MAX_WORD_LENGTH:
            lexicon = cls(())
            lexicon.packed = packed
        else:
            words, read_as = entries_in(text, name)
            lexicon = cls(words)
            lexicon.read_as = read_as
        return lexicon

    def __len__(self) -> int:
        return len(self.packed)

    def __iter__(self) -> Iterator[str]:
        return iter(self.packed.unpack())

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.packed.has(word)

    def prepare(self) -> None:
        """Builds now what the first queries would otherwise build."""
        self.index.prepare()
        _ = self.plural_flags

    @property
    def stems(self) -> "Lexicon":
        """Where `is_plural` looks for a word's singular."""
        return self

    @cached_property
    def index(self) -> WordIndex:
        return WordIndex(self.packed)

    @cached_property
    def plural_flags(self) -> NDArray[np.bool_]:
        """For each word, whether `is_plural` holds."""
        flags = np.zeros(len(self), np.bool_)
        ids = self.packed.ending_in("s")
        flags[ids] = [is_plural(word, self) for word in self.packed.words_at(ids)]
        return flags
