"""Anagrams of a word or a phrase: sets of words that use each of its letters exactly once."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from bot.engine import wordlists
from bot.engine.combining import Cheapest, Combinations, Numbers, Rows, Tries, extended
from bot.engine.index.packed import PackedWords
from bot.engine.lexicon import Lexicon
from bot.engine.typed import check_letters, read_letters
from bot.errors import InputError
from bot.languages import ENGLISH, Language
from bot.languages.alphabet import Alphabet
from bot.translation import mark, tr

MAX_ANAGRAM_LETTERS = 30  # each takes up to two bits of a key
USUAL_WORDS, MAX_WORDS = 3, 6
USUAL_LIMIT = 100

# A question mark among the letters would be meant as a blank, but not one at the end of a sentence.
_PUNCTUATION = re.compile(r"[.!¡¿&…]|(?<=\w)['’](?=\w)")
_SENTENCE = re.compile(r"(.*\w\w\s+.*\w)\?\s*", re.DOTALL)

_TOO_FEW = mark("The word to include doesn't fit: the letters have only {count} {letter}.")
_NONE = mark("The word to include doesn't fit: the letters have no {letter}.")

# An anagram's cost is the sum of its words' obscurities and of these.
_FOR_EACH_WORD = 8
_FOR_A_SHORT_WORD = {1: 4, 2: 4, 3: 1}
_FOR_A_SCRAP = 40  # a short word that few know
_FOR_A_FINAL_S = 2  # or each good anagram would be crowded by its plurals
_FOR_A_TYPED_WORD = 100
_FOR_ALL_IN_ONE_WORD = -60
_FOR_THE_WORD_ITSELF = 2000


@dataclass(frozen=True, slots=True)
class Anagram:
    """`phrase` has the letters, and `include` any words that every anagram must have."""

    phrase: str
    include: str = ""
    language: Language = field(default=ENGLISH, repr=False)
    _left: str = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "phrase", _read_words(self.phrase, self.language))
        typed, given = _read_words(self.include, self.language), Counter(self.letters)
        fitting = (each for each in self.language.readings(typed) if Counter(each.replace(" ", "")) <= given)
        object.__setattr__(self, "include", next(fitting, typed))
        if not 1 <= (count := len(self.letters)) <= MAX_ANAGRAM_LETTERS:
            raise InputError(
                tr(
                    "An anagram takes 1 to {limit} letters, but this has {count}.",
                    limit=MAX_ANAGRAM_LETTERS,
                    count=count,
                )
            )
        used = Counter(self.include.replace(" ", ""))
        for letter in used - given:
            raise InputError(
                tr(_TOO_FEW if given[letter] else _NONE, count=given[letter], letter=letter.upper())
            )
        if not wordlists.blocked(self.language).isdisjoint(self.include.split()):
            raise InputError(tr("The word to include is one that the solvers don't print."))
        object.__setattr__(self, "_left", "".join((given - used).elements()))

    @property
    def letters(self) -> str:
        return "".join(sorted(self.phrase.replace(" ", "")))

    def is_large(self, max_words: int) -> bool:
        """Whether the search may take over a few hundredths of a second."""
        return len(self._left) > (14 if max_words <= USUAL_WORDS else 10)

    def solve(
        self, lexicon: Lexicon, *, max_words: int = USUAL_WORDS, limit: int = USUAL_LIMIT
    ) -> Combinations:
        """The best anagrams, each with its words in alphabetical order. The phrase itself counts as one."""
        return self.combine(self.words(lexicon), max_words=max_words, limit=limit)

    def words(self, lexicon: Lexicon) -> list[str]:
        """The words that could be part of an anagram, less the crude ones."""
        if not self._left:
            return []
        held = Counter(self._left)
        short = [word for word in lexicon.short_words or () if Counter(word) <= held]
        longer = lexicon.index.spelled_by(self._left, None, 0, 1)
        return [word for word in longer if word not in lexicon.crude_words] + short

    def combine(self, words: Sequence[str], *, max_words: int, limit: int) -> Combinations:
        """Like `solve`, with only these of its `words`."""
        included = tuple(sorted(self.include.split()))
        if not 1 <= max_words <= MAX_WORDS:
            raise InputError(tr("An anagram can have 1 to {limit} words.", limit=MAX_WORDS))
        if len(included) + bool(self._left) > max_words:
            raise InputError(tr("The words to include leave no room for another; allow more words."))
        if not self._left:
            return Combinations(1, [included][:limit], False)
        search = _Search(self._left, words, self.language.alphabet)
        typed = set(self.phrase.split())
        costs = [self._cost(word, typed) for word in search.words]
        found = Cheapest(costs, max_words - len(included), limit)
        is_cut_short = search.run(costs, max_words - len(included), found)
        best = [tuple(sorted(each + included)) for each in found.spelled(search.words)]
        return Combinations(found.count, list(filter(self._is_decent, best)), is_cut_short)

    def _is_decent(self, words: Sequence[str]) -> bool:
        """Whether the words, read as one, make none that is blocked or crude."""
        whole, language = "".join(words), self.language
        return len(words) == 1 or not (
            whole in wordlists.blocked(language) or whole in wordlists.crude(language)
        )

    def _cost(self, word: str, typed: set[str]) -> int:
        cost = wordlists.obscurity(word, self.language)
        if len(word) in _FOR_A_SHORT_WORD:
            cost += _FOR_A_SHORT_WORD[len(word)] + _FOR_A_SCRAP * (cost > wordlists.RAREST)
        else:
            cost += _FOR_A_FINAL_S * word.endswith("s") + _FOR_A_TYPED_WORD * (word in typed)
        if len(word) == len(self._left):
            cost += _FOR_THE_WORD_ITSELF if word in typed else _FOR_ALL_IN_ONE_WORD
        return cost + _FOR_EACH_WORD


def _read_words(text: str, language: Language) -> str:
    sentence = _SENTENCE.fullmatch(text)
    runs, _ = read_letters(_PUNCTUATION.sub("", sentence[1] if sentence else text), None, language)
    check_letters("".join(runs), language)
    return " ".join(runs)


class _Search:
    """Finds the sets of words whose keys add up to the key of all the letters.

    A key has a field of bits for each letter, which counts it, and a spare bit above. Taking a word's key
    from a larger one clears a spare bit only if a letter runs out. Words are chosen from the highest key
    down, so each set comes once, and the last word is a lookup.
    """

    def __init__(self, letters: str, words: Sequence[str], alphabet: Alphabet) -> None:
        packed, held = PackedWords.of(words, alphabet), Counter(letters)
        weights, weight, self._spare_bits = dict.fromkeys(alphabet.letters, 0), 1, 0
        # The letter that the fewest words have goes highest, since the first word must have it.
        for letter in sorted(
            sorted(held), key=lambda each: -np.count_nonzero(packed.masks & alphabet.bit[each])
        ):
            weights[letter], weight = weight, weight << held[letter].bit_length() + 1
            self._spare_bits |= weight >> 1
        keys = packed.sums(list(weights.values()))
        order = keys.argsort(kind="stable")
        self.words, self._keys = [words[each] for each in order.tolist()], keys.take(order)
        self._weights = np.array(sorted(weights.values()))
        self._total = sum(map(weights.__getitem__, letters))

    def run(self, costs: Sequence[int], max_words: int, found: Cheapest) -> bool:
        """Adds the anagrams to `found`, and tells whether some may have been missed."""
        # Where not every start can be followed up, those that have used more letters are the better bet.
        outlook = [cost - 2 * len(word) for cost, word in zip(costs, self.words, strict=True)]
        starts, is_cut_short = np.zeros((1, 0), np.int32), False
        self._finish(starts, found)
        for words_left in range(max_words, 1, -1):
            rests, longer = self._rests(starts), Cheapest(outlook, starts.shape[1] + 1)
            # The highest of the keys still to choose has the highest letter, and is at least their mean.
            highest = self._weights.take(self._weights.searchsorted(rests, "right") - 1)
            lowest_keys = np.maximum(highest, rests // words_left)
            tries = Tries(self._keys.searchsorted(lowest_keys), self._ends(starts, rests, "left"))
            guarded = rests | self._spare_bits
            for row_numbers, words in tries:
                fits = (guarded.take(row_numbers) - self._keys.take(words)) & self._spare_bits
                fits = np.flatnonzero(fits == self._spare_bits)
                rows = extended(starts, row_numbers.take(fits), words.take(fits))
                self._finish(rows, found)
                if words_left > 2:
                    longer.add(rows)
            starts = longer.rows()
            is_cut_short |= tries.is_cut_short or longer.has_dropped_some
        return is_cut_short

    def _finish(self, starts: Rows, found: Cheapest) -> None:
        rests = self._rests(starts)
        for row_numbers, words in Tries(self._keys.searchsorted(rests), self._ends(starts, rests, "right")):
            found.add(extended(starts, row_numbers, words))

    def _rests(self, starts: Rows) -> Numbers:
        rests: Numbers = self._total - self._keys.take(starts).sum(axis=1)
        return rests

    def _ends(self, starts: Rows, rests: Numbers, side: Literal["left", "right"]) -> Numbers:
        """Where each row's choices end: at the key of its rest, and after the word that it chose last."""
        ends = self._keys.searchsorted(rests, side)
        return np.minimum(ends, starts[:, -1] + 1) if starts.shape[1] else ends
