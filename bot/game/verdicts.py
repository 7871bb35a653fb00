"""Decides what a guess is worth."""

from collections.abc import Collection, Container
from dataclasses import dataclass
from enum import Enum, auto

from bot.engine import wordlists
from bot.game.puzzle import Puzzle
from bot.game.rounds import Find
from bot.game.spoilers import plain_readings
from bot.game.typed import MIN_LENGTH
from bot.languages import ENGLISH, Language
from bot.translation import tr

YOU = "\0you"  # which is nobody's name


class Verdict(Enum):
    TOO_SHORT = auto()
    WRONG_LETTERS = auto()
    NO_CENTER = auto()
    NOT_A_WORD = auto()
    PLURAL = auto()
    ALREADY_FOUND = auto()
    OVER_LIMIT = auto()
    AFTER_SHOW_ALL = auto()  # it is right, but the player has seen the answers
    NOT_PLAYING = auto()  # it is a match's round, which they have not joined
    SCORED = auto()


@dataclass(frozen=True)
class Judgment:
    word: str
    verdict: Verdict
    points: int = 0  # a bonus word that only breaks ties is SCORED with none
    earlier: Find | None = None  # what makes it ALREADY_FOUND
    finder: str = ""  # of that find, where players share their words: a name, or YOU

    @property
    def scored(self) -> bool:
        return self.verdict is Verdict.SCORED


@dataclass(frozen=True)
class HouseWords:
    """A server's changes to one language's word lists."""

    allowed: frozenset[str] = frozenset()
    blocked: frozenset[str] = frozenset()
    family: bool = False
    language: Language = ENGLISH
    usual: "HouseWords | None" = None  # those of the server's own language, if that is another

    def bars(self, word: str) -> bool:
        """Whether the word may neither score nor show here."""
        return word in self.blocked or word in wordlists.blocked(self.language) or self._is_too_crude(word)

    def _is_too_crude(self, word: str) -> bool:
        return self.family and word in wordlists.crude(self.language) and word not in self.allowed

    def contains_blocked(self, word: str) -> bool:
        """Whether a typed word must not be repeated: it is blocked, or made up around a blocked one."""
        if word in wordlists.accepted(self.language):
            return self.bars(word)
        letters = wordlists.meant("".join(filter(str.isalpha, word)), self.language)
        if letters in wordlists.blocked(ENGLISH) or (self.usual and self.usual.bars(letters)):
            return True  # or choosing another language would get around the block
        ends = range(len(letters) + 1)
        return any(self.bars(letters[start:end]) for end in ends for start in range(end - 2))

    def barred_in(self, puzzle: Puzzle) -> frozenset[str]:
        """The required words that were blocked after the round opened."""
        return frozenset(filter(self.bars, puzzle.required))


def judge(word: str, puzzle: Puzzle, house: HouseWords, found: Container[str]) -> Verdict:
    """The verdict on a word, given those that the player's team has found."""
    if len(word) < MIN_LENGTH:
        return Verdict.TOO_SHORT
    if not puzzle.tiles.can_spell(word):
        return Verdict.WRONG_LETTERS
    if puzzle.center not in word:
        return Verdict.NO_CENTER
    if house.bars(word):
        return Verdict.NOT_A_WORD
    if not (word in puzzle.required or word in puzzle.bonus or word in house.allowed):
        return Verdict.PLURAL if puzzle.kind.bars_plural(word, puzzle.language) else Verdict.NOT_A_WORD
    return Verdict.ALREADY_FOUND if word in found else Verdict.SCORED


def shows_answer(words: Collection[str], puzzle: Puzzle, house: HouseWords) -> bool:
    """Whether any word is an answer, or plainly reads as one."""
    forms = (form for word in words for form in plain_readings(word, puzzle.language))
    return any(judge(form, puzzle, house, ()) is Verdict.SCORED for form in forms)


def explain(judgment: Judgment, puzzle: Puzzle) -> str:
    """Why a word did not score, in plain text with at most one of its letters. It may name a player."""
    word = judgment.word
    if judgment.verdict is Verdict.WRONG_LETTERS:
        if strange := next((letter for letter in word if letter not in puzzle.letters), None):
            return (
                tr("no {letter} in this puzzle", letter=strange.upper())
                if strange.isalpha()
                else tr("letters only, please")
            )
        overused = next(letter for letter in word if word.count(letter) > puzzle.letters.count(letter))
        return tr(
            "the wheel has only {count} {letter}",
            count=puzzle.letters.count(overused),
            letter=overused.upper(),
        )
    if judgment.earlier and judgment.earlier.revealed:
        return tr("revealed, so no points")
    if judgment.finder:
        return (
            tr("already found by you")
            if judgment.finder == YOU
            else tr("already found by {finder}", finder=judgment.finder)
        )
    return {
        Verdict.TOO_SHORT: tr("too short, {count} letters or more", count=MIN_LENGTH),
        Verdict.NO_CENTER: tr("needs the center letter, {letter}", letter=puzzle.center.upper()),
        Verdict.NOT_A_WORD: tr("not in the word list"),
        Verdict.PLURAL: tr("the wheel takes no plurals"),
        Verdict.ALREADY_FOUND: tr("already found"),
        Verdict.OVER_LIMIT: tr("you are at the word limit for now"),
        Verdict.AFTER_SHOW_ALL: tr("right, but no points after Show all"),
        Verdict.NOT_PLAYING: tr("only those who joined before this round can play it"),
    }[judgment.verdict]
