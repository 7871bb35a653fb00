"""English."""

from string import ascii_lowercase

from bot.languages.alphabet import Alphabet
from bot.languages.language import Language
from bot.translation import mark


class English(Language):
    code, name, english_name = "en", "English", mark("English")
    alphabet = Alphabet(ascii_lowercase)


LANGUAGE = English()
