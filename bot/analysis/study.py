"""Runs the whole analysis on a word list."""

from dataclasses import asdict, dataclass
from typing import Self

import numpy as np

from bot.analysis.lines import Line, fit_line, predictors
from bot.analysis.pairs import FOLDS, PairModel, fit_pairs
from bot.analysis.sample import Sample
from bot.engine import InputError, Lexicon
from bot.engine.scoring import HONEYCOMB_SIZE


@dataclass(frozen=True)
class Study:
    sample: Sample
    lines: list[Line]
    pair_model: PairModel

    @classmethod
    def of(cls, lexicon: Lexicon) -> Self:
        sample = Sample.of(lexicon)
        if (set_count := len(sample) // HONEYCOMB_SIZE) < FOLDS:
            raise InputError(
                f"The analysis needs pangrams for at least {FOLDS} letter sets without an S, "
                f"but this word list has {set_count}."
            )
        lines = [fit_line(name, x, sample.points) for name, x in predictors(sample).items()]
        return cls(sample, lines, fit_pairs(sample))

    def distribution(self) -> dict[str, float]:
        points = self.sample.points
        names = ("lowest", "lower_quartile", "median", "upper_quartile", "highest")
        quartiles = np.percentile(points, [0, 25, 50, 75, 100]).tolist()
        return {**dict(zip(names, quartiles, strict=True)), "mean": float(points.mean())}

    def summary(self) -> dict[str, object]:
        return {
            "count": len(self.sample),
            "distribution": self.distribution(),
            "models": [asdict(line) for line in self.lines],
            "pair_model": {
                "folds": FOLDS,
                "held_out_r_squared_log": self.pair_model.r_squared_log,
                "held_out_r_squared_points": self.pair_model.r_squared_points,
                "held_out_median_error": self.pair_model.median_error,
            },
        }
