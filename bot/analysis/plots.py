"""Draws a study. The only module that needs matplotlib."""

from pathlib import Path
from string import ascii_uppercase as ALPHABET

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, LogNorm
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter, StrMethodFormatter

from bot.analysis.lines import LABELS, Line, predictors
from bot.analysis.pairs import PairModel
from bot.analysis.sample import Floats, Sample
from bot.analysis.study import Study

_HONEY, _INK, _BLUE = "#e0a100", "#222222", "#1f5fa8"
_DENSITY = LinearSegmentedColormap.from_list("honey", ["#fbeab4", _HONEY, "#5c3a00"])
_PLAIN_NUMBER = "{x:,g}"


def draw_plots(study: Study, folder: Path) -> list[Path]:
    values = predictors(study.sample)
    figures = {
        "distribution": _distribution(study.sample),
        **{line.name: _line(line, values[line.name], study.sample) for line in study.lines},
        "pair_model": _predictions(study.pair_model, study.sample),
        "letter_factors": _letter_factors(study.pair_model),
        "pair_factors": _pair_factors(study.pair_model),
    }
    paths = [folder / f"{name}.png" for name in figures]
    for figure, path in zip(figures.values(), paths, strict=True):
        figure.savefig(path, dpi=110)
    return paths


def _canvas(title: str, x_label: str, y_label: str, height: float = 4.6) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(7.5, height), layout="constrained")
    axes = figure.add_subplot(xlabel=x_label, ylabel=y_label)
    axes.set_title(title, loc="left", fontweight="bold")
    axes.spines[["top", "right"]].set_visible(False)
    axes.yaxis.set_major_formatter(_PLAIN_NUMBER)
    return figure, axes


def _distribution(sample: Sample) -> Figure:
    figure, axes = _canvas(f"Scores of all {len(sample):,} valid honeycombs", "Points", "Honeycombs")
    # Whole-number bins, since uneven ones would show stripes.
    width = int(sample.points.max()) // 80 + 1
    axes.hist(sample.points, bins=range(0, int(sample.points.max()) + width + 1, width), color=_HONEY)
    median, best = float(np.median(sample.points)), int(sample.points.max())
    axes.axvline(median, color=_INK, label=f"Median: {median:,.0f}")
    axes.axvline(best, color=_BLUE, linestyle="--", ymax=0.3, label=f"Best: {best:,}")
    axes.xaxis.set_major_formatter(_PLAIN_NUMBER)
    axes.legend(frameon=False)
    return figure


def _line(line: Line, x: Floats, sample: Sample) -> Figure:
    figure, axes = _canvas(
        f"{LABELS[line.name]}: R² = {line.r_squared:.2f}", f"{LABELS[line.name]} (%)", "Points"
    )
    cells = axes.hexbin(
        x, sample.points, gridsize=60, mincnt=1, norm=LogNorm(), cmap=_DENSITY, linewidths=0.2
    )
    figure.colorbar(cells, label="Honeycombs", format=StrMethodFormatter(_PLAIN_NUMBER))
    ends = np.array([x.min(), x.max()])
    equation = f"points = {line.intercept:,.0f} + {line.slope:.1f} × frequency".replace("+ -", "-").replace(
        "-", "−"
    )
    axes.plot(ends, line.intercept + line.slope * ends, color=_BLUE, linewidth=2, label=equation)
    _name_letters(axes, x, sample)
    axes.legend(loc="upper left", framealpha=0.9, edgecolor="none")
    return figure


def _name_letters(axes: Axes, x: Floats, sample: Sample) -> None:
    """Where the predictor is one letter's frequency, writes the letter at its honeycombs' mean score."""
    if not np.isin(x, sample.frequencies).all():
        return
    written: list[Floats] = []
    for place in np.argsort(-sample.frequencies):
        frequency = sample.frequencies[place]
        if len(points := sample.points[x == frequency]):
            spot = np.array([frequency, points.mean()])
            # The rare letters crowd together, so those that would overlap go unnamed.
            room = 0.02 * np.ptp(x), 0.05 * sample.points.max()
            if all((abs(spot - other) > room).any() for other in written):
                box = {"boxstyle": "circle,pad=0.12", "facecolor": "white", "edgecolor": "none"}
                axes.text(spot[0], spot[1], ALPHABET[place], ha="center", va="center", size=8, bbox=box)
                written.append(spot)
    axes.plot([], [], " ", marker="$E$", color=_INK, label="a letter’s mean score")


def _predictions(model: PairModel, sample: Sample) -> Figure:
    title = f"The pair model on unseen letter sets: R² = {model.r_squared_log:.2f}"
    figure, axes = _canvas(title, "Predicted points (log scale)", "Real points (log scale)")
    cells = axes.hexbin(
        model.held_out,
        sample.points,
        xscale="log",
        yscale="log",
        gridsize=60,
        mincnt=1,
        norm=LogNorm(),
        cmap=_DENSITY,
        linewidths=0.2,
    )
    figure.colorbar(cells, label="Honeycombs", format=StrMethodFormatter(_PLAIN_NUMBER))
    ends = [sample.points.min(), sample.points.max()]
    axes.plot(ends, ends, color=_BLUE, linewidth=2, label="a perfect prediction")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(_PLAIN_NUMBER)
    axes.legend(loc="upper left", frameon=False)
    return figure


def _letter_factors(model: PairModel) -> Figure:
    figure, axes = _canvas("What each letter does to the score", "", "Factor (log scale)")
    order = [place for place in np.argsort(-model.letters) if not np.isnan(model.letters[place])]
    names = [ALPHABET[place] for place in order]
    outer, center = model.letters[order], (model.letters * model.centers)[order]
    axes.axhline(1, color=_INK, linewidth=0.8)
    axes.vlines(names, outer, center, color="#bbbbbb")
    axes.plot(names, outer, "o", color=_BLUE, label="as an outer letter")
    axes.plot(names, center, "h", color=_HONEY, markersize=9, label="as the center")
    axes.set_yscale("log", base=2)
    axes.yaxis.set_major_formatter("× {x:g}")
    axes.legend(frameon=False)
    return figure


def _pair_factors(model: PairModel) -> Figure:
    figure, axes = _canvas("Which letters go together", "", "", height=6.6)
    present = np.flatnonzero(~np.isnan(model.letters))
    names = [ALPHABET[place] for place in present]
    factors = model.pairs[np.ix_(present, present)]
    cells = axes.imshow(factors, cmap="PuOr_r", norm=LogNorm(2 / 3, 3 / 2))
    axes.plot(*np.nonzero(np.isnan(factors)), ".", color="#888888", markersize=4)
    axes.set_xticks(range(len(names)), names)
    axes.set_yticks(range(len(names)), names)
    axes.set_xlabel("A dot: no honeycomb has the pair")
    scale = figure.colorbar(
        cells, ticks=[2 / 3, 0.8, 1, 1.25, 3 / 2], format="× %.2f", extend="both", shrink=0.8
    )
    scale.ax.yaxis.set_minor_formatter(NullFormatter())
    scale.set_label("Factor for the pair, beyond its two letters")
    return figure
