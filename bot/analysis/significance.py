"""The p value of Student's t test, which NumPy lacks and which is too little to install SciPy for."""

from math import exp, lgamma, log, log1p

_TERMS = 1000


def two_sided_p(t: float, freedom: int) -> float:
    """The chance of a t at least this far from 0 by luck alone. It is 0 below about 1e-308."""
    ratio = t * t / freedom
    if ratio == 0:
        return 1.0
    # This is the regularized incomplete beta function at x, whose fraction converges on one side of its mean.
    x, a, b = 1 / (1 + ratio), freedom / 2, 0.5
    scale = exp(lgamma(a + b) - lgamma(a) - lgamma(b) - (a + b) * log1p(ratio) + b * log(ratio))
    if x < (a + 1) / (a + b + 2):
        return scale * _continued_fraction(x, a, b) / a
    return 1 - scale * _continued_fraction(ratio * x, b, a) / b


def _continued_fraction(x: float, a: float, b: float) -> float:
    """The incomplete beta function's 1 / (1 + d1 / (1 + d2 / ...)), summed from its far end."""
    tail = 1.0
    for m in reversed(range(_TERMS)):
        even = (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2))
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        tail = 1 + odd / (1 + even / tail)
    return 1 / tail
