"""Reads a word list that is JSON, or JSON Lines."""

import json
import re

from bot.engine.wordfiles.columns import WORD_HEADINGS, word_column
from bot.engine.wordfiles.entries import NO_WORD, Entries, is_word, sample_of, share
from bot.errors import InputError

# A plain list may start with a line such as [animals], so a bracket alone is not enough.
_START = re.compile(r"""\s*(?:\[\s*["\[{\]]|\{\s*["}])""")
# An object with more lists than this, one for each letter or length, is a dictionary or a thesaurus.
_MOST_GROUPS = 30


def entries_in_json(text: str, name: str) -> Entries | None:
    """The entries of a JSON file, or None if the text does not start as JSON does."""
    if not _START.match(text):
        return None
    try:
        entries = _entries(_parse(text))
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


def _entries(value: object) -> Entries:
    if isinstance(value, list):
        return _array(value)
    assert isinstance(value, dict)
    inner = [item for item in value.values() if isinstance(item, list | dict)]
    if len(value) <= _MOST_GROUPS:
        named = [value[key] for key in value if key.lower() in WORD_HEADINGS]
        # The list may be wrapped, as in {"version": 2, "words": [...]}.
        for wrapped in named if len(inner) > 1 else inner:
            if isinstance(wrapped, list | dict) and _is_mostly_words(entries := _entries(wrapped)):
                return entries
        if inner and all(isinstance(item, list) for item in value.values()):
            groups = _array([item for group in inner for item in group])
            by_letter_or_length = all(len(key) == 1 or not is_word(key) for key in value)
            if _is_mostly_words(groups) and (by_letter_or_length or len(groups.words) > 10 * len(value)):
                return Entries(groups.words, "a JSON object whose values are lists of words")
    return Entries(list(value), "a JSON object whose keys are the words")


def _array(items: list[object]) -> Entries:
    records = [item for item in items if isinstance(item, dict | list)]
    if 2 * len(records) <= len(items):
        return Entries([_text(item) for item in items], "a JSON array")
    if isinstance(first := records[0], dict):
        keys = [key for key in first if key.lower() in WORD_HEADINGS] or list(first)[:50]
        rows = [[_text(item.get(key)) for key in keys] if isinstance(item, dict) else [] for item in items]
    else:
        keys = []
        rows = [list(map(_text, item)) if isinstance(item, list) else [] for item in items]
    place = word_column(rows) or 0
    where = f"field {json.dumps(keys[place])}" if keys else f"place {place + 1}"
    words = [row[place] if place < len(row) else NO_WORD for row in rows]
    return Entries(words, f"a JSON array, with each item’s word in {where}")


def _is_mostly_words(entries: Entries) -> bool:
    return share(sample_of(entries.words), is_word) > 0.5


def _text(value: object) -> str:
    return value if isinstance(value, str) else NO_WORD
