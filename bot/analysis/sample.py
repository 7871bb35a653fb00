"""Every valid honeycomb as a row of numbers."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bot.engine import Lexicon, score_all
from bot.engine.ranking import letter_places, playable_words
from bot.engine.scoring import HONEYCOMB_SIZE
from bot.languages import ENGLISH

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Sample:
    """Letters are places in the alphabet. Each run of seven rows is one letter set, with each center."""

    letters: Integers
    centers: Integers
    points: Integers
    word_counts: Integers
    # For each letter, the playable words that have it, scaled so that all letters sum to 100.
    frequencies: Floats

    @classmethod
    def of(cls, lexicon: Lexicon) -> Self:
        ranking = score_all(lexicon)
        places = letter_places(ranking.letter_sets).astype(np.int64)
        masks, _ = playable_words(lexicon)
        counts = np.array([np.count_nonzero(masks & bit) for bit in ENGLISH.alphabet.bit.values()])
        return cls(
            letters=places.repeat(HONEYCOMB_SIZE, axis=0),
            centers=places.ravel(),
            points=ranking.points.ravel(),
            word_counts=ranking.word_counts.ravel(),
            frequencies=100 * counts / max(counts.sum(), 1),
        )

    def __len__(self) -> int:
        return len(self.points)
