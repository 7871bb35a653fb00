"""The Spelling Bee puzzle: seven letters, used as often as a word likes, around a required center."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Self

from bot.engine.lexicon import Lexicon
from bot.engine.scoring import HONEYCOMB_SIZE, word_points
from bot.engine.typed import check_letters, fold_typed, read_center, read_letters
from bot.errors import InputError
from bot.languages import ENGLISH, Language
from bot.translation import mark, tr

# Translators: how many letters were typed, as in "but this has six". Digits will do.
_NUMBER_NAMES = (
    mark("none"), mark("one"), mark("two"), mark("three"), mark("four"), mark("five"), mark("six"),
    mark("seven"), mark("eight"), mark("nine"), mark("ten"),
)  # fmt: skip
_TWICE = mark("{letter} is there twice, but a honeycomb has 7 different letters.")
_OFTEN = mark("{letter} is there {times} times, but a honeycomb has 7 different letters.")
# Markdown and full stops. On a wheel these could be meant as blanks, but a honeycomb has none.
_DECORATION = str.maketrans("*_~.", "    ")


@dataclass(frozen=True, slots=True)
class Honeycomb:
    center: str
    outer: str
    language: Language = field(default=ENGLISH, repr=False)

    def __post_init__(self) -> None:
        center, outer = (
            read_center(self.center, self.language),
            self.language.alphabet.fold("".join(self.outer)),
        )
        if center is None:
            raise InputError(tr("A honeycomb needs a center letter."))
        _check_seven_distinct(center + outer, self.language)
        object.__setattr__(self, "center", center)
        object.__setattr__(self, "outer", "".join(sorted(outer)))

    @classmethod
    def parse(cls, text: str, center: str | None = None, language: Language = ENGLISH) -> Self:
        """Reads typed letters. The center is the one given, in brackets, standing alone, or else first."""
        runs, center = read_letters(fold_typed(text, language).translate(_DECORATION), center, language)
        letters = "".join(runs)
        check_letters(letters, language)
        if center is None:
            _check_seven_distinct(letters, language)
            alone = [run for run in runs if len(run) == 1]
            center = alone[0] if len(alone) == 1 and len(runs) <= 3 else letters[0]
        elif center not in letters and len(letters) == HONEYCOMB_SIZE:
            raise InputError(
                tr("The center {letter} is not one of the seven letters.", letter=center.upper())
            )
        return cls(center, letters.replace(center, "", 1), language)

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
        has_barred_tile, letter = (
            self.language.barred_tile in set(self.letters),
            self.language.barred_tile.upper(),
        )
        if any(map(self.is_pangram, words)):
            return (
                tr("This is not a valid honeycomb: it has an {letter}.", letter=letter)
                if has_barred_tile
                else None
            )
        if has_barred_tile:
            return tr(
                "This is not a valid honeycomb: it has an {letter} and no word in the list is a pangram.",
                letter=letter,
            )
        return tr("This is not a valid honeycomb: no word in the list is a pangram.")


def _check_seven_distinct(letters: str, language: Language) -> None:
    check_letters(letters, language)
    count = len(letters)
    # In a long text some letter is bound to repeat, and the length is the real fault.
    if count < len(_NUMBER_NAMES):
        for letter in letters:
            if (times := letters.count(letter)) > 1:
                raise InputError(tr(_TWICE if times == 2 else _OFTEN, letter=letter.upper(), times=times))
    if count != HONEYCOMB_SIZE:
        found = tr(_NUMBER_NAMES[count]) if count < len(_NUMBER_NAMES) else count
        raise InputError(
            tr("A honeycomb needs 7 letters, counting the center, but this has {count}.", count=found)
        )
