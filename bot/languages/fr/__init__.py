"""French."""

from string import ascii_lowercase

from bot.languages.alphabet import Alphabet
from bot.languages.language import Language
from bot.translation import mark


class French(Language):
    code, name, english_name = "fr", "Français", mark("French")
    alphabet = Alphabet(ascii_lowercase)
    level_starts = {7: (2, 3, 4, 5), 9: (2, 3, 4, 5)}


LANGUAGE = French()
