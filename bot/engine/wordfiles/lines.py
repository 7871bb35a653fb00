"""Reads a word list that has a word, and perhaps more, on each line."""

import re
from collections.abc import Sequence
from functools import partial
from unicodedata import normalize

from bot.engine.letters import LETTER, fold
from bot.engine.wordfiles.columns import columns
from bot.engine.wordfiles.entries import (
    DEFINED,
    QUOTES,
    SAMPLE_SIZE,
    WORD,
    Entries,
    is_sorted,
    is_word,
    sample_of,
    share,
)
from bot.engine.wordfiles.totals import without_totals
from bot.errors import InputError

_QUOTED_CHARACTERS = 60
_MOST_LABELS = 100  # a column with more different first words is no column of chapters or topics

_HUNSPELL = re.compile(r"[^\s/]+/\S+(?:\s.*)?")
_AFFIX_FLAGS = re.compile(r"[a-z]+/[A-Z]+")
_NUMBER_OR_BULLET = r"(?:[\d(][\d.,:)%]*\s+|\d+[.)]|[-*•·]\s+)"
_AROUND = rf"(?:[{QUOTES}]|\*\*)?"
_LEAD = re.compile(rf"{_NUMBER_OR_BULLET}{{0,3}}{_AROUND}")
_MARKED = re.compile(
    rf"{_NUMBER_OR_BULLET}{{0,3}}{_AROUND}({WORD}){_AROUND}(?:[,;]|\s*[:=–—].*|\s+(?!{LETTER})\S.*)?"
)
_ASSIGNMENT = re.compile(r"\w+ ?= ?[\[({]")  # a program's list that could not be read
_HEADWORD = re.compile(rf"({WORD})[*+#$]?(?:[\s:,–—].*)?")


def entries_in_lines(text: str, name: str) -> Entries:
    """The entries of a file that has a word, and perhaps more, on each line."""
    lines = [line for line in map(str.strip, text.splitlines()) if line]
    sample = sample_of([line for line in lines if not line.startswith(("#", "//"))] or lines)
    if _is_hunspell(lines, sample):
        return _hunspell(lines)
    bare = share(sample, is_word)
    if bare > 0.5 or not lines:
        return Entries(lines)
    # Unstripped, since a line that starts with a tab has an empty first cell.
    if entries := columns(text.splitlines(), sample, partial(_is_punctuation, sample)):
        return entries
    for shape in _marked, _definitions, _spaced:
        if entries := shape(lines, sample):
            return entries
    if bare == 0.5:
        return Entries(lines)
    unusable = next(line for line in sample if not is_word(line))
    number = [line.strip() for line in text.splitlines()].index(unusable) + 1
    raise InputError(
        f"{name} is mostly lines that are not words, such as line {number:,}, {_quoted(unusable)}; "
        "it needs UTF-8 text with one word on each line, and a tab before anything else."
    )


def _is_punctuation(sample: Sequence[str], delimiter: str) -> bool:
    """Whether each line has a word and the start of its definition before the delimiter."""
    starts = [_LEAD.sub("", line.partition(delimiter)[0], count=1).strip() for line in sample]
    heads = {head[0] for start in starts if (head := re.match(WORD, fold(start)))}
    if len(heads) <= min(len(sample) / 2, _MOST_LABELS):  # as in "Chapter 1: Deserts, arid"
        return False
    if share(starts, _starts_definition) > 0.5:
        return True
    # A spreadsheet puts no space after its commas.
    is_prose = delimiter in ",;" and share(sample, lambda line: f"{delimiter} " in line) >= 0.5
    return is_prose and bool(_marked([], sample) or _definitions([], sample))


def _starts_definition(text: str) -> bool:
    return bool(text and (DEFINED.match(fold(text)) or _has_capital_headword(text)))


def _is_hunspell(lines: list[str], sample: Sequence[str]) -> bool:
    flagged = share(sample, _HUNSPELL.fullmatch)
    if not flagged or share(sample, lambda line: is_word(line.partition("/")[0])) <= 0.5:
        return False
    return lines[0].isdecimal() or flagged >= 0.5 or share(sample, _AFFIX_FLAGS.fullmatch) >= 0.2


def _hunspell(lines: list[str]) -> Entries:
    entries = lines[1:] if lines[0].isdecimal() else lines
    return Entries(
        [line.partition("/")[0].partition("\t")[0] for line in entries],
        "a Hunspell dictionary; its affixes are not expanded, so forms such as plurals are missing",
    )


def _marked(lines: list[str], sample: Sequence[str]) -> Entries | None:
    """The entries, if each line is a word with a number, a bullet, quotes or a note by it."""
    if share(sample, lambda line: _MARKED.fullmatch(fold(line))) <= 0.5:
        return None
    if share(sample, _has_capital_headword) > 0.5 or (len(sample) == 1 and _ASSIGNMENT.match(sample[0])):
        return None
    words = _words_by(_MARKED, lines)
    entries = Entries(words, "a word on each line, without the numbers, quotes or notes by it")
    return without_totals(entries, lines, str.split)


def _definitions(lines: list[str], sample: Sequence[str]) -> Entries | None:
    """The entries, if each line is a word and its definition. Only capitals or order tell that from prose."""
    if share(sample, _has_capital_headword) <= 0.5:
        heads = [fold(line.split()[0]) for line in sample]
        explained = share(sample, lambda line: len(line.split()) > 2)
        distinct = len(set(heads)) > 0.8 * len(heads)
        if len(heads) < 3 or explained <= 0.5 or not distinct or not is_sorted(heads):
            return None
        if share(heads, _HEADWORD.fullmatch) <= 0.5 or is_sorted(" ".join(sample).split()):
            return None
    return Entries(_words_by(_HEADWORD, lines), "a word and its definition on each line")


def _spaced(lines: list[str], sample: Sequence[str]) -> Entries | None:
    """The entries, if each line has several words. Only alphabetical order tells them from prose."""
    words = " ".join(sample).split()[:SAMPLE_SIZE]
    if len(words) <= 2 * len(sample[: SAMPLE_SIZE // 3]) or share(words, is_word) < 0.9:
        return None
    if not is_sorted(words) or 2 * len(set(words)) < len(words):
        return None
    return Entries(" ".join(lines).split(), "words separated by spaces")


def _has_capital_headword(line: str) -> bool:
    """Whether the line is a word in capitals and then text that is not, as in Scrabble dictionaries."""
    head = line.split(maxsplit=1)[0]
    return len(head) > 1 and head.isupper() and not line.isupper() and bool(_HEADWORD.fullmatch(fold(head)))


def _words_by(shape: re.Pattern[str], lines: list[str]) -> list[str]:
    """Each line's word, with its accents. A line of another shape stays whole, to be counted as skipped."""
    matches = (
        shape.fullmatch(normalize("NFC", line).lower()) or shape.fullmatch(fold(line)) for line in lines
    )
    return [match[1] if match else line for match, line in zip(matches, lines, strict=True)]


def _quoted(line: str) -> str:
    """The start of a line, as an error message may show it."""
    shown = "".join(each if each.isprintable() else " " for each in line[:_QUOTED_CHARACTERS])
    return f"“{shown}{'…' if len(line) > _QUOTED_CHARACTERS else ''}”"
