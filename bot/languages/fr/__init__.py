"""French, in which every accent, the cedilla and the ligatures fold away."""

import re
from collections.abc import Callable, Container, Iterable
from string import ascii_lowercase

from bot.languages.alphabet import Alphabet
from bot.languages.fr import chat, forms
from bot.languages.language import Language, words


class French(Language):
    code, name, english_name = "fr", "Français", "French"
    alphabet = Alphabet(ascii_lowercase)
    how_to_type = "Les accents ne comptent pas, et Œ s’écrit OE."

    rare_centers = "jkqwxyz", "bfhv"
    level_starts = {7: (3.41, 3.77, 4.07, 4.41), 9: (3.22, 3.66, 4.02, 4.41)}
    fewest_words = {(9, "large"): 57}

    small_talk, remarks, sentence_words = (
        words(chat.SMALL_TALK),
        words(chat.REMARKS),
        words(chat.SENTENCE_WORDS),
    )
    stretched = words("ah eh ha he ho no oh ok re si yo")
    stop_words = words("stop arret arrete arreter arretez aucun jamais desactiver desabonner")
    elision = re.compile("(?:[cdjlmnst]|qu)['’]")
    laughter = re.compile(r"(?:a|[bm]o?ua|mwa)?(?:h[aeio]){2,}h?|(?:ah){2,}a?|(?:lo)+l|(?:m|x?pt)dr|xd")

    common_endings = "er", "ir", "ion", "ent", "eur"
    prefixes, suffixes, displaced_endings = forms.PREFIXES, forms.SUFFIXES, forms.DISPLACED_ENDINGS

    def singulars(self, word: str) -> Iterable[str]:
        return forms.singulars(word)

    def is_plural(self, word: str, words: Container[str], spelled: Callable[[str], str]) -> bool:
        if not super().is_plural(word, words, spelled):
            return False
        # Opéras is also a form of opérer, but everyone reads it as a plural.
        return not forms.is_conjugated(word, words) or word[:-1] in self.word_set("required")

    def plainer_forms(self, word: str) -> Iterable[str]:
        return forms.plainer_forms(word)


LANGUAGE = French()
