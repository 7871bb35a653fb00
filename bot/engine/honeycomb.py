"""The Spelling Bee puzzle: seven letters, used as often as a word likes, around a required center."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from bot.engine.letters import fold
from bot.engine.lexicon import Lexicon
from bot.engine.scoring import HONEYCOMB_SIZE, word_points
from bot.engine.typed import check_letters, fold_typed, read_center, read_letters
from bot.errors import InputError

_NUMBER_NAMES = "none one two three four five six seven eight nine ten".split()  # noqa: SIM905
# Markdown and full stops. On a wheel these could be meant as blanks, but a honeycomb has none.
_DECORATION = str.maketrans("*_~.", "    ")


@dataclass(frozen=True, slots=True)
class Honeycomb:
    center: str
    outer: str

    def __post_init__(self) -> None:
        center, outer = read_center(self.center), fold("".join(self.outer))
        if center is None:
            raise InputError("A honeycomb needs a center letter.")
        _check_seven_distinct(center + outer)
        object.__setattr__(self, "center", center)
        object.__setattr__(self, "outer", "".join(sorted(outer)))

    @classmethod
    def parse(cls, text: str, center: str | None = None) -> Self:
        """Reads typed letters. The center is the one given, in brackets, standing alone, or else first."""
        runs, center = read_letters(fold_typed(text).translate(_DECORATION), center)
        letters = "".join(runs)
        check_letters(letters, blanks=False)
        if center is None:
            _check_seven_distinct(letters)
            alone = [run for run in runs if len(run) == 1]
            center = alone[0] if len(alone) == 1 and len(runs) <= 3 else letters[0]
        elif center not in letters and len(letters) == HONEYCOMB_SIZE:
            raise InputError(f"The center {center.upper()} is not one of the seven letters.")
        return cls(center, letters.replace(center, "", 1))

    @property
    def letters(self) -> str:
        return "".join(sorted(self.center + self.outer))

    def solve(self, lexicon: Lexicon) -> Sequence[str]:
        """Every answer, in alphabetical order."""
        return lexicon.index.made_of(self.center, self.outer)

    def can_spell(self, word: str) -> bool:
        """Whether the word has no other letters. It may still be too short or lack the center."""
        return not word.strip(self.center + self.outer)

    def is_pangram(self, word: str) -> bool:
        return len(set(word)) == HONEYCOMB_SIZE and self.can_spell(word)

    def points(self, word: str) -> int:
        return word_points(word, pangram=self.is_pangram(word))

    def flaw(self, words: Iterable[str]) -> str | None:
        """Given the solution, why this is not a valid honeycomb, or None when it is."""
        reasons = ["it has an S"] if "s" in self.letters else []
        if not any(map(self.is_pangram, words)):
            reasons.append("no word in the list is a pangram")
        return f"This is not a valid honeycomb: {' and '.join(reasons)}." if reasons else None


def _check_seven_distinct(letters: str) -> None:
    check_letters(letters, blanks=False)
    count = len(letters)
    # In a long text some letter is bound to repeat, and the length is the real fault.
    if count < len(_NUMBER_NAMES):
        for letter in letters:
            if (times := letters.count(letter)) > 1:
                often = "twice" if times == 2 else f"{times} times"
                raise InputError(
                    f"{letter.upper()} is there {often}, but a honeycomb has 7 different letters."
                )
    if count != HONEYCOMB_SIZE:
        found = _NUMBER_NAMES[count] if count < len(_NUMBER_NAMES) else count
        raise InputError(f"A honeycomb needs 7 letters, counting the center, but this has {found}.")
