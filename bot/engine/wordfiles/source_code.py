"""Reads a word list that is written as in a program: `words = ['arid', 'award']`. Nothing is run."""

import re

from bot.engine.wordfiles.entries import Entries

_COMMENT = r"(?:\#|//)[^\n]*+"
_GAP = rf"(?:[\s,]++|{_COMMENT})*+"
_QUOTED = r"""'[^'\n]*+'|"[^"\n]*+\""""
_LIST = re.compile(
    rf"""
    {_GAP}
    [^\n'"]{{0,100}}?    # such as "const words = new Set("
    [\[({{] (?P<items>(?:{_GAP}(?:{_QUOTED}))++ | \s*+\w++(?:,\s*+\w++)++) {_GAP} [\])}}][\s);]*+
    {_GAP}
    """,
    re.VERBOSE,
)
_ITEM = re.compile(rf"{_COMMENT}|({_QUOTED}|\w++)")


def entries_in_code(text: str) -> Entries | None:
    """The entries, if the text is one list of words, with at most a name and comments around it."""
    if match := _LIST.fullmatch(text):
        words = [item.strip("'\"") for item in _ITEM.findall(match["items"]) if item]
        return Entries(words, "a list in a program’s code")
    return None
