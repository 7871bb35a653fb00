"""Reads the letters that someone chose for a puzzle, and says whether they make a good one."""

from bot.engine import Honeycomb, Wheel, wordlists
from bot.engine.scoring import HONEYCOMB_SIZE
from bot.engine.typed import check_letters, read_letters
from bot.engine.wheel import WHEEL_SIZE
from bot.errors import InputError
from bot.game.puzzle import Kind, Puzzle
from bot.game.verdicts import HouseWords

FEWEST_WORDS, MOST_WORDS = 10, 250  # of a puzzle that is set for others

Tiles = Honeycomb | Wheel


class BlockedLetters(InputError):
    def __init__(self) -> None:
        super().__init__("Those letters spell a word that is blocked here. Please choose others.")


def readings(typed: str, center: str | None = None, kind: Kind | None = None) -> list[Tiles]:
    """The puzzles that typed letters or a pangram can mean, the likeliest first.

    There are several only for a word with no center named: one for each letter, from its first on.
    """
    runs, center = read_letters(typed, center)
    letters = "".join(runs).strip("*_~.!")
    check_letters(letters, blanks=False)
    is_word = len(runs) == 1 and letters in wordlists.accepted()
    if (kind or _likely_kind(letters, center, is_word)) == "wheel":
        if center and len(letters) == WHEEL_SIZE - 1:
            letters += center
        _check_wheel(letters, center)
        wheels: list[Tiles] = [Wheel(letters, each) for each in dict.fromkeys(center or letters)]
        return wheels if is_word else wheels[:1]
    distinct = "".join(dict.fromkeys(letters))
    if len(letters) <= HONEYCOMB_SIZE and not is_word:
        return [Honeycomb.parse(typed.strip("!"), center)]
    if len(distinct) != HONEYCOMB_SIZE:
        raise InputError(
            f"A honeycomb needs 7 different letters, but this has {len(distinct)}. "
            f"A wheel needs {WHEEL_SIZE} letters, which may repeat."
        )
    combs: list[Tiles] = [Honeycomb.parse(distinct, each) for each in center or distinct]
    return combs if is_word else combs[:1]


def _likely_kind(letters: str, center: str | None, is_word: bool) -> Kind:
    if is_word and len(set(letters)) == HONEYCOMB_SIZE and "s" not in letters:
        return "honeycomb"
    is_outer_ring = center is not None and len(letters) == WHEEL_SIZE - 1 and not is_word
    return "wheel" if len(letters) == WHEEL_SIZE or is_outer_ring else "honeycomb"


def _check_wheel(letters: str, center: str | None) -> None:
    if len(letters) != WHEEL_SIZE:
        raise InputError(f"A wheel needs 9 letters, counting the center, but this has {len(letters)}.")
    if center and center not in letters:
        raise InputError(f"The center {center.upper()} is not one of the nine letters.")


def spells_blocked(tiles: Tiles, house: HouseWords) -> bool:
    """Whether a word that uses all the letters is blocked, or is crude and not allowed by the server."""
    unfit = wordlists.blocked() | house.blocked | (wordlists.crude() - house.allowed)
    return any(map(tiles.is_pangram, unfit))


def shared_letters(some: str, others: str) -> int:
    """How many tiles two puzzles have in common."""
    return sum(min(some.count(letter), others.count(letter)) for letter in set(others))


def flaw(puzzle: Puzzle) -> str | None:
    """Why the puzzle is no good to set for others, as a sentence, or None if it is good."""
    count = len(puzzle.required)
    pangram = "has all nine letters" if puzzle.kind == "wheel" else "uses all seven letters"
    if puzzle.kind == "honeycomb" and "s" in puzzle.letters:
        reason = "a honeycomb has no S, or half of its words would be plurals"
    elif not puzzle.pangrams:
        plurals = ", plurals aside" if puzzle.kind == "wheel" else ""
        reason = f"it has no pangram, a common word that {pangram}{plurals}"
    elif count < FEWEST_WORDS:
        reason = f"it needs {FEWEST_WORDS} common words, and has only {count}. Try another center"
    elif count > MOST_WORDS:
        reason = f"it has {count} common words, and the most is {MOST_WORDS}. Try another center"
    else:
        return None
    return f"That is no good as a puzzle: {reason}."
