"""Says whether the letters that someone chose make a good puzzle."""

from bot.engine import wordlists
from bot.errors import InputError
from bot.game.kinds.kind import Tiles
from bot.game.puzzle import Puzzle
from bot.game.verdicts import HouseWords
from bot.translation import tr

FEWEST_WORDS, MOST_WORDS = 10, 250  # of a puzzle that is set for others


class BlockedLetters(InputError):
    def __init__(self) -> None:
        super().__init__(tr("Those letters spell a word that is blocked here. Please choose others."))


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
        return tr(puzzle.kind.wording.lacks_pangram)
    if (count := len(puzzle.required)) < FEWEST_WORDS:
        return tr(
            "it needs {fewest_words} common words, and has only {count}. Try another center",
            fewest_words=FEWEST_WORDS,
            count=count,
        )
    if count > MOST_WORDS:
        return tr(
            "it has {count} common words, and the most is {most_words}. Try another center",
            count=count,
            most_words=MOST_WORDS,
        )
    return None
