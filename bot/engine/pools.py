"""The letters from which puzzles are picked, and what an editor needs to know about each puzzle."""

import sys
from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from bot.engine import wordlists
from bot.engine.difficulty import difficulty_of
from bot.engine.honeycomb import Honeycomb
from bot.engine.scoring import HONEYCOMB_SIZE
from bot.engine.wheel import WHEEL_SIZE, Wheel
from bot.engine.wordlists import Spelling
from bot.languages import Language

Tiles = TypeVar("Tiles", Honeycomb, Wheel)

_LONGEST_SHORT_WORD = 5
_FEW = 0.08  # as a part of the words


class Candidate(NamedTuple):
    letters: str  # in alphabetical order
    letter_set: int
    familiar_pangrams: tuple[str, ...]
    has_only_inflected_pangrams: bool


class Center(NamedTuple):
    """The puzzle that some letters make with one of them as the center."""

    letter: str
    word_count: int
    difficulty: int


class Solved(NamedTuple):
    centers: tuple[Center, ...]
    short_words: tuple[str, ...]  # with any center
    has_few_endings: bool


@dataclass(frozen=True)
class Pool(Generic[Tiles]):
    candidates: dict[str, Candidate]  # by their letters
    spelling: Spelling
    language: Language
    tiles: Callable[[str, str], Tiles]  # of the letters, with a center
    words_of: Callable[[str], Collection[str]]  # the accepted words that letters make, with any center
    _solved: dict[str, Solved] = field(default_factory=dict)

    def solved(self, letters: str) -> Solved:
        """Solves a candidate when it is first drawn, to keep start-up short."""
        if letters not in self._solved:
            words = wordlists.required_among(self.words_of(letters), self.spelling, self.language)
            tiles = self.tiles(letters, letters[0])
            answers = {center: [word for word in words if center in word] for center in letters}
            self._solved[letters] = Solved(
                tuple(Center(each, len(some), difficulty_of(tiles, some)) for each, some in answers.items()),
                tuple(sys.intern(word) for word in words if len(word) <= _LONGEST_SHORT_WORD),
                sum(word.endswith(self.language.tiring_endings) for word in words) < _FEW * len(words),
            )
        return self._solved[letters]


@cache
def honeycombs(spelling: Spelling, language: Language) -> Pool[Honeycomb]:
    def words_of(letters: str) -> set[str]:
        index = wordlists.accepted(language).index
        return {word for center in letters for word in index.made_of(center, letters.replace(center, ""))}

    pangrams = [
        word
        for word in wordlists.familiar(spelling, language)
        if len(letters := set(word)) == HONEYCOMB_SIZE and language.barred_tile not in letters
    ]
    return Pool(
        _candidates(pangrams, lambda word: "".join(sorted(set(word))), language),
        spelling,
        language,
        lambda letters, center: Honeycomb(center, letters.replace(center, ""), language),
        words_of,
    )


@cache
def wheels(spelling: Spelling, language: Language) -> Pool[Wheel]:
    accepted, familiar = wordlists.accepted(language), wordlists.familiar(spelling, language)
    pangrams = [word for word in familiar if len(word) == WHEEL_SIZE and not accepted.is_plural(word)]
    return Pool(
        _candidates(pangrams, lambda word: "".join(sorted(word)), language),
        spelling,
        language,
        lambda letters, center: Wheel(letters, center, language),
        lambda letters: Wheel(letters, None, language).solve(accepted, plurals=False),
    )


def of_letters(letters: str, spelling: Spelling, language: Language) -> Pool[Honeycomb] | Pool[Wheel]:
    return wheels(spelling, language) if len(letters) == WHEEL_SIZE else honeycombs(spelling, language)


def _candidates(
    pangrams: list[str], letters_of: Callable[[str], str], language: Language
) -> dict[str, Candidate]:
    by_letters = defaultdict(list)
    for word in pangrams:
        by_letters[letters_of(word)].append(word)
    for word in wordlists.blocked(language) | wordlists.crude(language):  # neither may be a pangram
        by_letters.pop(letters_of(word), None)
    return {
        letters: Candidate(
            letters,
            language.alphabet.mask_of(letters),
            tuple(words),
            all(word.endswith(language.tiring_endings) for word in words),
        )
        for letters, words in sorted(by_letters.items())
    }
