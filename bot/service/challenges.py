"""Checks the letters that a member or an admin sets for others."""

from bot.engine.wordlists import Spelling
from bot.errors import InputError
from bot.game import own_letters
from bot.game.own_letters import BlockedLetters, Tiles
from bot.game.puzzle import Kind, Puzzle
from bot.game.typed import words_in
from bot.game.verdicts import HouseWords

_NO_HOUSE = HouseWords()


def check_letters(
    letters: str,
    center: str | None = None,
    kind: Kind | None = None,
    *,
    spelling: Spelling = "us",
    house: HouseWords = _NO_HOUSE,
) -> Tiles:
    """The tiles for typed letters or a pangram. Raises InputError that says why they are no good as a puzzle.

    Without a kind, nine letters are a wheel, unless they are a word that is a honeycomb's pangram. Without
    a center it is the first letter or, in a word, the first that makes a good puzzle.
    """
    readings = own_letters.readings(letters, center, kind)
    if house.contains_blocked("".join(words_in(letters))) or own_letters.spells_blocked(readings[0], house):
        raise BlockedLetters
    flaws = []
    for tiles in readings:
        if (flaw := own_letters.flaw(Puzzle.of(tiles, spelling, house.blocked))) is None:
            return tiles
        flaws.append(flaw)
    raise InputError(flaws[0])
