"""Patterns that narrow a wheel's words: how they start, how they end, a letter at a place."""

import fnmatch
import re

from bot.engine.errors import InputError, describe
from bot.engine.letters import BIT
from bot.engine.typed import fold_typed

PATTERN_HELP = "* is any letters, ? is one: tr* starts with TR, *ing ends in ING, ??a* has A third"

_OTHER_WILDCARDS = str.maketrans({".": "?", "_": "?"})


def compile_pattern(text: str | None) -> re.Pattern[str] | None:
    """The regular expression for a typed pattern, or None when nothing was typed."""
    pattern = "".join(fold_typed(text or "").split()).translate(_OTHER_WILDCARDS)
    if not pattern:
        return None
    for character in pattern:
        if character not in BIT and character not in "*?":
            raise InputError(
                f"A pattern takes letters, asterisks and question marks, not {describe(character)}."
            )
    if pattern.isalpha():
        raise InputError("The pattern needs an asterisk or a question mark where other letters may go.")
    # fnmatch's translation does not backtrack, however many asterisks there are.
    return re.compile(fnmatch.translate(pattern))
