"""Reads a word list that is JSON, or JSON Lines."""

import json
import re

from bot.engine.wordfiles.entries import Entries, is_word, sample_of, share
from bot.engine.wordfiles.values import entries_of
from bot.errors import InputError

# A plain list may start with a line such as [animals], so a bracket alone is not enough.
# A single quote or a key without quotes starts a program's list.
_START = re.compile(r"""(?![\s\[{]*+(?:'|\w++:))\s*+(?:\[\s*["\[{\]]|\{\s*["}])""")


def entries_in_json(text: str, name: str) -> Entries | None:
    """The entries of a JSON file, or None if the text does not start as JSON does."""
    if not _START.match(text):
        return None
    try:
        entries = entries_of(_parse(text))
    except json.JSONDecodeError as error:
        raise InputError(
            f"{name} looks like JSON, but has a fault at line {error.lineno:,}, column {error.colno:,}."
        ) from None
    except (RecursionError, ValueError):
        raise InputError(f"{name} is JSON that is nested too deeply, or has too long a number.") from None
    if entries.words and share(sample_of(entries.words), is_word) < 0.5:
        raise InputError(f"{name} is JSON, but neither an array of words nor an object with words as keys.")
    return entries


def _parse(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
        try:
            return [json.loads(line) for line in text.split("\n") if line.strip()]
        except json.JSONDecodeError:
            raise error from None
