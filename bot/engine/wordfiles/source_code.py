"""Reads a word list that is written as in a program, such as `words = ['arid', 'award']`. It runs nothing."""

import re
from collections import Counter

from bot.engine.wordfiles.entries import Entries
from bot.engine.wordfiles.values import WORDS_IN_GROUP, entries_of, is_mostly_words, wrapped_in

_COMMENT = r"(?:\#|//)[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_UNQUOTED = re.compile(r"\[\s*+[^\W\d]++,[^\[\]]*+\]\s*+\Z")  # [arid, award]
_START = re.compile(
    rf"""
    ^[ \t]*+
    (?: (?P<declaration>[\w$][\w$ .:<>\[\],&;]{{0,100}}?) [ ]?(?:=|:=?|<-)\s*+ | export[ ]default[ ] | return[ ] )?
    (?: (?:new[ ])? (?:[\w.!<>&]|\[\]){{1,40}}+ )?    # such as set, new Set or []string
    (?= (?:[\[({{] (?:\s++|{_COMMENT}){{0,20}}+){{1,4}}+ (?:['"`]|\w++[ ]?:) | {_UNQUOTED.pattern} )
    """,
    re.VERBOSE | re.MULTILINE,
)
_TOKEN = re.compile(
    rf"""
    {_COMMENT}
    | (?P<quote>['"`]) (?P<text>(?:(?!(?P=quote))[^\\\n]|\\.)*+) (?P=quote)?
    | (?P<bare>[\w$][\w$'.-]*+) (?P<key>(?=[ ]?:))?
    | (?P<open>[\[({{]) | (?P<close>[\])}}]) | (?P<colon>:|=>)
    """,
    re.VERBOSE,
)
_OPENING = re.compile(r"""[\[({]\s*+(?:['"`#/]|\w++[ ]?[:,])""")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2}))")
_CONSTANTS = ("true", "false", "null", "none")
_COLON = object()
_HEADER_CHARACTERS = 10_000  # of comments and imports, before the list
_DEEPEST = 20


def entries_in_code(text: str) -> Entries | None:
    """The entries, if the text is mostly lists, tuples, sets or dictionaries of words."""
    literals: list[tuple[str, object]] = []
    counts: Counter[str] = Counter()
    end, spans_lines = 0, False
    # A plain list of millions of lines is not worth searching to its end.
    start = _START.search(text) if _OPENING.search(text, 0, _HEADER_CHARACTERS) else None
    while start:
        counts["stray"] += _lines_of_code(text[end : start.start()])
        value, end = _literal(text, start.end(), counts)
        spans_lines |= "\n" in text[start.end() : end]
        literals.append((_name_in(start["declaration"] or ""), value))
        start = _START.search(text, end)
    if not literals or counts["words"] <= counts["stray"] + _lines_of_code(text[end:]):
        return None
    if len(literals) == 1:
        entries: Entries | None = entries_of(literals[0][1])
    elif not any(name for name, _ in literals):
        entries = entries_of([value for _, value in literals])
    elif len(literals) > 2 and not spans_lines and counts["words"] <= WORDS_IN_GROUP * len(literals):
        return None  # a thesaurus, with lines such as: arid = ["dry"]
    else:
        entries = wrapped_in([(name, entries_of(value)) for name, value in literals])
    return (
        Entries(entries.words, "a list in a program’s code") if entries and is_mostly_words(entries) else None
    )


def _literal(text: str, start: int, counts: Counter[str]) -> tuple[object, int]:
    """The value that opens at `start`, and where it ends. Counts its words, and those that lack quotes."""
    stack: list[list[object]] = []
    needs_quotes = not _UNQUOTED.match(text, start)
    for token in _TOKEN.finditer(text, start):
        if token["open"]:
            if len(stack) == _DEEPEST:
                break
            stack.append([])
        elif token["close"]:
            value = _collection(items := stack.pop())
            if not stack:
                is_call = token["close"] == ")" and len(items) == 1  # as in set([...])
                return items[0] if is_call and isinstance(items[0], list | dict) else value, token.end()
            stack[-1].append(value)
        elif token["colon"]:
            stack[-1].append(_COLON)
        elif token["quote"]:
            stack[-1].append(_ESCAPE.sub(lambda code: chr(int(code[1] or code[2], 16)), token["text"]))
            counts["words"] += 1
        elif bare := token["bare"]:
            is_text = token["key"] is not None or not needs_quotes
            stack[-1].append(bare if is_text else None)
            counts["words" if is_text else "stray"] += bare.isalpha() and bare.lower() not in _CONSTANTS
    return _collection(stack[0]), len(text)


def _collection(items: list[object]) -> object:
    if _COLON in items:
        triples = zip(items, items[1:], items[2:], strict=False)
        return {key: value for key, colon, value in triples if colon is _COLON and isinstance(key, str)}
    return items


def _name_in(declaration: str) -> str:
    """The name that is declared, as "words" in `const words: string[]`."""
    return ["", *re.findall(r"\w+", declaration.partition(":")[0])][-1]


def _lines_of_code(text: str) -> int:
    return sum(any(map(str.isalpha, line)) for line in re.sub(_COMMENT, "", text).splitlines())
