"""German."""

from string import ascii_lowercase

from bot.languages.alphabet import Alphabet
from bot.languages.language import Language
from bot.translation import mark


class German(Language):
    code, name, english_name = "de", "Deutsch", mark("German")
    alphabet = Alphabet(ascii_lowercase + "äöü")
    level_starts = {7: (2, 3, 4, 5), 9: (2, 3, 4, 5)}


LANGUAGE = German()
