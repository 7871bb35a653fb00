"""Writes a study as a short Markdown report and some CSV files."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from string import ascii_lowercase as ALPHABET

import numpy as np

from bot.analysis.lines import LABELS, Line, predictors
from bot.analysis.pairs import FOLDS, PairModel
from bot.analysis.study import Study


def write_report(study: Study, folder: Path) -> list[Path]:
    """Writes the files and returns their paths, with the report first."""
    report = folder / "report.md"
    report.write_text(_markdown(study), "utf-8")
    words = ((word, points, int(pangram)) for word, points, pangram in study.word_scores())
    tables: dict[str, Iterable[Sequence[object]]] = {
        "honeycombs.csv": _honeycomb_rows(study),
        "factors.csv": _factor_rows(study.pair_model),
        "words.csv": [("word", "points", "pangram"), *words],
        "letters.csv": [("letter", "frequency"), *study.letter_frequencies().items()],
    }
    for name, rows in tables.items():
        _write_csv(folder / name, rows)
    return [report, *(folder / name for name in tables)]


def _markdown(study: Study) -> str:
    spread, model = study.distribution(), study.pair_model
    rows = "\n".join(
        f"| {LABELS[line.name]} | {line.intercept:.3f} ± {line.intercept_se:.3f} "
        f"| {line.slope:.3f} ± {line.slope_se:.3f} | {line.r_squared:.4f} | {line.residual_se:.1f} |"
        for line in study.lines
    )
    tests = "\n".join(map(_test_row, study.lines))
    residuals = "\n".join(map(_residual_row, study.lines))
    by_frequency = sorted(study.letter_frequencies().items(), key=lambda item: -item[1])
    frequencies = ", ".join(f"{letter.upper()} {frequency:.2f}" for letter, frequency in by_frequency)
    pictures = "\n".join(f"![Score against: {LABELS[line.name]}]({line.name}.png)" for line in study.lines)
    return f"""\
# What predicts a honeycomb’s score?

The word list has {len(study.sample):,} valid honeycombs. They score from {spread["lowest"]:,.0f} to \
{spread["highest"]:,.0f} points, with a median of {spread["median"]:,.0f} and a mean of {spread["mean"]:,.0f}.

![The distribution of scores](distribution.png)

## Letter frequencies

A letter’s frequency is the number of playable words without an S that contain it, scaled so that all letters
sum to 100:

{frequencies}.

Each row below is a least-squares line through all honeycombs, ± one standard error. The errors treat
honeycombs as independent; they share words, so the errors and the p values are on the small side.

| Predictor | Intercept | Slope | R² | Residual s.e. |
|---|---|---|---|---|
{rows}

The tests have {study.lines[0].degrees_of_freedom:,} residual degrees of freedom.

| Predictor | Intercept’s t | p | Slope’s t | p | F | p |
|---|---|---|---|---|---|---|
{tests}

A residual is a honeycomb’s real score less the score on the line.

| Residuals of | Lowest | Lower quartile | Median | Upper quartile | Highest |
|---|---|---|---|---|---|
{residuals}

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
`words.csv` has each playable word’s points, and `letters.csv` the letters’ frequencies.
"""


def _residual_row(line: Line) -> str:
    cells = (f"{value:.1f}" for value in line.residual_quartiles.values())
    return f"| {LABELS[line.name]} | {' | '.join(cells)} |"


def _test_row(line: Line) -> str:
    tests = (line.intercept_t, line.intercept_p), (line.slope_t, line.slope_p), (line.f_value, line.f_p)
    cells = (f"{value:,.1f} | {'< 1e-16' if p < 1e-16 else f'{p:.3g}'}" for value, p in tests)
    return f"| {LABELS[line.name]} | {' | '.join(cells)} |"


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
