"""A word list: cleaned once, then indexed as queries need it."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby
from os import PathLike
from pathlib import Path
from string import ascii_lowercase
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bot.engine.errors import InputError
from bot.engine.index import WordIndex
from bot.engine.letters import fold
from bot.engine.packed import Ids, PackedWords
from bot.engine.plurals import is_plural

MAX_FILE_BYTES = 32 * 2**20
# No wheel spells more: 64 letters and 3 blanks.
MAX_WORD_LENGTH = 67

_CLEAN_BYTES = f"{ascii_lowercase}\n".encode()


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
        self.packed = PackedWords("\n".join([*(word for word, _ in groupby(usable)), ""]).encode())

    @classmethod
    def from_file(cls, path: str | PathLike[str]) -> Self:
        """Reads UTF-8 text with one word on each line."""
        name = f"The word list {str(path)!r}"
        try:
            with Path(path).open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
            if len(data) > MAX_FILE_BYTES:
                raise InputError(f"{name} is over the limit of {MAX_FILE_BYTES // 2**20} MiB.")
            lexicon = cls.from_text(data.decode("utf-8-sig"))
        except FileNotFoundError:
            raise InputError(f"{name} does not exist.") from None
        except OSError as error:
            raise InputError(f"{name} cannot be read: {str(error.strerror).lower()}.") from None
        except UnicodeDecodeError:
            raise InputError(f"{name} is not UTF-8 text; save it as UTF-8.") from None
        if not lexicon and lexicon.skipped:
            raise InputError(f"{name} has no usable words; it needs UTF-8 text with one word on each line.")
        if not lexicon:
            raise InputError(f"{name} is empty.")
        return lexicon

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Reads one word from each line."""
        text = fold(text)
        # Most lists are clean and in order already, and checking that is many times faster than cleaning.
        lines = text.strip().encode(errors="replace").translate(None, b"\r") + b"\n"
        if not lines.translate(None, _CLEAN_BYTES) and ("\r" not in text or _only_crlf(text)):
            packed = PackedWords(lines)
            if (
                packed.lengths.min() > 0
                and packed.lengths.max() <= MAX_WORD_LENGTH
                and packed.is_sorted_and_distinct()
            ):
                lexicon = cls(())
                lexicon.packed = packed
                return lexicon
        return cls(text.splitlines())

    def __len__(self) -> int:
        return len(self.packed)

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        place = bisect_left(self._words, word)
        return place < len(self._words) and bool(self._words[place] == word)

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
        flags[ids] = [is_plural(word, self) for word in self._words.take(ids)]
        return flags

    def words_at(self, ids: Ids) -> list[str]:
        words: list[str] = self._words.take(ids).tolist()
        return words

    @cached_property
    def _words(self) -> NDArray[np.object_]:
        return np.fromiter(self.packed.unpack(), np.object_, len(self))


def _only_crlf(text: str) -> bool:
    characters = np.frombuffer(text.strip().encode(), np.uint8)
    return not ((characters[:-1] == ord("\r")) & (characters[1:] != ord("\n"))).any()
