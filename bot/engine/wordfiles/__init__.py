"""Reads a word list from a file, in whichever shape people keep it.

The shape is decided once, by what most lines look like, and then every line is read that way. So
`ice cream` in a plain list is a phrase to skip, and never the word "ice" with a definition.
"""

from bot.engine.wordfiles.entries import Entries
from bot.engine.wordfiles.json_values import entries_in_json
from bot.engine.wordfiles.lines import entries_in_lines
from bot.engine.wordfiles.source_code import entries_in_code


def entries_in(text: str, name: str) -> Entries:
    """The entries of a word list's text. Errors call the list `name`."""
    return entries_in_json(text, name) or entries_in_code(text) or entries_in_lines(text, name)
