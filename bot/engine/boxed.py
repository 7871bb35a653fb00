"""Letter Boxed: twelve letters on the four sides of a square, to be used up by a chain of words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bot.engine import wordlists
from bot.engine.combining import MOST_KEPT, Cheapest, Combinations, Tries, extended
from bot.engine.index.packed import PackedWords
from bot.engine.lexicon import Lexicon
from bot.engine.typed import check_letters, read_letters
from bot.errors import InputError
from bot.languages import ENGLISH, Language
from bot.languages.alphabet import Alphabet
from bot.translation import tr

SIDES, ON_A_SIDE = 4, 3
MAX_CHAIN = 5  # words
_SIZE = SIDES * ON_A_SIDE
_SHORTEST_WORD = 3
_ALL_USED = 2**_SIZE - 1
_LETTERS_FOR_A_RARITY = 4  # a solution of better known words wins, unless it is this much longer


@dataclass(frozen=True, slots=True)
class Boxed:
    sides: tuple[str, ...]
    language: Language = field(default=ENGLISH, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "sides", tuple(map(self.language.alphabet.fold, self.sides)))
        check_letters(self.letters, self.language)
        for number, side in enumerate(self.sides, 1):
            if len(side) != ON_A_SIDE and len(self.sides) == SIDES:
                raise InputError(
                    tr(
                        "A box has 4 sides of 3 letters, but side {side} has {count}.",
                        side=number,
                        count=len(side),
                    )
                )
        if len(self.letters) != _SIZE:
            raise InputError(
                tr(
                    "A box has 4 sides of 3 letters, which makes 12, but this has {count}.",
                    count=len(self.letters),
                )
            )
        if len(self.sides) != SIDES:
            raise InputError(
                tr(
                    "A box has 4 sides of 3 letters, but this has {count} groups of letters.",
                    count=len(self.sides),
                )
            )
        letter, times = Counter(self.letters).most_common(1)[0]
        if times > 1:
            raise InputError(
                tr("{letter} is there more than once, but a box's letters all differ.", letter=letter.upper())
            )

    @classmethod
    def parse(cls, text: str, language: Language = ENGLISH) -> Self:
        """Reads the sides in turn. They need no separators."""
        runs, _ = read_letters(text.replace(".", " "), None, language)
        letters = "".join(runs)
        if len(runs) == 1 or len(runs) == len(letters):
            runs = [letters[first : first + ON_A_SIDE] for first in range(0, len(letters), ON_A_SIDE)]
        return cls(tuple(runs), language)

    @property
    def letters(self) -> str:
        return "".join(self.sides)

    def solve(self, lexicon: Lexicon, *, limit: int = MOST_KEPT) -> Combinations:
        """The solutions that have the fewest words, with those of well-known words first."""
        return self.combine(self.words(lexicon), limit=limit)

    def words(self, lexicon: Lexicon) -> list[str]:
        """The words that can be played, in alphabetical order, less the crude ones."""
        packed, alphabet = lexicon.packed, lexicon.language.alphabet
        may_follow = np.ones((len(alphabet), len(alphabet)), np.bool_)
        for side in self.sides:
            for pair in product([alphabet.place[each] for each in side], repeat=2):
                may_follow[pair] = False
        ids = np.flatnonzero(packed.masks & ~np.uint32(alphabet.mask_of(self.letters)) == 0).astype(np.int32)
        ids = packed.with_runs_in(may_follow, ids.compress(packed.lengths.take(ids) >= _SHORTEST_WORD))
        return [word for word in packed.words_at(ids) if word not in lexicon.crude_words]

    def combine(self, words: Sequence[str], *, limit: int) -> Combinations:
        """Like `solve`, with only these of its `words`, in their order."""
        search = _Search("".join(sorted(self.letters)), words, self.language.alphabet)
        costs = [
            _LETTERS_FOR_A_RARITY * wordlists.obscurity(word, self.language) + len(word) for word in words
        ]
        for length in range(1, MAX_CHAIN + 1):
            found = Cheapest(costs, length, limit)
            is_cut_short = search.run(costs, length, found)
            if found.count:
                break
        return Combinations(found.count, found.spelled(words), is_cut_short)


class _Search:
    """Finds chains of words. A letter is its place among the twelve, and a set of them is a mask."""

    def __init__(self, letters: str, words: Sequence[str], alphabet: Alphabet) -> None:
        packed, places = PackedWords.of(words, alphabet), np.frombuffer(alphabet.encode(letters), np.uint8)
        self._firsts = places.searchsorted(packed.characters.take(packed.starts))
        self._lasts = places.searchsorted(packed.characters.take(packed.starts + packed.lengths - 1))
        self._masks = np.zeros(len(words), np.int16)
        for place, letter in enumerate(letters):
            self._masks[packed.masks & alphabet.bit[letter] != 0] |= 1 << place
        self._bounds = self._firsts.searchsorted(np.arange(_SIZE + 1))  # of the words that each letter starts
        self._can_end_in = [np.broadcast_to(np.arange(_ALL_USED + 1) == _ALL_USED, (_SIZE, _ALL_USED + 1))]

    def run(self, costs: Sequence[int], length: int, found: Cheapest) -> bool:
        """Adds the solutions of so many words to `found`, and tells whether some may have been missed."""
        chains, is_cut_short = np.zeros((1, 0), np.int32), False
        starts, ends = self._bounds[:1], self._bounds[-1:]
        for words_left in reversed(range(length)):
            longer = Cheapest(costs, length - words_left) if words_left else found
            tries, used = Tries(starts, ends), np.bitwise_or.reduce(self._masks.take(chains), axis=1)
            for row_numbers, words in tries:
                now_used = used.take(row_numbers) | self._masks.take(words)
                if not words_left:
                    leads_on = np.flatnonzero(now_used == _ALL_USED)
                elif length > 2:
                    leads_on = np.flatnonzero(self._can_end(words_left)[self._lasts.take(words), now_used])
                else:  # trying every pair is quicker than making the table
                    leads_on = np.arange(len(words))
                longer.add(extended(chains, row_numbers.take(leads_on), words.take(leads_on)))
            is_cut_short |= tries.is_cut_short
            if words_left:
                chains, is_cut_short = longer.rows(), is_cut_short or longer.has_dropped_some
                lasts = self._lasts.take(chains[:, -1])
                starts, ends = self._bounds.take(lasts), self._bounds.take(lasts + 1)
        return is_cut_short

    def _can_end(self, words_left: int) -> NDArray[np.bool_]:
        """By a chain's last letter and the letters that it has, whether so many more words can end it."""
        while len(self._can_end_in) <= words_left:
            table, any_used = np.zeros((_SIZE, _ALL_USED + 1), np.bool_), np.arange(_ALL_USED + 1)
            for first, last, mask in set(zip(self._firsts, self._lasts, self._masks, strict=True)):
                table[first] |= self._can_end_in[-1][last].take(any_used | mask)
            self._can_end_in.append(table)
        return self._can_end_in[words_left]
