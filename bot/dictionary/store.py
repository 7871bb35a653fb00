"""The dictionary's file: a zip archive of small pages, of which a lookup reads one.

A page has a line for each headword: the word, a tab, and its entry in JSON.
"""

import json
import zlib
from collections.abc import Collection, Iterator, Mapping
from functools import cache, lru_cache
from itertools import starmap
from pathlib import Path
from threading import Lock
from typing import Literal, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from bot.languages import ENGLISH

PATH = ENGLISH.folder / "dictionary.zip"
PAGES = 512

# Only a clean gloss is shown unasked. Slurs are not in the file at all.
Tone = Literal["clean", "coarse", "sexual"]
Form = Literal["plural", "present", "past", "participle", "ing", "comparative", "superlative"]

_JSON = json.JSONDecoder()
_reading = Lock()


class Gloss(NamedTuple):
    """One sense of a headword, as stored."""

    part: str
    text: str
    # How often the sense occurs in the texts that WordNet's authors tagged.
    uses: int = 0
    # For a clue, where `text` names the headword or a relative.
    synonyms: str = ""
    tone: Tone = "clean"
    ours: bool = False


class Entry(NamedTuple):
    """What is stored under one headword."""

    # The everyday sense is first.
    glosses: tuple[Gloss, ...] = ()
    # The words that this is an irregular form of: ("eat", "past") under "ate".
    bases: tuple[tuple[str, Form], ...] = ()
    # Words of the same family: "death" under "die".
    relatives: tuple[str, ...] = ()


@lru_cache(maxsize=64)
def entry(word: str) -> Entry:
    """The entry of a word in lowercase ASCII letters; an empty one if there is none."""
    page, key = _page(_page_name(word)), f"\n{word}\t"
    start = page.find(key)
    if start < 0:
        return Entry()
    return _entry_at(page, start + len(key))


def entries_mentioning(texts: Collection[str]) -> Iterator[tuple[str, Entry]]:
    """The headwords that have any of the texts somewhere in their entries. It reads the whole file."""
    stored = [json.dumps(text)[1:-1] for text in texts]
    for number in range(PAGES):
        page = _page.__wrapped__(str(number))
        if present := [text for text in stored if text in page]:
            for line in page.split("\n"):
                if any(text in line for text in present):
                    yield line[: (tab := line.index("\t"))], _entry_at(line, tab + 1)


def _entry_at(text: str, start: int) -> Entry:
    (glosses, bases, relatives), _ = _JSON.raw_decode(text, start)
    return Entry(tuple(starmap(Gloss, glosses)), tuple(map(tuple, bases)), tuple(relatives))


def write(entries: Mapping[str, Entry], path: Path) -> None:
    """Writes the file. The same entries give the same pages, and an edit changes only its own page."""
    pages = {str(number): "" for number in range(PAGES)}
    for word, (glosses, bases, relatives) in sorted(entries.items()):
        stored = [list(map(_without_defaults, glosses)), bases, relatives]
        pages[_page_name(word)] += f"\n{word}\t{json.dumps(stored, separators=(',', ':'))}"
    with ZipFile(path, "w") as archive:
        for name, page in pages.items():
            archive.writestr(ZipInfo(name), page, ZIP_DEFLATED, compresslevel=9)


def _without_defaults(gloss: Gloss) -> list[object]:
    fields: list[object] = list(gloss)
    while len(fields) > 2 and fields[-1] == Gloss._field_defaults[Gloss._fields[len(fields) - 1]]:
        fields.pop()
    return fields


def _page_name(word: str) -> str:
    # By the first letters, so that a word and the bases that it may have are mostly on one page.
    return str(zlib.crc32(word[:4].encode()) % PAGES)


@lru_cache(maxsize=16)
def _page(name: str) -> str:
    with _reading:
        return _archive().read(name).decode()


@cache
def _archive() -> ZipFile:
    return ZipFile(PATH)
