"""Plain letters, and sets of them as 26-bit masks with A in the lowest bit."""

import re
import unicodedata
from functools import lru_cache
from string import ascii_lowercase as ALPHABET

BLANK = "?"
BIT = {letter: 1 << place for place, letter in enumerate(ALPHABET)}

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
# Unicode has no decomposition for these.
_RESPELLED = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})


def fold(text: str) -> str:
    """Lowercase text without accents or invisible characters."""
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda match: _fold_character(match[0]), text)
    return text.lower()


@lru_cache(maxsize=1024)
def _fold_character(character: str) -> str:
    # Only letters decompose: ™ must not become "tm".
    if character.isalpha():
        character = unicodedata.normalize("NFKD", character).casefold().translate(_RESPELLED)
    return "".join(part for part in character if unicodedata.category(part) not in ("Mn", "Cf"))


def mask_of(letters: str) -> int:
    mask = 0
    for letter in letters:
        mask |= BIT[letter]
    return mask


def copy_masks(letters: str) -> list[int]:
    """The letters given at least once, at least twice, and so on."""
    copies = [0]
    for letter in letters:
        bit, depth = BIT[letter], 0
        while copies[depth] & bit:
            depth += 1
            if depth == len(copies):
                copies.append(0)
        copies[depth] |= bit
    return copies
