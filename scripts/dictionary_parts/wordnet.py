"""Reads WordNet's database files. A synset is one meaning, with the words that have it."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/wordnet")
FILES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}

# Numbers of subjects.
ANIMALS, FOOD, PEOPLE, PLANTS = 5, 13, 18, 20

_PART_OF_LETTER = {"n": "noun", "v": "verb", "a": "adjective", "s": "adjective", "r": "adverb"}
_PART_OF_DIGIT = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}

# A part of speech and an offset in its file.
Key = tuple[str, str]


class Pointer(NamedTuple):
    symbol: str
    target: Key
    # Places in the two synsets' words, from 1; 0 for a pointer between whole synsets.
    from_word: int
    to_word: int


@dataclass(frozen=True)
class Synset:
    key: Key
    # The number of the lexicographer's file, which is a broad subject such as people or plants.
    subject: int
    words: list[str]
    lexical_ids: list[int]
    pointers: list[Pointer]
    # Without the example sentences.
    definition: str

    @property
    def part(self) -> str:
        return self.key[0]

    def targets(self, *symbols: str) -> list[Key]:
        return [pointer.target for pointer in self.pointers if pointer.symbol in symbols]


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[Key, Synset] = {}
        # Each word's synsets, in WordNet's order within each part of speech.
        self.senses: dict[str, list[Synset]] = defaultdict(list)
        # An irregular form, its base and their part of speech.
        self.irregular: list[tuple[str, str, str]] = []
        for part, name in FILES.items():
            for line in _lines(folder / f"data.{name}"):
                synset = _synset(part, line)
                self.synsets[synset.key] = synset
            for fields in map(str.split, _lines(folder / f"index.{name}")):
                self.senses[fields[0]] += [self.synsets[part, at] for at in fields[-int(fields[2]) :]]
            for form, *bases in map(str.split, _lines(folder / f"{name}.exc")):
                self.irregular += [(form, base, part) for base in bases]
        self._uses: dict[tuple[str, str, int, int, str], int] = {}
        for key, _, count in map(str.split, _lines(folder / "cntlist.rev")):
            word, digit, subject, lexical_id, head, _ = re.split("[%:]", key)
            head = head.partition("(")[0]
            self._uses[word, _PART_OF_DIGIT[digit], int(subject), int(lexical_id), head] = int(count)

    def uses(self, word: str, synset: Synset) -> int:
        """How often the word has this meaning in the texts that WordNet's authors tagged."""
        lexical_id = synset.lexical_ids[synset.words.index(word)]
        heads = ["", *(self.synsets[key].words[0].lower() for key in synset.targets("&")[:1])]
        return max(self._uses.get((word, synset.part, synset.subject, lexical_id, head), 0) for head in heads)

    def linked(self, word: str, synset: Synset, *symbols: str) -> list[tuple[str, Synset]]:
        """The words that this word points to in this meaning, each with its own meaning."""
        return [
            (self.synsets[pointer.target].words[pointer.to_word - 1], self.synsets[pointer.target])
            for pointer in synset.pointers
            if pointer.symbol in symbols and pointer.from_word and synset.words[pointer.from_word - 1] == word
        ]

    def labels(self, synset: Synset) -> set[str]:
        """Notes on usage, such as "slang" and "ethnic_slur"."""
        return {self.synsets[key].words[0] for key in synset.targets(";u")}


def _lines(path: Path) -> list[str]:
    # The license at the top of a file is indented.
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _synset(part: str, line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    pointers = [
        Pointer(
            fields[at],
            (_PART_OF_LETTER[fields[at + 2]], fields[at + 1]),
            int(fields[at + 3][:2], 16),
            int(fields[at + 3][2:], 16),
        )
        for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)
    ]
    return Synset(
        (part, fields[0]),
        int(fields[1]),
        [word.partition("(")[0] for word in fields[4:end:2]],
        [int(number, 16) for number in fields[5:end:2]],
        pointers,
        gloss.partition('"')[0].strip(),
    )
