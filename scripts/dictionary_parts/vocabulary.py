"""Chooses the words that a clue may use: those that are neither rare nor technical."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from bot.dictionary.store import Entry
from bot.engine import wordlists
from scripts.build_words import FAMILIAR_SIZE, ROOT, read_lines
from scripts.dictionary_parts.editing import BuildError

PLAIN = ROOT / "wordlists" / "clues-plain.txt"
TECHNICAL = ROOT / "wordlists" / "clues-technical.txt"

_TOKEN = re.compile("[a-z]{2,}")


def plain_words(entries: Mapping[str, Entry], scowl: Path) -> list[str]:
    """The required words that SCOWL calls common or that we chose for a gloss of our own."""
    glosses = [gloss for entry in entries.values() for gloss in entry.glosses]
    ours = _tokens(gloss.text for gloss in glosses if gloss.ours)
    required = wordlists.required_set("us") | wordlists.required_set("uk")
    return sorted((required & (_common(scowl) | ours) | listed(PLAIN)) - listed(TECHNICAL))


def listed(path: Path) -> set[str]:
    return _tokens(line.partition("#")[0] for line in read_lines(path))


def _common(scowl: Path) -> set[str]:
    paths = [path for path in scowl.glob("*-words.*") if int(path.suffix[1:]) <= FAMILIAR_SIZE]
    if not paths:
        raise BuildError(f"SCOWL is not in {scowl}. Install Debian's scowl.")
    return {word for path in paths for word in read_lines(path)}


def _tokens(texts: Iterable[str]) -> set[str]:
    return {token for text in texts for token in _TOKEN.findall(text.lower())}
