"""English, whose required words include their inflections."""

import re
from collections.abc import Callable, Container, Iterable
from string import ascii_lowercase

from bot.languages.alphabet import Alphabet
from bot.languages.en import chat, forms, plurals
from bot.languages.language import Language, words


class English(Language):
    code, name, english_name = "en", "English", "English"
    alphabet = Alphabet(ascii_lowercase)

    accepted_lists = "bonus", "required", "required-us", "required-uk"
    has_spellings, shows_accents, has_dictionary = True, False, True
    requires_inflections = True

    barred_tile, tiring_endings, rare_centers = "s", ("ing", "ed"), ("jqxz", "kvwy")
    common_endings = "ing", "ed", "er", "y"
    level_starts = {7: (2.35, 2.63, 2.88, 3.17), 9: (2.03, 2.28, 2.5, 2.75)}

    small_talk, remarks, sentence_words = (
        words(chat.SMALL_TALK),
        words(chat.REMARKS),
        words(chat.SENTENCE_WORDS),
    )
    stretched = words("hi no ok ha so yo")
    stop_words = words("off stop none never unsubscribe")
    laughter = re.compile(r"[ab]?(?:h[ae]){2,}h?|(?:lo)+l|(?:ja){2,}")

    displaced_endings = "e", "y"

    def singulars(self, word: str) -> Iterable[str]:
        stems = word[:-1], re.sub("(?<=[hosxz])es$", "", word), re.sub("ies$", "y", word)
        return [stem for stem in stems if stem != word]

    def is_plural(self, word: str, words: Container[str], spelled: Callable[[str], str]) -> bool:
        return plurals.is_plural(word, words)

    def is_made_from(self, answer: str, before: str, rest: str, is_common: Callable[[str], bool]) -> bool:
        return forms.is_made_from(answer, before, rest, is_common)


LANGUAGE = English()
