"""Keeps the words that a server bars out of the text of definitions.

A word is taken to be in the language of the `house`, so a foreign one never gets an English word's meaning.
"""

import re

from bot import dictionary
from bot.dictionary import Sense
from bot.game.verdicts import HouseWords


def senses(word: str, house: HouseWords) -> list[Sense]:
    """The word's senses, less those that use a barred word."""
    found = dictionary.senses(word) if house.language.has_dictionary else []
    return [sense for sense in found if _is_fit(sense, house)]


def has_meaning(word: str, house: HouseWords) -> bool:
    """Whether the word has a clean definition, which uses no barred word."""
    sense = dictionary.meaning(word) if house.language.has_dictionary else None
    return sense is not None and _is_fit(sense, house)


def _is_fit(sense: Sense, house: HouseWords) -> bool:
    return not any(map(house.bars, re.findall("[a-z]+", sense.text.lower())))
