"""Runs the whole analysis on a word list."""

from dataclasses import asdict, dataclass
from string import ascii_lowercase as ALPHABET
from typing import Self

from bot.analysis.lines import Line, fit_line, predictors, quartiles
from bot.analysis.pairs import FOLDS, PairModel, fit_pairs
from bot.analysis.sample import Sample
from bot.engine import Lexicon
from bot.engine.scoring import HONEYCOMB_SIZE, MIN_WORD_LENGTH, word_points
from bot.errors import InputError


@dataclass(frozen=True)
class Study:
    sample: Sample
    lines: list[Line]
    pair_model: PairModel
    lexicon: Lexicon

    @classmethod
    def of(cls, lexicon: Lexicon) -> Self:
        sample = Sample.of(lexicon)
        if (set_count := len(sample) // HONEYCOMB_SIZE) < FOLDS:
            raise InputError(
                f"The analysis needs pangrams for at least {FOLDS} letter sets without an S, "
                f"but this word list has {set_count}."
            )
        lines = [fit_line(name, x, sample.points) for name, x in predictors(sample).items()]
        return cls(sample, lines, fit_pairs(sample), lexicon)

    def distribution(self) -> dict[str, float]:
        return {**quartiles(self.sample.points), "mean": float(self.sample.points.mean())}

    def letter_frequencies(self) -> dict[str, float]:
        return dict(zip(ALPHABET, self.sample.frequencies.tolist(), strict=True))

    def word_scores(self) -> list[tuple[str, int, bool]]:
        """Each playable word without an S, its points, and whether it is a pangram."""
        letter_counts = ((word, len(set(word))) for word in self.lexicon if "s" not in word)
        return [
            (word, word_points(word, pangram=count == HONEYCOMB_SIZE), count == HONEYCOMB_SIZE)
            for word, count in letter_counts
            if len(word) >= MIN_WORD_LENGTH and count <= HONEYCOMB_SIZE
        ]

    def summary(self) -> dict[str, object]:
        return {
            "count": len(self.sample),
            "distribution": self.distribution(),
            "letter_frequencies": self.letter_frequencies(),
            "models": [asdict(line) for line in self.lines],
            "pair_model": {
                "folds": FOLDS,
                "held_out_r_squared_log": self.pair_model.r_squared_log,
                "held_out_r_squared_points": self.pair_model.r_squared_points,
                "held_out_median_error": self.pair_model.median_error,
            },
        }
