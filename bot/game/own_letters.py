"""Says whether the letters that someone chose make a good puzzle."""

from bot.engine import wordlists
from bot.errors import InputError
from bot.game.kinds.kind import Tiles
from bot.game.puzzle import Puzzle
from bot.game.verdicts import HouseWords

FEWEST_WORDS, MOST_WORDS = 10, 250  # of a puzzle that is set for others


class BlockedLetters(InputError):
    def __init__(self) -> None:
        super().__init__("Those letters spell a word that is blocked here. Please choose others.")


def spells_blocked(tiles: Tiles, house: HouseWords) -> bool:
    """Whether a word that uses all the letters is blocked, or is crude and not allowed by the server."""
    unfit = (
        wordlists.blocked(tiles.language) | house.blocked | (wordlists.crude(tiles.language) - house.allowed)
    )
    return any(map(tiles.is_pangram, unfit))


def flaw(puzzle: Puzzle) -> str | None:
    """Why the puzzle is no good to set for others, as a clause, or None if it is good."""
    if reason := puzzle.kind.flaw(puzzle.tiles):
        return reason
    if not puzzle.pangrams:
        return f"it has no pangram, a common word that {puzzle.kind.pangram_rule}"
    if (count := len(puzzle.required)) < FEWEST_WORDS:
        return f"it needs {FEWEST_WORDS} common words, and has only {count}. Try another center"
    if count > MOST_WORDS:
        return f"it has {count} common words, and the most is {MOST_WORDS}. Try another center"
    return None
