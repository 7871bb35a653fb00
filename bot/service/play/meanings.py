"""Keeps the words that a server bars out of the text of definitions."""

import re

from bot import dictionary
from bot.dictionary import Sense
from bot.game.verdicts import HouseWords


def senses(word: str, house: HouseWords) -> list[Sense]:
    """The word's senses, less those that use a barred word."""
    return [sense for sense in dictionary.senses(word) if _is_fit(sense, house)]


def has_meaning(word: str, house: HouseWords) -> bool:
    """Whether the word has a clean definition, which uses no barred word."""
    sense = dictionary.meaning(word)
    return sense is not None and _is_fit(sense, house)


def _is_fit(sense: Sense, house: HouseWords) -> bool:
    return not any(map(house.bars, re.findall("[a-z]+", sense.text.lower())))
