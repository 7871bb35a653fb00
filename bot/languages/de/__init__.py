"""German, whose nouns are listed with their capital."""

import re
from collections.abc import Callable, Container, Iterable
from string import ascii_lowercase
from types import MappingProxyType

from bot.languages.alphabet import Alphabet
from bot.languages.de import chat, forms
from bot.languages.language import Language, words


class German(Language):
    code, name, english_name = "de", "Deutsch", "German"
    alphabet = Alphabet(ascii_lowercase + "äöü")
    how_to_type = "Ä, Ö und Ü sind eigene Buchstaben, auch als AE, OE und UE getippt. ß ist SS."
    typed_as = MappingProxyType({"ae": "ä", "oe": "ö", "ue": "ü"})

    rare_centers = "jqxyäöü", "pvwz"
    level_starts = {7: (2.88, 3.22, 3.53, 3.88), 9: (2.91, 3.34, 3.73, 4.18)}
    # Without inflections, few sets of nine letters make 60 well-known words.
    fewest_words = {(9, "large"): 41}

    small_talk, remarks, sentence_words = (
        words(chat.SMALL_TALK),
        words(chat.REMARKS),
        words(chat.SENTENCE_WORDS),
    )
    stretched = words("ah ey ha hä hi ja jo na ne nö oh ok so ui")
    stop_words = words("aus stopp ende beenden aufhoren aufhoeren keine nie abmelden abbestellen")
    laughter = re.compile(
        r"(?:a|b|bu|mu|mw|gn)?a?(?:(?:h[ae]){2,}|(?:hi){2,}|(?:ho){2,}|(?:hä){2,})h?|(?:lo)+l|xd"
    )

    common_endings = "en", "er", "ung", "ig"
    prefixes, suffixes = forms.PREFIXES, forms.SUFFIXES
    displaced_endings = "en", "n", "e", "a", "um", "us"

    def singulars(self, word: str) -> Iterable[str]:
        return forms.singulars(word)

    def is_plural(self, word: str, words: Container[str], spelled: Callable[[str], str]) -> bool:
        """Only a noun is a plural. Verbs and adjectives take the same endings, so its capital must tell."""

        def is_noun(each: str) -> bool:
            return spelled(each)[:1].isupper()

        return (
            is_noun(word)
            and super().is_plural(word, words, spelled)
            and not forms.is_case_form(word, words, is_noun)
        )

    def plainer_forms(self, word: str) -> Iterable[str]:
        return forms.plainer_forms(word)

    def is_made_from(self, answer: str, before: str, rest: str, is_common: Callable[[str], bool]) -> bool:
        return super().is_made_from(answer, before, rest, forms.with_links(is_common))


LANGUAGE = German()
