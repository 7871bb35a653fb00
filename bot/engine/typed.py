"""Reads puzzle letters as people type them."""

import re

from bot.engine.letters import BLANK, LETTER, fold
from bot.errors import InputError, describe
from bot.languages import ENGLISH, Language
from bot.translation import mark, tr

MAX_TYPED_LENGTH = 400
MAX_MIN_LENGTH = 64

_NO_LETTER = mark("The character {typed} is not a letter from A to Z.")
_NO_LETTER_OR_BLANK = mark(
    "The character {typed} is not a letter from A to Z or a question mark for a blank."
)

_BRACKETED = re.compile(rf"[\[({{<]\s*({LETTER})\s*[\])}}>]")
SEPARATORS = re.compile(r"""[\s,;:/|+\-–—·•'"‘’“”«»„`\[\](){}<>]+""")
# Bold, underlined or struck-out text, as a board is copied from Discord. A single mark could be meant as a
# blank, so it counts as Markdown only around a letter in brackets.
_MARKDOWN = re.compile(rf"(\*\*\*?|___?|~~)([^*_~]+)\1|([*_])([\[({{<]\s*{LETTER}\s*[\])}}>])\3")


def fold_typed(text: str, language: Language = ENGLISH) -> str:
    """Folds the text into the language's letters, but refuses text past the limit."""
    if len(text) > MAX_TYPED_LENGTH:
        raise InputError(tr("That is too long: the limit is {limit} characters.", limit=MAX_TYPED_LENGTH))
    return language.alphabet.fold(text)


def read_letters(text: str, center: str | None, language: Language) -> tuple[list[str], str | None]:
    """The runs of characters between separators, and the center that is given or in brackets."""
    text = _MARKDOWN.sub(lambda match: match[2] or match[4], fold_typed(text, language))
    center = read_center(center, language)
    marked = _BRACKETED.findall(text)
    if len(marked) > 1:
        raise InputError(tr("More than one letter is in brackets, but there is only one center."))
    if marked and center and marked[0] != center:
        raise InputError(tr("The letter in brackets is not the center you gave; name just one center."))
    return [run for run in SEPARATORS.split(text) if run], marked[0] if marked else center


def is_center_marked(text: str) -> bool:
    return bool(_BRACKETED.search(fold(text)))


def read_center(text: str | None, language: Language) -> str | None:
    """The one letter in the text, or None if nothing was typed."""
    center = SEPARATORS.sub("", fold_typed(text or "", language))
    if len(center) > 1:
        raise InputError(tr("The center must be one letter, not {count} characters.", count=len(center)))
    if center and center not in language.alphabet:
        raise InputError(tr("The center must be a letter from A to Z, not {typed}.", typed=describe(center)))
    return center or None


def check_letters(letters: str, language: Language, *, blanks: bool = False) -> None:
    """Refuses any character but the language's letters and, if `blanks` allows it, the question mark."""
    for character in letters:
        if character not in language.alphabet and not (blanks and character == BLANK):
            raise InputError(tr(_NO_LETTER_OR_BLANK if blanks else _NO_LETTER, typed=describe(character)))


def check_min_length(min_length: int) -> None:
    if not 1 <= min_length <= MAX_MIN_LENGTH:
        raise InputError(tr("The minimum length must be from 1 to {limit}.", limit=MAX_MIN_LENGTH))
