"""The words that a clue may use. `scripts/dictionary_parts/vocabulary.py` chooses them."""

from functools import cache

from bot.engine.index.packed import PackedWords
from bot.languages import ENGLISH

PATH = ENGLISH.folder / "clue-words.txt"


def is_plain(token: str) -> bool:
    """Whether an ordinary reader can follow this word of a gloss. A lone letter counts as plain."""
    return len(token) == 1 or _words().has(token.lower())


@cache
def _words() -> PackedWords:
    return PackedWords.of(PATH.read_text("ascii").split(), ENGLISH.alphabet)
