"""Spanish, whose required words are dictionary forms known in both Spain and the Americas."""

import re
from collections.abc import Callable, Container, Iterable
from string import ascii_lowercase

from bot.languages.alphabet import Alphabet
from bot.languages.es import chat, forms
from bot.languages.language import Language, words

_SHORT_VERB = 4  # letters, as in usar, whose stem is too short for the usual rule


class Spanish(Language):
    code, name, english_name = "es", "Español", "Spanish"
    alphabet = Alphabet(ascii_lowercase + "ñ")
    how_to_type = "Las tildes no importan, pero la Ñ es una letra aparte."

    rare_centers = "kñqwxy", "fhjvz"
    level_starts = {7: (3.33, 3.72, 4.04, 4.4), 9: (3.15, 3.57, 3.92, 4.3)}
    fewest_words = {(9, "large"): 50}  # nine tiles seldom make 60 dictionary forms

    small_talk, stretched, remarks, sentence_words = (
        words(chat.SMALL_TALK),
        words(chat.STRETCHED),
        words(chat.REMARKS),
        words(chat.SENTENCE_WORDS),
    )
    stop_words = words("para parar detener basta cancelar desactivar nunca ninguno")
    # Jaja, jeje, jsjs, and the mashed jajsjaj, which has J twice.
    laughter = re.compile(
        r"(?:a|bua|mua|wa)?(?:j[aeiou]){2,}j?|(?=(?:.*j){2})[jaskd]{4,}"
        r"|a?(?:h[aei]){2,}h?|(?:lo)+l|(?:xd)+"
    )

    common_endings = "ar", "er", "ir", "ado", "ion"
    prefixes, suffixes = forms.PREFIXES, forms.suffixes()
    displaced_endings = "a", "e", "o", "r", "ar", "er", "ir"

    def singulars(self, word: str) -> Iterable[str]:
        return forms.singulars(word)

    def is_plural(self, word: str, words: Container[str], spelled: Callable[[str], str]) -> bool:
        """Tienes only looks like a plural. A word that may be a verb or a well-known noun is the noun."""
        if not super().is_plural(word, words, spelled):
            return False
        required, singulars = self.word_set("required"), [*self.singulars(word)]
        if word.endswith("as"):
            singulars.append(word[:-2] + "o")
        is_noun = any(each in required for each in singulars)
        return is_noun or not any(each in words for each in forms.infinitives(word))

    def is_made_from(self, answer: str, before: str, rest: str, is_common: Callable[[str], bool]) -> bool:
        is_short_verb = len(answer) == _SHORT_VERB and answer.endswith(("ar", "er", "ir"))
        if is_short_verb and not before and rest.startswith(answer[:-1]) and rest[2:] in self.suffixes:
            return True
        return super().is_made_from(answer, before, rest, is_common)

    def plainer_forms(self, word: str) -> Iterable[str]:
        return forms.plainer_forms(word)


LANGUAGE = Spanish()
