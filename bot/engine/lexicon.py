"""A word list: cleaned once, then indexed as queries need it."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby
from os import PathLike
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bot.engine.index import WordIndex
from bot.engine.letters import fold
from bot.engine.packed import Ids, PackedWords
from bot.engine.plurals import is_plural
from bot.errors import InputError

MAX_FILE_CHARACTERS = 32_000_000
# No wheel spells more: 64 letters and 3 blanks.
MAX_WORD_LENGTH = 67


class Lexicon:
    """A set of lowercase words, in alphabetical order.

    Case, accents, surrounding spaces, blank entries and duplicates do not matter. An entry with anything
    but letters in it, or too long for any wheel, is left out and counted in `skipped`.
    """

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
        """Reads UTF-8 text with one word on each line."""
        name = f"The word list “{path}”"
        try:
            with Path(path).open(encoding="utf-8-sig") as file:
                text = file.read(MAX_FILE_CHARACTERS + 1)
        except FileNotFoundError:
            raise InputError(f"{name} does not exist.") from None
        except OSError as error:
            raise InputError(f"{name} cannot be read: {str(error.strerror).lower()}.") from None
        except UnicodeDecodeError:
            raise InputError(f"{name} is not UTF-8 text; save it as UTF-8.") from None
        if len(text) > MAX_FILE_CHARACTERS:
            raise InputError(f"{name} is too large: the limit is {MAX_FILE_CHARACTERS:,} characters.")
        lexicon = cls._from_text(text)
        if not lexicon and lexicon.skipped:
            raise InputError(f"{name} has no usable words; it needs UTF-8 text with one word on each line.")
        if not lexicon:
            raise InputError(f"{name} is empty.")
        return lexicon

    @classmethod
    def _from_text(cls, text: str) -> Self:
        # Most lists are clean already, and checking that is many times faster than cleaning.
        packed = PackedWords(text.strip().encode().lower() + b"\n")
        if not packed.is_clean() or packed.lengths.max() > MAX_WORD_LENGTH:
            return cls(text.splitlines())
        lexicon = cls(())
        lexicon.packed = packed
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
        _ = self._words, self.plural_flags

    @property
    def stems(self) -> "Lexicon":
        """Where `is_plural` looks for a word's singular."""
        return self

    @cached_property
    def index(self) -> WordIndex:
        return WordIndex(self.packed)

    @cached_property
    def plural_flags(self) -> NDArray[np.bool_]:
        flags = np.zeros(len(self), np.bool_)
        ids = self.packed.ending_in("s")
        flags[ids] = [is_plural(word, self) for word in self.words_at(ids)]
        return flags

    def words_at(self, ids: Ids) -> list[str]:
        words: list[str] = self._words.take(ids).tolist()
        return words

    @cached_property
    def _words(self) -> NDArray[np.object_]:
        return np.fromiter(self.packed.unpack(), np.object_, len(self))
