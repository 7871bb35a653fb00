"""The word wheel: each letter used at most as often as it is given, with an optional center and blanks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

from bot.engine.index.packed import Ids
from bot.engine.letters import BLANK
from bot.engine.lexicon import Lexicon
from bot.engine.pattern import matching, read_pattern
from bot.engine.scoring import MIN_WORD_LENGTH, word_points
from bot.engine.typed import check_letters, check_min_length, read_center, read_letters
from bot.errors import InputError
from bot.languages import ENGLISH, Language
from bot.translation import tr

# The size of a newspaper's wheel, and of the daily one.
WHEEL_SIZE = 9
MAX_LETTERS = 64
MAX_BLANKS = 3
_WORDS_AT_ONCE = 2000


@dataclass(frozen=True, slots=True)
class Wheel:
    """`letters` includes the center; a center that is not among them is added."""

    letters: str
    center: str | None = None
    language: Language = field(default=ENGLISH, repr=False)

    def __post_init__(self) -> None:
        tiles, center = self.language.alphabet.fold(self.letters), read_center(self.center, self.language)
        check_letters(tiles, self.language, blanks=True)
        if not tiles:
            raise InputError(tr("A wheel needs some letters, but this has none."))
        letters, blanks = tiles.replace(BLANK, ""), tiles.count(BLANK)
        if center and center not in letters:
            letters += center
        if len(letters) > MAX_LETTERS:
            raise InputError(
                tr(
                    "A wheel takes up to {limit} letters, but this has {count}.",
                    limit=MAX_LETTERS,
                    count=len(letters),
                )
            )
        if blanks > MAX_BLANKS:
            raise InputError(
                tr(
                    "A wheel takes up to {limit} blanks, but this has {count}.",
                    limit=MAX_BLANKS,
                    count=blanks,
                )
            )
        object.__setattr__(self, "letters", "".join(sorted(letters)) + BLANK * blanks)
        object.__setattr__(self, "center", center)

    @classmethod
    def parse(cls, text: str, center: str | None = None, language: Language = ENGLISH) -> Self:
        """Reads typed letters. There is a center only if one is given or in brackets."""
        runs, center = read_letters(text, center, language)
        return cls("".join(runs), center, language)

    @property
    def outer(self) -> str:
        return self.letters.replace(self.center, "", 1) if self.center else self.letters

    def solve(
        self,
        lexicon: Lexicon,
        *,
        min_length: int = MIN_WORD_LENGTH,
        pattern: str | None = None,
        plurals: bool = True,
    ) -> Sequence[str]:
        """Every answer, longest first and then in alphabetical order."""
        if plurals and not pattern:
            return lexicon.index.spelled_by(*self._search(min_length))
        return lexicon.packed.words_at(self._answer_ids(lexicon, min_length, pattern, plurals))

    def solve_lazily(
        self, lexicon: Lexicon, *, min_length: int, pattern: str | None, plurals: bool
    ) -> Iterator[str]:
        """Like `solve`, for a caller that may stop early: a long wheel can spell the whole list."""
        ids = self._answer_ids(lexicon, min_length, pattern, plurals)
        for first in range(0, len(ids), _WORDS_AT_ONCE):
            yield from lexicon.packed.words_at(ids[first : first + _WORDS_AT_ONCE])

    def _search(self, min_length: int) -> tuple[str, str | None, int, int]:
        """What the index asks for: the letters, the center, the number of blanks and the minimum length."""
        check_min_length(min_length)
        letters = self.letters.rstrip(BLANK)
        return letters, self.center, len(self.letters) - len(letters), min_length

    def _answer_ids(self, lexicon: Lexicon, min_length: int, pattern: str | None, plurals: bool) -> Ids:
        search, pattern = self._search(min_length), pattern and read_pattern(pattern, self.language)
        ids = lexicon.index.ids_spelled_by(*search)
        if not plurals:
            ids = lexicon.without_plurals(ids)
        return matching(pattern, lexicon.packed, ids) if pattern else ids

    def most_words(self, lexicon: Lexicon) -> int:
        """How many words the tiles spell at any length. For a large wheel, far quicker than `solve`."""
        letters = self.letters.rstrip(BLANK)
        return lexicon.index.count_spelled_by(letters, self.center, len(self.letters) - len(letters))

    def can_spell(self, word: str) -> bool:
        """Whether there are tiles enough for the word. It may still be too short or lack the center."""
        if word and not self.language.alphabet.spells(word):
            return False
        lacking = sum(max(0, word.count(letter) - self.letters.count(letter)) for letter in set(word))
        return lacking <= self.letters.count(BLANK)

    def is_pangram(self, word: str) -> bool:
        return len(word) == len(self.letters) and self.can_spell(word)

    def points(self, word: str) -> int:
        return word_points(word, pangram=self.is_pangram(word))
