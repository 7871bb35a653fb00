"""Finds the words in the nested arrays and objects of a JSON file."""

import json
import re
from collections.abc import Iterator

from bot.engine.wordfiles.columns import WORD_HEADINGS, word_column
from bot.engine.wordfiles.entries import NO_WORD, Entries, is_word, sample_of, share

# Lists that are longer than this on average are groups of words, and not each key's synonyms.
_WORDS_IN_GROUP = 10

# An object with more lists than this, one for each letter or length, is a dictionary or a thesaurus.
_MOST_GROUPS = 30
_KEYS = "a JSON object whose keys are the words"
_GROUPS = "a JSON object whose values are lists of words"
_LIST_KEYS = (
    *WORD_HEADINGS, "content", "data", "dictionary", "entries", "items", "list", "result", "results", "terms",
    "values", "vocabulary", "wordlist",
)  # fmt: skip
# What a saved puzzle calls its words: answers, validWords, solution_list and the like.
_ANSWERS_KEY = re.compile("answer|solution|.words$|.wordlist$")
_ABOUT_KEYS = (
    "about", "author", "authors", "categories", "columns", "config", "count", "created", "date",
    "description", "fields", "id", "info", "keywords", "lang", "language", "license", "meta", "metadata",
    "name", "options", "settings", "source", "sources", "stats", "status", "tags", "title", "total",
    "version",
)  # fmt: skip


def entries_of(value: object) -> Entries:
    """The entries of a list or a dict."""
    if isinstance(value, list):
        return _array(value)
    assert isinstance(value, dict)
    inner = _inner_words(value) if len(value) <= _MOST_GROUPS else None
    return inner or _answers(value) or _longest_of_a_record(value) or Entries(list(value), _KEYS)


def _answers(value: object) -> Entries | None:
    """The answers of a saved puzzle, or of several."""
    words = [word for words in _answer_lists(value) for word in words]
    return Entries(words, "JSON with a puzzle’s answers") if words else None


def _answer_lists(value: object) -> Iterator[list[str]]:
    if isinstance(value, dict):
        # With many keys, "answers" is one more word of a thesaurus.
        for key, item in value.items():
            if isinstance(item, list) and len(value) <= _MOST_GROUPS and _ANSWERS_KEY.search(_plain(key)):
                yield _array(item).words
            elif isinstance(item, dict | list):
                yield from _answer_lists(item)
    elif isinstance(value, list):
        for item in value:
            yield from _answer_lists(item)


def _longest_of_a_record(value: dict[str, object]) -> Entries | None:
    """A list that is longer than the object, beside fields of other kinds, which no dictionary would have."""
    lists = [item for item in value.values() if isinstance(item, list)]
    longest = max(lists, key=len, default=[])
    if len(lists) < len(value) < len(longest) and len(value) <= _MOST_GROUPS:
        return _array(longest)
    return None


def _wrapped_in(fields: list[tuple[str, Entries]]) -> Entries | None:
    """The longest field that is named as a list is, or else all that are not about the file."""
    lists = [
        (_plain(key), entries)
        for key, entries in fields
        if _is_mostly_words(entries) and max(map(len, entries.words)) > 1  # or they are a puzzle's letters
    ]
    if named := [entries for key, entries in lists if key in _LIST_KEYS]:
        return max(named, key=lambda entries: len(entries.words))
    groups = [entries for key, entries in lists if key not in _ABOUT_KEYS and not _is_record(entries)]
    if len(groups) < 2:
        return groups[0] if groups else None
    return Entries([word for entries in groups for word in entries.words], _GROUPS)


def _is_record(entries: Entries) -> bool:
    """Whether the entries are the few field names of an object, as in {"by": "me"}."""
    return entries.read_as == _KEYS and len(entries.words) <= _WORDS_IN_GROUP


def _inner_words(value: dict[str, object]) -> Entries | None:
    """The words in the object's values, as in {"version": 2, "words": [...]}. None if they are its keys."""
    inner = {key: entries_of(item) for key, item in value.items() if isinstance(item, list | dict)}
    for key, entries in inner.items():
        if (len(inner) == 1 or key.lower() in WORD_HEADINGS) and _is_mostly_words(entries):
            return entries
    content = [key for key in inner if _plain(key) not in _ABOUT_KEYS]
    are_long = sum(len(inner[key].words) for key in content) > _WORDS_IN_GROUP * len(value)
    are_grouped = are_long or all(len(key) == 1 or not is_word(key) for key in content)
    lists = [item for item in value.values() if isinstance(item, list)]
    # Beside "animals", a long list named "tags" is one more group.
    is_labeled = any(len(inner[key].words) <= _WORDS_IN_GROUP for key in inner.keys() - content)
    if lists and len(lists) == len(value) and are_grouped and not is_labeled:
        groups = _array([item for group in lists for item in group])
        return Entries(groups.words, _GROUPS) if _is_mostly_words(groups) else None
    shapes = {tuple(item) if isinstance(item, dict) else None for item in value.values()}
    if len(shapes) == 1 and None not in shapes:  # each word has a record with the same fields
        return None
    known = sum(_plain(key) in _LIST_KEYS + _ABOUT_KEYS for key in value)
    is_wrapper = 2 * known >= len(value) or are_long or (known and lists and are_grouped)
    return _wrapped_in(list(inner.items())) if is_wrapper else None


def _plain(key: str) -> str:
    return key.lower().replace("_", "").replace("-", "")


def _array(items: list[object]) -> Entries:
    records = [item for item in items if isinstance(item, dict | list)]
    if 2 * len(records) <= len(items):
        return Entries([_text(item) for item in items], "a JSON array")
    if isinstance(first := records[0], dict):
        keys = [key for key in first if key.lower() in WORD_HEADINGS and isinstance(first[key], str)]
        if not keys and (answers := _answers(items)):
            return answers
        keys = keys or list(first)[:50]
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
