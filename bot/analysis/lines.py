"""Straight-line fits of score on the frequencies of a honeycomb's letters."""

from dataclasses import dataclass

import numpy as np

from bot.analysis.sample import Floats, Integers, Sample
from bot.analysis.significance import two_sided_p
from bot.errors import InputError

LABELS = {
    "combined_frequency": "Sum of the seven letters’ frequencies",
    "center_frequency": "The center’s frequency",
    "rarest_frequency": "The rarest letter’s frequency",
}


@dataclass(frozen=True)
class Line:
    """A fitted line, with the figures that a statistics package prints for one."""

    name: str
    intercept: float
    intercept_se: float
    slope: float
    slope_se: float
    r_squared: float
    residual_se: float
    intercept_t: float
    intercept_p: float
    slope_t: float
    slope_p: float
    # The test of the whole line against a flat one. With one predictor it agrees with the slope's test.
    f_value: float
    f_p: float
    degrees_of_freedom: int
    residual_quartiles: dict[str, float]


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
    if np.allclose(fitted, y):
        raise InputError(f"The honeycombs of this word list are too alike to test {name}; use a longer list.")
    freedom = len(y) - 2
    intercept_t, slope_t = float(intercept / intercept_se), float(slope / slope_se)
    return Line(
        name=name,
        intercept=float(intercept),
        intercept_se=float(intercept_se),
        slope=float(slope),
        slope_se=float(slope_se),
        r_squared=r_squared(y, fitted),
        residual_se=float(np.sqrt(np.sum((y - fitted) ** 2) / freedom)),
        intercept_t=intercept_t,
        intercept_p=two_sided_p(intercept_t, freedom),
        slope_t=slope_t,
        slope_p=two_sided_p(slope_t, freedom),
        f_value=slope_t**2,
        f_p=two_sided_p(slope_t, freedom),
        degrees_of_freedom=freedom,
        residual_quartiles=quartiles(y - fitted),
    )


def quartiles(values: Floats | Integers) -> dict[str, float]:
    """The three quartiles, between the lowest value and the highest."""
    names = ("lowest", "lower_quartile", "median", "upper_quartile", "highest")
    return dict(zip(names, np.percentile(values, [0, 25, 50, 75, 100]).tolist(), strict=True))


def r_squared(actual: Floats | Integers, predicted: Floats) -> float:
    return float(1 - np.mean((actual - predicted) ** 2) / np.var(actual))
