"""What a language settles about words. Other code asks a language, and never goes by its code."""

import re
from collections.abc import Callable, Collection, Container, Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from urllib.parse import quote

from bot.languages.alphabet import Alphabet

# An answer this long is plain to see in any word that holds it. A shorter one is often there by chance.
TELLING_LENGTH = 6
SHORTEST_STEM = 3
_MOST_RESPELLED = 3  # places in one typed word


class Language:
    """The defaults suit a language whose required words are dictionary forms. Words here are folded."""

    code: str  # as it is stored, and as commands take it; its folder has this name
    name: str  # in itself
    english_name: str
    alphabet: Alphabet
    how_to_type = ""  # for the help, in the language itself
    typed_as: Mapping[str, str] = {}  # letters that may be typed for one that is hard to type

    # Its lists
    accepted_lists: Sequence[str] = ("accepted",)  # the files that make up the accepted words
    has_spellings = False  # a word may be required in only the US or the UK
    shows_accents = True  # a word is printed as its list spells it, and not as it is folded
    has_dictionary = False
    requires_inflections = False  # or else the frequent ones have a list, for the solvers to put them first

    # Picking a puzzle
    barred_tile = ""  # no honeycomb has it, since it would make every word twice
    tiring_endings: tuple[str, ...] = ()  # which make many required words mere inflections of others
    rare_centers: Sequence[str] = ()  # groups of letters, the rarest first
    # The mean rarities at which difficulties 2 to 5 start, by the number of tiles.
    level_starts: Mapping[int, Sequence[float]]
    # By the number of tiles and the size, where the usual fewest words would leave too few for a year.
    fewest_words: Mapping[tuple[int, str], int] = {}

    # Chat
    small_talk: Collection[str]  # greetings, interjections and short replies, which are never removed
    stretched: Collection[str]  # shorter ones, which count once they are stretched: the "no" of "nooo"
    remarks: Collection[str]  # people say these on their own too, though less often than they guess them
    sentence_words: Collection[str]  # these make a sentence of the words beside them
    stop_words: Collection[str]  # by which a player stops a reminder, with no accents
    elision = re.compile("(?!)")  # a short word that joins the next, as the l' of l'école
    laughter: re.Pattern[str]  # for a word with no letter twice in a row

    # Word forms
    common_endings: Sequence[str] = ()  # by which a player's stats group the words that they miss
    prefixes: Container[str]
    suffixes: Container[str]  # all that may follow a stem, in an inflection or a plain derivation
    displaced_endings: Sequence[str]  # what a word may lose before a suffix: the AR of cantar, in cantamos

    def __repr__(self) -> str:
        return f"<Language {self.code}>"

    def __reduce__(self) -> str:
        """There is one of each, under this name in its module, so a copy or a pickle gives that one."""
        return "LANGUAGE"

    @cached_property
    def folder(self) -> Path:
        return Path(__file__).with_name(self.code)

    def read(self, *names: str) -> str:
        """The text of some of its lists."""
        return "".join((self.folder / f"{name}.txt").read_text("utf-8") for name in names)

    def word_set(self, name: str) -> frozenset[str]:
        """One of its lists, folded. It is read once."""
        return _word_set(self, name)

    def other_readings(self, typed: str) -> Iterable[str]:
        """What else a typed word may stand for, by `typed_as`."""
        if not self.typed_as:
            return ()
        parts = re.split(f"({'|'.join(self.typed_as)})", typed, maxsplit=_MOST_RESPELLED)
        choices = ([part, self.typed_as[part]] if part in self.typed_as else [part] for part in parts)
        return list(map("".join, product(*choices)))[1:]

    def readings(self, typed: str) -> list[str]:
        """A typed word, and then its other readings."""
        return [typed, *self.other_readings(typed)]

    def singulars(self, word: str) -> Iterable[str]:
        """Each spelling of which the word would be a regular plural, whether or not that is a word."""
        raise NotImplementedError

    def is_plural(self, word: str, words: Container[str], spelled: Callable[[str], str]) -> bool:
        """Whether a wheel bars the word. The build lists the dictionary forms that only look like plurals."""
        return any(each in words for each in self.singulars(word)) and word not in self.word_set(
            "not-plurals"
        )

    def plainer_forms(self, word: str) -> Iterable[str]:
        """The word with any change undone that an inflection makes inside its stem."""
        return ()

    def is_made_from(self, answer: str, before: str, rest: str, is_common: Callable[[str], bool]) -> bool:
        """Whether `rest` is the answer or a form of it, and `before` may stand before it."""
        is_whole = rest.startswith(answer)
        if is_whole and len(answer) >= TELLING_LENGTH:
            return True
        if before and before not in self.prefixes and not is_common(before):
            return False
        if rest == answer or (is_whole and is_common(rest[len(answer) :])):
            return True
        stems = {answer, *(answer.removesuffix(ending) for ending in self.displaced_endings)}
        return any(
            len(stem) >= SHORTEST_STEM and rest.startswith(stem) and rest[len(stem) :] in self.suffixes
            for stem in stems
        )

    def page_about(self, spelled: str) -> str:
        """The address of a word's page in this language's Wiktionary."""
        return f"https://{self.code}.wiktionary.org/wiki/{quote(spelled, safe='')}"


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


@cache
def _word_set(language: Language, name: str) -> frozenset[str]:
    return words(language.alphabet.fold_in_bulk(language.read(name)))
