"""`pangram analyze`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import terminal
from bot.cli.options import JsonOption, WordsOption, load_words
from bot.errors import InputError

app = typer.Typer()


@app.command()
def analyze(
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder for the plots, the CSV files and the report.")
    ],
    words: WordsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find what predicts a honeycomb's score."""
    if find_spec("matplotlib") is None:
        raise InputError("The plots need matplotlib: install pangram-bot with its extra, pangram-bot[plots].")
    from bot.analysis.plots import draw_plots
    from bot.analysis.report import write_report
    from bot.analysis.study import Study

    study = Study.of(load_words(words).lexicon)
    try:
        out.mkdir(parents=True, exist_ok=True)
        files = write_report(study, out) + draw_plots(study, out)
    except OSError as error:
        raise InputError(f"Cannot write to the folder {str(out)!r}: {str(error.strerror).lower()}.") from None

    if as_json:
        terminal.print_json({**study.summary(), "files": list(map(str, files))})
        return
    median = study.distribution()["median"]
    typer.echo(f"{len(study.sample):,} valid honeycombs, with a median of {median:,.0f} points.\n")
    terminal.print_table(
        ["Predictor", "Intercept", "s.e.", "Slope", "s.e.", "R²", "Residual s.e."],
        (
            [
                line.name,
                *(f"{value:.3f}" for value in (line.intercept, line.intercept_se, line.slope, line.slope_se)),
                f"{line.r_squared:.4f}",
                f"{line.residual_se:.1f}",
            ]
            for line in study.lines
        ),
    )
    model = study.pair_model
    typer.echo(
        f"\nThe pair model, on unseen letter sets: R² {model.r_squared_log:.3f} for log score, "
        f"{model.r_squared_points:.3f} for points.\nThe report is {files[0]}."
    )
