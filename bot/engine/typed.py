"""Reads puzzle letters as people type them."""

import re

from bot.engine.letters import BIT, BLANK, fold
from bot.errors import InputError, describe

MAX_TYPED_LENGTH = 400

_BRACKETED = re.compile(r"[\[({<]\s*([a-z])\s*[\])}>]")
SEPARATORS = re.compile(r"""[\s,;:/|+\-–—·•'"‘’“”`\[\](){}<>]+""")
# Bold, underlined or struck-out text, as a board is copied from Discord. A single mark could be meant as a
# blank, so it counts as Markdown only around a letter in brackets.
_MARKDOWN = re.compile(r"(\*\*\*?|___?|~~)([^*_~]+)\1|([*_])([\[({<]\s*[a-z]\s*[\])}>])\3")


def fold_typed(text: str) -> str:
    """Like `fold`, but refuses text past the limit."""
    if len(text) > MAX_TYPED_LENGTH:
        raise InputError(f"That is too long: the limit is {MAX_TYPED_LENGTH} characters.")
    return fold(text)


def read_letters(text: str, center: str | None) -> tuple[list[str], str | None]:
    """The runs of characters between separators, and the center that is given or in brackets."""
    text = _MARKDOWN.sub(lambda match: match[2] or match[4], fold_typed(text))
    center = read_center(center)
    marked = _BRACKETED.findall(text)
    if len(marked) > 1:
        raise InputError("More than one letter is in brackets, but there is only one center.")
    if marked and center and marked[0] != center:
        raise InputError("The letter in brackets is not the center you gave; name just one center.")
    return [run for run in SEPARATORS.split(text) if run], marked[0] if marked else center


def is_center_marked(text: str) -> bool:
    return bool(_BRACKETED.search(fold(text)))


def read_center(text: str | None) -> str | None:
    """The one letter in the text, or None if nothing was typed."""
    center = SEPARATORS.sub("", fold_typed(text or ""))
    if len(center) > 1:
        raise InputError(f"The center must be one letter, not {len(center)} characters.")
    if center and center not in BIT:
        raise InputError(f"The center must be a letter from A to Z, not {describe(center)}.")
    return center or None


def check_letters(letters: str, *, blanks: bool) -> None:
    """Refuses any character but a to z and, if `blanks` allows it, the question mark."""
    for character in letters:
        if character not in BIT and not (blanks and character == BLANK):
            allowed = "a letter from A to Z" + (" or a question mark for a blank" if blanks else "")
            raise InputError(f"The character {describe(character)} is not {allowed}.")
