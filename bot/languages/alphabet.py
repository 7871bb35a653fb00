"""A language's letters: how typed text is folded into them, and sets of them as masks of up to 32 bits."""

import codecs
import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

MAX_LETTERS = 32

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
# Unicode has no decomposition for these.
_RESPELLED = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})


class Alphabet:
    """The letters are kept in Unicode's order, as Python sorts them, with the first in the lowest bit."""

    def __init__(self, letters: str) -> None:
        self.letters = "".join(sorted(set(letters)))
        if len(self.letters) > MAX_LETTERS:
            raise ValueError(f"An alphabet can have up to {MAX_LETTERS} letters.")
        self.place: Mapping[str, int] = {letter: place for place, letter in enumerate(self.letters)}
        self.bit: Mapping[str, int] = {letter: 1 << place for letter, place in self.place.items()}
        # In bytes the letters run on from "a", whatever they are, and the bytes below are as in ASCII.
        self._decoding = ("".join(map(chr, range(ord("a")))) + self.letters).ljust(256, "\ufffe")
        self._encoding = codecs.charmap_build(self._decoding)
        self._fold_character = lru_cache(maxsize=1024)(self._folded)

    def __reduce__(self) -> tuple[type["Alphabet"], tuple[str]]:
        return Alphabet, (self.letters,)

    def __len__(self) -> int:
        return len(self.letters)

    def __contains__(self, letter: str) -> bool:
        return letter in self.place

    def fold(self, text: str) -> str:
        """Lowercase text, without invisible characters or any accent that makes no letter of its own."""
        if not text.isascii():
            composed = unicodedata.normalize("NFC", text)
            text = _NOT_ASCII.sub(lambda match: self._fold_character(match[0]), composed)
        return text.lower()

    def fold_in_bulk(self, text: str) -> str:
        """Like `fold`, for a long text with many accents."""
        text = unicodedata.normalize("NFC", text)
        for character in set(text.encode().translate(None, bytes(range(128))).decode()):
            text = text.replace(character, self._fold_character(character))
        return text.lower()

    def spells(self, word: str) -> bool:
        """Whether a folded word has some letters, and nothing else."""
        return bool(word) and not word.strip(self.letters)

    def encode(self, text: str) -> bytes:
        """Folded words, with a byte for each letter."""
        return codecs.charmap_encode(text, "strict", self._encoding)[0]

    def decode(self, data: bytes) -> str:
        return codecs.charmap_decode(data, "strict", self._decoding)[0]

    def mask_of(self, letters: str) -> int:
        mask, bit = 0, self.bit
        for letter in letters:
            mask |= bit[letter]
        return mask

    def _folded(self, character: str) -> str:
        if character.lower() in self.place:
            return character.lower()
        # Only letters decompose: ™ must not become "tm".
        if character.isalpha():
            character = unicodedata.normalize("NFKD", character).casefold().translate(_RESPELLED)
        return "".join(part for part in character if unicodedata.category(part) not in ("Mn", "Cf"))
