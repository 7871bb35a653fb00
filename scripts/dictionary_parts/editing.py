"""Reads the editing files in glosses/. Their format is in docs/words.md."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import cast

from bot.dictionary.forms import PART_OF_FORM
from bot.dictionary.store import Form, Gloss
from scripts.dictionary_parts.tone import tone_of_text
from scripts.dictionary_parts.wording import MAX_LENGTH

PARTS = {
    "n": "noun",
    "v": "verb",
    # Not an infinitive, so its clue must not start with "To": "could", "lain".
    "vform": "verb form",
    "adj": "adjective",
    "adv": "adverb",
    "interj": "interjection",
    "prep": "preposition",
    "conj": "conjunction",
    "pron": "pronoun",
    "det": "determiner",
}

_LINE = re.compile(r"([a-z]+(?:,[a-z]+)*) (\S.*)")


class BuildError(Exception):
    """A fault in the inputs, worded for the contributor."""


@dataclass
class Edits:
    glosses: dict[str, list[Gloss]] = field(default_factory=lambda: defaultdict(list))
    bases: dict[str, list[tuple[str, Form]]] = field(default_factory=lambda: defaultdict(list))
    # Words that have none of WordNet's senses.
    replaced: set[str] = field(default_factory=set)


def read_edits(folder: Path) -> Edits:
    edits = Edits()
    places: dict[str, str] = {}
    for path in sorted(folder.glob("*.txt")):
        for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
            place = f"{path.name}, line {number}"
            if not line.strip() or line.startswith("#"):
                continue
            if not (match := _LINE.fullmatch(line.strip())):
                raise BuildError(f"{place}: write a lowercase word, a part of speech and a gloss.")
            for word in match[1].split(","):
                if word in places:
                    raise BuildError(f"{place}: “{word}” is also at {places[word]}.")
                places[word] = place
                for item in match[2].split("|"):
                    _add(edits, word, item.strip(), place)
    return edits


def _add(edits: Edits, word: str, item: str, place: str) -> None:
    kind, _, text = item.partition(" ")
    if item == "only":
        edits.replaced.add(word)
    elif kind in PART_OF_FORM and re.fullmatch("of [a-z]+", text):
        edits.bases[word].append((text.removeprefix("of "), cast(Form, kind)))
    elif kind not in PARTS or not text:
        raise BuildError(f"{place}: “{item}” is not one of {', '.join(PARTS)} and a gloss.")
    elif len(text) > MAX_LENGTH:
        raise BuildError(f"{place}: a gloss has at most {MAX_LENGTH} characters.")
    elif (tone := tone_of_text(text)) == "insulting":
        raise BuildError(f"{place}: the gloss reads as an insult.")
    else:
        edits.glosses[word].append(Gloss(PARTS[kind], text, tone=tone, ours=True))
