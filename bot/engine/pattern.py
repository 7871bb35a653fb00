"""Patterns of letters and blanks, which solve a crossword's answer or narrow a wheel's words."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from bot.engine import wordlists
from bot.engine.index.packed import Ids, PackedWords
from bot.engine.letters import BLANK
from bot.engine.lexicon import Lexicon
from bot.engine.typed import SEPARATORS, check_letters, fold_typed
from bot.errors import InputError, describe
from bot.languages import ENGLISH, Language
from bot.translation import mark, tr

PATTERN_HELP = mark("* is any letters, ? is one: tr* starts with TR, *ing ends in ING, ??a* has A third")

# A phone turns three full stops into one character, and two hyphens into a dash.
_OTHER_BLANKS = str.maketrans({".": "?", "_": "?", "…": "???", "⬜": "?", "⬛": "?"})
_LENGTH_AFTER = re.compile(r"\([\d\s,-]+\)\s*$")  # as a crossword's clue gives it: (5), (3,4)
_DASHES_AS_BLANKS = str.maketrans({"-": "?", "–": "?", "—": "??"})
# Not brackets, bars or plus signs, which would be meant as in a regular expression.
_BETWEEN_LETTERS = re.compile(r"""[\s,;/\-–—·'"‘’“”`]+""")


@dataclass(frozen=True, slots=True)
class Pattern:
    """A word fits if it matches `text`, and has the letters of `has` somewhere.

    It may have a letter of `without` only as often as those two call for, as with a gray letter in Wordle.
    """

    text: str
    has: str = ""
    without: str = ""
    language: Language = field(default=ENGLISH, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", _read(self.text, self.language))
        object.__setattr__(self, "has", "".join(sorted(_read_letters(self.has, self.language))))
        object.__setattr__(self, "without", "".join(sorted(set(_read_letters(self.without, self.language)))))
        if not self.text:
            raise InputError(tr("A pattern needs some letters or blanks, such as c?t, but this has none."))

    @property
    def letters(self) -> str:
        """Those that every word must have."""
        return "".join((Counter(filter(str.isalpha, self.text)) | Counter(self.has)).elements())

    @property
    def is_large(self) -> bool:
        """Whether it may have many thousands of words."""
        return len(self.letters) < (4 if "*" in self.text else 2)

    def solve(self, lexicon: Lexicon) -> Sequence[str]:
        """Every word that fits, the best known first."""
        length = None if "*" in self.text else len(self.text)
        if length and length < 3 and lexicon.short_words:
            lexicon = lexicon.short_words
        needed, mask_of = Counter(self.letters), lexicon.language.alphabet.mask_of
        ids = lexicon.index.having(mask_of(self.letters), mask_of(self.without), length)
        words = lexicon.packed.words_at(matching(self.text, lexicon.packed, ids))
        for letter, fewest in needed.items():
            if letter in self.without:
                words = [word for word in words if word.count(letter) == fewest]
            elif fewest > max(self.text.count(letter), 1):
                words = [word for word in words if word.count(letter) >= fewest]
        return sorted(words, key=lambda word: wordlists.obscurity(word, lexicon.language))


def answering(words: Iterable[str], fit_to_clue: Callable[[str], float]) -> list[str]:
    """Those of the words that fit a clue, the best first. A rare word must fit better to come ahead."""
    fits = {word: fit for word in words if (fit := fit_to_clue(word)) and word not in wordlists.crude()}
    rare = {word for word in fits if wordlists.obscurity(word) > wordlists.RAREST}
    return sorted(fits, key=lambda word: -fits[word] * (0.6 if word in rare else 1))


def has_dashes_for_blanks(text: str) -> bool:
    """Whether the typed pattern has dashes and no other blanks. Beside those, a dash is a separator."""
    return bool(re.search("[-–—]", text)) and not re.search("[?._…⬜⬛]", text)


def _read(text: str, language: Language) -> str:
    text = _LENGTH_AFTER.sub("", fold_typed(text, language)).replace("\\_", "_")
    text = text.translate(_DASHES_AS_BLANKS if has_dashes_for_blanks(text) else _OTHER_BLANKS)
    pattern = _BETWEEN_LETTERS.sub("", text)
    for character in pattern:
        if character not in language.alphabet and character not in "*?":
            raise InputError(
                tr(
                    "A pattern takes letters, asterisks and question marks, not {typed}.",
                    typed=describe(character),
                )
            )
    return re.sub(r"\*+", "*", pattern)


def _read_letters(text: str, language: Language) -> str:
    letters = SEPARATORS.sub("", fold_typed(text, language))
    check_letters(letters, language)
    return letters


def read_pattern(text: str, language: Language) -> str:
    """A wheel's pattern as lowercase letters, * and ?. If nothing was typed, it matches every word."""
    pattern = _read(text, language) or "*"
    if pattern.isalpha():
        raise InputError(tr("The pattern needs an asterisk or a question mark where other letters may go."))
    return pattern


def matching(pattern: str, packed: PackedWords, ids: Ids) -> Ids:
    """Matches all the words at once, and without backtracking, however many asterisks there are."""
    head, *pieces = pattern.split("*")
    lengths, shortest = packed.lengths.take(ids), len(pattern) - len(pieces)
    ids = ids.compress(lengths >= shortest if pieces else lengths == shortest)
    ids = ids.compress(_is_at(head, packed, packed.starts.take(ids)))
    if not pieces:
        return ids
    *middle, tail = pieces
    starts = packed.starts.take(ids)
    cursors, limits = starts + len(head), starts + packed.lengths.take(ids) - len(tail)
    found = _is_at(tail, packed, limits)

    # Taking each piece as early as it occurs leaves the most room for the rest.
    for piece in filter(None, middle):
        ids, cursors, limits = ids.compress(found), cursors.compress(found), limits.compress(found)
        searching = np.flatnonzero(cursors + len(piece) <= limits)
        while len(searching):
            searching = searching.compress(~_is_at(piece, packed, cursors.take(searching)))
            cursors[searching] += 1
            searching = searching.compress(cursors.take(searching) + len(piece) <= limits.take(searching))
        cursors += len(piece)
        found = cursors <= limits
    return ids.compress(found)


def _is_at(piece: str, packed: PackedWords, places: Ids) -> NDArray[np.bool_]:
    matches = np.ones(len(places), np.bool_)
    for offset, character in enumerate(piece):
        if character != BLANK:
            matches &= packed.characters[offset:].take(places) == packed.alphabet.encode(character)[0]
    return matches
