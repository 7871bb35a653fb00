"""The dictionary's file: a zip archive of small JSON pages, of which a lookup reads one."""

import json
import zlib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import Any, Literal, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PATH = Path(__file__).parent.parent / "data" / "dictionary.zip"
PAGES = 512

# Only a clean gloss is shown unasked. Slurs are not in the file at all.
Tone = Literal["clean", "coarse", "sexual"]
Form = Literal["plural", "present", "past", "participle", "ing", "comparative", "superlative"]

_reading = Lock()


class Gloss(NamedTuple):
    """One sense of a headword, as stored."""

    part: str
    text: str
    # How often the sense occurs in the texts that WordNet's authors tagged.
    uses: int = 0
    # Another wording for a clue, where `text` names the headword or a relative.
    paraphrase: str = ""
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


def entry(word: str) -> Entry:
    """The entry of a word in lowercase ASCII letters; an empty one if there is none."""
    stored = _page(_page_name(word)).get(word)
    if stored is None:
        return Entry()
    glosses, bases, relatives = stored
    return Entry(tuple(Gloss(*gloss) for gloss in glosses), tuple(map(tuple, bases)), tuple(relatives))


def headwords() -> Iterator[str]:
    """Every word that has an entry, page by page."""
    for name in _archive().namelist():
        yield from _page(name)


def write(entries: Mapping[str, Entry], path: Path) -> None:
    """Writes the file. The same entries give the same bytes, and an edit changes only its own page."""
    pages: dict[str, dict[str, Any]] = {str(number): {} for number in range(PAGES)}
    for word, (glosses, bases, relatives) in sorted(entries.items()):
        pages[_page_name(word)][word] = [[_without_defaults(gloss) for gloss in glosses], bases, relatives]
    with ZipFile(path, "w") as archive:
        for name, page in pages.items():
            archive.writestr(ZipInfo(name), json.dumps(page, separators=(",", ":")), ZIP_DEFLATED, 9)


def _without_defaults(gloss: Gloss) -> tuple[object, ...]:
    return next(gloss[:size] for size in range(2, len(gloss) + 1) if Gloss(*gloss[:size]) == gloss)  # type: ignore[arg-type]


def _page_name(word: str) -> str:
    # By the first letters, so that a word and the bases that it may have are mostly on one page.
    return str(zlib.crc32(word[:4].encode()) % PAGES)


@lru_cache(maxsize=8)
def _page(name: str) -> dict[str, Any]:
    with _reading:
        page: dict[str, Any] = json.loads(_archive().read(name))
    return page


@cache
def _archive() -> ZipFile:
    return ZipFile(PATH)
