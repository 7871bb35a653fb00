"""Straight-line fits of score on the frequencies of a honeycomb's letters."""

from dataclasses import dataclass

import numpy as np

from bot.analysis.sample import Floats, Integers, Sample
from bot.errors import InputError

LABELS = {
    "combined_frequency": "Sum of the seven letters’ frequencies",
    "center_frequency": "The center’s frequency",
    "rarest_frequency": "The rarest letter’s frequency",
}


@dataclass(frozen=True)
class Line:
    name: str
    intercept: float
    intercept_se: float
    slope: float
    slope_se: float
    r_squared: float
    residual_se: float


def predictors(sample: Sample) -> dict[str, Floats]:
    frequencies = sample.frequencies[sample.letters]
    return {
        "combined_frequency": frequencies.sum(axis=1),
        "center_frequency": sample.frequencies[sample.centers],
        "rarest_frequency": frequencies.min(axis=1),
    }


def fit_line(name: str, x: Floats, y: Integers) -> Line:
    """Ordinary least squares, with the classical standard errors."""
    if np.allclose(x, x[0]) or np.ptp(y) == 0:
        raise InputError(f"The honeycombs of this word list are too alike to fit {name}; use a longer list.")
    (slope, intercept), covariance = np.polyfit(x, y, 1, cov=True)
    slope_se, intercept_se = np.sqrt(np.diag(covariance))
    fitted = intercept + slope * x
    return Line(
        name=name,
        intercept=float(intercept),
        intercept_se=float(intercept_se),
        slope=float(slope),
        slope_se=float(slope_se),
        r_squared=r_squared(y, fitted),
        residual_se=float(np.sqrt(np.sum((y - fitted) ** 2) / (len(y) - 2))),
    )


def r_squared(actual: Floats | Integers, predicted: Floats) -> float:
    return float(1 - np.mean((actual - predicted) ** 2) / np.var(actual))
