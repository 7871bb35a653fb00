"""What can be asked of each solver in Discord. Its fields are short and plain, for a button to carry."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, field, fields
from typing import ClassVar, NamedTuple

from pydantic import TypeAdapter

from bot.dictionary import fit_to_clue
from bot.engine import Anagram, Boxed, Combinations, Grid, Honeycomb, Pattern, Wheel, wordlists
from bot.engine.letters import BLANK
from bot.engine.pattern import answering
from bot.engine.scoring import MIN_WORD_LENGTH
from bot.engine.wrong_solver import SolverName
from bot.game.overlap import Lettered
from bot.languages import ENGLISH, LANGUAGES, Language

MOST_LISTED = 10_000  # over a hundred pages; a long wheel can spell the whole dictionary
_MOST_ANAGRAMS = 1000


class Found(NamedTuple):
    words: Iterable[str]
    is_cut_short: bool = False
    fitting_clue: Sequence[str] = ()  # the first of those words


@dataclass(frozen=True)
class Query(ABC):
    solver: ClassVar[SolverName]
    has_nudge: ClassVar[bool] = False  # which then comes before the words
    is_of_game: ClassVar[bool] = False  # so that, as there, only the required words are common
    language_code: str = field(default=ENGLISH.code, kw_only=True)

    @property
    def language(self) -> Language:
        return LANGUAGES[self.language_code]

    @property
    @abstractmethod
    def tiles(self) -> Lettered:
        """The letters by which it is compared with open contests."""

    @abstractmethod
    def find(self) -> Found: ...

    @property
    def is_large(self) -> bool:
        """Whether it may take long enough to hold up the usual queries."""
        return False

    @property
    def is_filtered(self) -> bool:
        """Whether it can single out a few words, so that their count would tell if one is held back."""
        return False

    @property
    def code(self) -> str:
        return ",".join(each if isinstance(each, str) else str(int(each)) for each in astuple(self))


class CombiningQuery(Query):
    """A query whose answers are made of the words that it finds."""

    @abstractmethod
    def combine(self, words: Sequence[str]) -> Combinations: ...

    @property
    def typed_words(self) -> list[str]:
        """Those that the player has put into every answer."""
        return []


@dataclass(frozen=True)
class HoneycombQuery(Query):
    solver, is_of_game = "solve", True
    center: str
    outer: str

    @property
    def tiles(self) -> Honeycomb:
        return Honeycomb(self.center, self.outer, self.language)

    def find(self) -> Found:
        return Found(self.tiles.solve(wordlists.accepted(self.language)))


@dataclass(frozen=True)
class WheelQuery(Query):
    solver, is_of_game = "wheel", True
    letters: str
    center: str
    min_length: int
    pattern: str
    plurals: bool

    @property
    def tiles(self) -> Wheel:
        return Wheel(self.letters, self.center, self.language)

    def find(self) -> Found:
        return Found(
            self.tiles.solve_lazily(
                wordlists.accepted(self.language),
                min_length=self.min_length,
                pattern=self.pattern,
                plurals=self.plurals,
            )
        )

    @property
    def is_large(self) -> bool:
        """A blank does as much as several tiles."""
        return len(self.letters) + 3 * self.letters.count(BLANK) > 13

    @property
    def is_filtered(self) -> bool:
        return bool(self.pattern) or self.min_length > MIN_WORD_LENGTH


class _Letters(NamedTuple):
    letters: str


@dataclass(frozen=True)
class PatternQuery(Query):
    solver = "pattern"
    text: str
    has: str
    without: str
    clue: str

    @property
    def pattern(self) -> Pattern:
        return Pattern(self.text, self.has, self.without, self.language)

    @property
    def tiles(self) -> Lettered:
        """Its own letters and two blanks or, if it rules out most letters, also those that are left."""
        alphabet = self.language.alphabet
        others = [letter for letter in alphabet.letters if letter not in self.without + self.pattern.letters]
        return _Letters(
            self.pattern.letters + "".join(others) * (2 * len(others) < len(alphabet)) + BLANK * 2
        )

    def find(self) -> Found:
        words = self.pattern.solve(wordlists.accepted(self.language))
        fitting = answering(words, fit_to_clue(self.clue)) if self.clue else []
        return Found(dict.fromkeys([*fitting, *words]), fitting_clue=fitting)

    @property
    def is_large(self) -> bool:
        return self.pattern.is_large or bool(self.clue)

    @property
    def is_filtered(self) -> bool:
        return True


@dataclass(frozen=True)
class AnagramQuery(CombiningQuery):
    solver = "anagram"
    phrase: str
    include: str
    max_words: int

    @property
    def tiles(self) -> Anagram:
        return Anagram(self.phrase, self.include, self.language)

    def find(self) -> Found:
        return Found(self.tiles.words(wordlists.accepted(self.language)))

    def combine(self, words: Sequence[str]) -> Combinations:
        return self.tiles.combine(words, max_words=self.max_words, limit=_MOST_ANAGRAMS)

    @property
    def typed_words(self) -> list[str]:
        return self.include.split()

    @property
    def is_large(self) -> bool:
        return self.tiles.is_large(self.max_words)

    @property
    def is_filtered(self) -> bool:
        return bool(self.include)


@dataclass(frozen=True)
class BoxedQuery(CombiningQuery):
    solver, has_nudge = "boxed", True
    letters: str

    @property
    def tiles(self) -> Boxed:
        return Boxed.parse(self.letters, self.language)

    def find(self) -> Found:
        return Found(self.tiles.words(wordlists.accepted(self.language)))

    def combine(self, words: Sequence[str]) -> Combinations:
        return self.tiles.combine(words, limit=MOST_LISTED)


@dataclass(frozen=True)
class GridQuery(Query):
    solver, has_nudge = "grid", True
    rows: str  # with spaces between them
    min_length: int
    qu: bool

    @property
    def tiles(self) -> Grid:
        return Grid(tuple(self.rows.split()), self.qu, self.language)

    def find(self) -> Found:
        found = self.tiles.solve(wordlists.accepted(self.language), min_length=self.min_length)
        return Found(found.paths, found.is_cut_short)

    @property
    def is_large(self) -> bool:
        return self.tiles.is_large

    @property
    def is_filtered(self) -> bool:
        return self.min_length > MIN_WORD_LENGTH


_KINDS: list[type[Query]] = [HoneycombQuery, WheelQuery, PatternQuery, AnagramQuery, BoxedQuery, GridQuery]
_READERS = {kind.solver: (TypeAdapter(kind), [each.name for each in fields(kind)]) for kind in _KINDS}


def read_code(solver: SolverName, code: str) -> Query:
    reader, names = _READERS[solver]
    return reader.validate_python(dict(zip(names, code.split(","), strict=True)))
