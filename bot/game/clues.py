"""The three steps of a clue: a word's meaning, more of its letters, and the word itself."""

import re
import zlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, Self
from unicodedata import normalize

from bot import dictionary
from bot.engine import wordlists
from bot.errors import InputError
from bot.game.kinds import KINDS
from bot.game.puzzle import Puzzle
from bot.languages import ENGLISH, Language
from bot.translation import mark, tr

MEANING, LETTERS, REVEALED = 1, 2, 3
_SHORT = 5  # letters, of which a clue without a meaning does not give the second
# Translators: words that a player may type beside what a clue is for, as in "D, 7 letters". Lowercase.
_FILLERS = mark("letter letters word words")

# The word that a clue is for: by its place in the order, the last one that was clued, or one that was not.
Aim = int | Literal["latest", "new"]


@dataclass(frozen=True)
class Target:
    """The words that a clue is wanted for: those of one count on the hints page or, by default, any."""

    start: str = ""
    length: int = 0
    is_pangram: bool = False

    @classmethod
    def parse(cls, typed: str) -> Self:
        """Reads "pangram", a start such as "DR", or a cell such as "D7"."""
        # With the counts that the hints and the menus show, as in "DR-2".
        text = re.sub(r"·.*|[0-9]+ left|(?<=[^\W\d_]{2})-[0-9]+", "", normalize("NFKC", typed).lower())
        names = (tr(kind.wording.pangram).lower() for kind in KINDS.values())
        if re.search(r"pan[ae]?g[ar]+m|nine|🌟", text) or text.strip() in names:
            return cls(is_pangram=True)
        fillers = "|".join([*_FILLERS.split(), *tr(_FILLERS).split()])
        text = re.sub(rf"\b(?:{fillers})\b", "", text)
        start, lengths = "".join(re.findall(r"[^\W\d_]", text)), list(map(int, re.findall("[0-9]+", text)))
        is_on_hints = len(start) + len(lengths) <= 2 and len(lengths) <= 1 and 0 not in lengths
        if not is_on_hints or (typed.strip() and not (start or lengths)):
            raise InputError(
                tr(
                    "Aim a clue at `pangram`, at two first letters such as `DR`, or at a first letter "
                    "and a length such as `D7`."
                )
            )
        return cls(start, lengths[0] if lengths else 0)

    def __str__(self) -> str:
        return "pangram" if self.is_pangram else f"{self.start.upper()}{self.length or ''}"

    def covers(self, word: str, puzzle: Puzzle) -> bool:
        is_like = word.startswith(puzzle.language.alphabet.fold(self.start)) and self.length in (0, len(word))
        return is_like and (not self.is_pangram or puzzle.is_pangram(word))

    def describe(self, puzzle: Puzzle) -> str:
        """Such as "A word of 7 letters that starts with D". Nothing, for any word."""
        if self.is_pangram:
            return tr(puzzle.kind.wording.pangram)
        length, start = self.length, self.start.upper()
        if length and start:
            return tr("A word of {length} letters that starts with {start}", length=length, start=start)
        return (
            tr("A word of {length} letters", length=length)
            if length
            else start and tr("A word that starts with {start}", start=start)
        )


ANY_WORD = Target()


@dataclass(frozen=True)
class Clue:
    """What a player may see at one step. Before the last, it does not hold the word."""

    step: int
    meaning: str | None  # None if the dictionary has no fair one
    letters: str  # with _ for each that is not shown


def clue_for(word: str, step: int, answers: Collection[str], language: Language = ENGLISH) -> Clue:
    """The clue at a step. Its meaning gives away none of the puzzle's answers."""
    # Every other letter, since a run of them would spell the stem or a shorter answer.
    if language.has_dictionary:
        meaning = dictionary.clue(word, [other for other in answers if other != word])
        shown, later = {0}, [*range(2, len(word), 2)]
    else:  # more than the hints page tells for nothing
        meaning, shown = None, {0, int(len(word) > _SHORT), len(word) - 1}
        later = [*range(3, len(word) - 2, 2)] or [(len(word) - 1) // 2]
    shown.update(later if step >= LETTERS else ())
    letters = "".join(letter if place in shown else "_" for place, letter in enumerate(word))
    return Clue(step, meaning, word if step == REVEALED else letters)


def in_clue_order(words: Iterable[str], seed: object, language: Language = ENGLISH) -> list[str]:
    """The words that may be hinted, in a seeded order, with those that have no meaning last."""

    def place(word: str) -> tuple[bool, int, str]:
        return (
            language.has_dictionary and not dictionary.meaning(word),
            zlib.crc32(f"{seed}/{word}".encode()),
            word,
        )

    return sorted((word for word in words if word not in wordlists.crude(language)), key=place)


def choose(aim: Aim, left: Mapping[int, str], steps: Mapping[str, int]) -> int | None:
    """The number of the word that is meant, among those left. Latest and new stand in for each other."""
    if isinstance(aim, int):
        return aim if aim in left else None
    latest = [number for number, word in left.items() if word in steps][-1:]
    new = [number for number, word in left.items() if word not in steps]
    return next(iter(latest + new if aim == "latest" else new + latest), None)
