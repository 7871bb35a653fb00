"""Writes a study as a short Markdown report and two CSV files."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from string import ascii_lowercase as ALPHABET

import numpy as np

from bot.analysis.lines import LABELS, predictors
from bot.analysis.pairs import FOLDS, PairModel
from bot.analysis.study import Study


def write_report(study: Study, folder: Path) -> list[Path]:
    report, honeycombs, factors = folder / "report.md", folder / "honeycombs.csv", folder / "factors.csv"
    report.write_text(_markdown(study), "utf-8")
    _write_csv(honeycombs, _honeycomb_rows(study))
    _write_csv(factors, _factor_rows(study.pair_model))
    return [report, honeycombs, factors]


def _markdown(study: Study) -> str:
    spread, model = study.distribution(), study.pair_model
    rows = "\n".join(
        f"| {LABELS[line.name]} | {line.intercept:.3f} ± {line.intercept_se:.3f} "
        f"| {line.slope:.3f} ± {line.slope_se:.3f} | {line.r_squared:.4f} | {line.residual_se:.1f} |"
        for line in study.lines
    )
    pictures = "\n".join(f"![Score against: {LABELS[line.name]}]({line.name}.png)" for line in study.lines)
    return f"""\
# What predicts a honeycomb’s score?

The word list has {len(study.sample):,} valid honeycombs. They score from {spread["lowest"]:,.0f} to \
{spread["highest"]:,.0f} points, with a median of {spread["median"]:,.0f} and a mean of {spread["mean"]:,.0f}.

![The distribution of scores](distribution.png)

## Letter frequencies

A letter’s frequency is the number of playable words without an S that contain it, scaled so that all letters
sum to 100. Each row is a least-squares line through all honeycombs, ± one standard error. The errors treat
honeycombs as independent; they share words, so the errors are on the small side.

| Predictor | Intercept | Slope | R² | Residual s.e. |
|---|---|---|---|---|
{rows}

{pictures}

## The pair model

Start from {model.base:,.1f} points. Multiply by a factor for each letter, for the center, for each pair of
letters, again for each pair that includes the center, and by {model.ing:.2f} if I, N and G are all there.

On letter sets that it was not fitted on ({FOLDS}-fold cross-validation), R² is {model.r_squared_log:.3f}
for log score and {model.r_squared_points:.3f} for points.
The median prediction is {model.median_error:.0%} off.

![Predicted and real scores](pair_model.png)
![The factors for letters and centers](letter_factors.png)
![The factors for pairs](pair_factors.png)

`factors.csv` has every factor, and `honeycombs.csv` every honeycomb with its predictors and prediction.
"""


def _honeycomb_rows(study: Study) -> Iterator[Sequence[object]]:
    sample = study.sample
    alphabet = np.array(list(ALPHABET))
    columns = {
        "center": alphabet[sample.centers],
        "letters": np.array(["".join(letters) for letters in alphabet[sample.letters].tolist()]),
        "points": sample.points,
        "word_count": sample.word_counts,
        **{name: values.round(6) for name, values in predictors(sample).items()},
        "held_out_prediction": study.pair_model.held_out.round(1),
    }
    best_first = np.argsort(-sample.points, kind="stable")
    yield list(columns)
    yield from zip(*(column[best_first].tolist() for column in columns.values()), strict=True)


def _factor_rows(model: PairModel) -> Iterator[Sequence[object]]:
    rows = [("base", "", model.base), ("triple", "gin", model.ing)]
    for term, factors in (("letter", model.letters), ("center", model.centers)):
        rows += [(term, letter, factor) for letter, factor in zip(ALPHABET, factors, strict=True)]
    for term, table in (("pair", model.pairs), ("center_pair", model.center_pairs)):
        rows += [
            (term, ALPHABET[a] + ALPHABET[b], table[a, b]) for a, b in combinations(range(len(ALPHABET)), 2)
        ]
    yield ("term", "letters", "factor")
    yield from ((term, letters, f"{factor:.5g}") for term, letters, factor in rows if not np.isnan(factor))


def _write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
