"""Spanish."""

from string import ascii_lowercase

from bot.languages.alphabet import Alphabet
from bot.languages.language import Language
from bot.translation import mark


class Spanish(Language):
    code, name, english_name = "es", "Español", mark("Spanish")
    alphabet = Alphabet(ascii_lowercase + "ñ")
    level_starts = {7: (2, 3, 4, 5), 9: (2, 3, 4, 5)}


LANGUAGE = Spanish()
