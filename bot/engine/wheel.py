"""The word wheel: each letter used at most as often as it is given, with an optional center and blanks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from bot.engine.letters import BLANK, fold
from bot.engine.lexicon import Lexicon
from bot.engine.pattern import matching, read_pattern
from bot.engine.scoring import MIN_WORD_LENGTH, word_points
from bot.engine.typed import check_letters, read_center, read_letters
from bot.errors import InputError

# The size of a newspaper's wheel, and of the daily one.
WHEEL_SIZE = 9
MAX_LETTERS = 64
MAX_BLANKS = 3


@dataclass(frozen=True, slots=True)
class Wheel:
    """`letters` includes the center; a center that is not among them is added."""

    letters: str
    center: str | None = None

    def __post_init__(self) -> None:
        tiles, center = fold(self.letters), read_center(self.center)
        check_letters(tiles, blanks=True)
        if not tiles:
            raise InputError("A wheel needs some letters, but this has none.")
        letters, blanks = tiles.replace(BLANK, ""), tiles.count(BLANK)
        if center and center not in letters:
            letters += center
        if len(letters) > MAX_LETTERS:
            raise InputError(f"A wheel takes up to {MAX_LETTERS} letters, but this has {len(letters)}.")
        if blanks > MAX_BLANKS:
            raise InputError(f"A wheel takes up to {MAX_BLANKS} blanks, but this has {blanks}.")
        object.__setattr__(self, "letters", "".join(sorted(letters)) + BLANK * blanks)
        object.__setattr__(self, "center", center)

    @classmethod
    def parse(cls, text: str, center: str | None = None) -> Self:
        """Reads typed letters. There is a center only if one is given or in brackets."""
        runs, center = read_letters(text, center)
        return cls("".join(runs), center)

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
        if not 1 <= min_length <= MAX_LETTERS:
            raise InputError(f"The minimum length must be from 1 to {MAX_LETTERS}.")
        letters = self.letters.rstrip(BLANK)
        blanks = len(self.letters) - len(letters)
        if plurals and not pattern:
            return lexicon.index.spelled_by(letters, self.center, blanks, min_length)
        pattern = pattern and read_pattern(pattern)
        ids = lexicon.index.ids_spelled_by(letters, self.center, blanks, min_length)
        if not plurals:
            ids = ids.compress(~lexicon.plural_flags.take(ids))
        if pattern:
            ids = matching(pattern, lexicon.packed, ids)
        return lexicon.packed.words_at(ids)

    def most_words(self, lexicon: Lexicon) -> int:
        """How many words the tiles spell at any length. For a large wheel, far quicker than `solve`."""
        letters = self.letters.rstrip(BLANK)
        return lexicon.index.count_spelled_by(letters, self.center, len(self.letters) - len(letters))

    def can_spell(self, word: str) -> bool:
        """Whether there are tiles enough for the word. It may still be too short or lack the center."""
        if word and not (word.isascii() and word.isalpha() and word.islower()):
            return False
        lacking = sum(max(0, word.count(letter) - self.letters.count(letter)) for letter in set(word))
        return lacking <= self.letters.count(BLANK)

    def is_pangram(self, word: str) -> bool:
        return len(word) == len(self.letters) and self.can_spell(word)

    def points(self, word: str) -> int:
        return word_points(word, pangram=self.is_pangram(word))
