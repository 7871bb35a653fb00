"""`pangram best`."""

import csv
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import terminal
from bot.cli.options import JsonOption, LanguageOption, WordsOption, load_words
from bot.engine.reports import ScoreReport
from bot.errors import InputError
from bot.languages import ENGLISH

app = typer.Typer()


@app.command()
def best(
    top: Annotated[int, typer.Option(min=0, help="How many to show.")] = 10,
    allow_s: Annotated[bool, typer.Option("--allow-s", help="Count honeycombs with an S as valid.")] = False,
    csv_path: Annotated[
        Path | None, typer.Option("--csv", metavar="FILE", help="Also write every valid honeycomb here.")
    ] = None,
    words: WordsOption = None,
    language: LanguageOption = ENGLISH,
    as_json: JsonOption = False,
) -> None:
    """Score every valid honeycomb, and show the best."""
    reporter = load_words(words, language=language)
    if csv_path:
        if words and csv_path.exists() and csv_path.samefile(words):
            raise InputError("--csv names the word list, which it would overwrite.")
        _write_csv(csv_path, reporter.best(None, allow_s=allow_s)["top"])
    report = reporter.best(top, allow_s=allow_s)
    if as_json:
        terminal.print_json(report)
        return
    typer.echo(f"Scored {terminal.counted(report['count'], 'valid honeycomb')}.")
    if report["top"]:
        _print_places(report["top"])


def _print_places(scores: list[ScoreReport]) -> None:
    places: dict[int, int] = {}
    terminal.print_table(
        ["Place", "Center", "Letters", "Points", "Words", "Pangrams"],
        (
            [
                places.setdefault(score["points"], number),
                score["center"].upper(),
                score["letters"].upper(),
                score["points"],
                score["word_count"],
                score["pangram_count"],
            ]
            for number, score in enumerate(scores, 1)
        ),
    )


def _write_csv(path: Path, scores: list[ScoreReport]) -> None:
    try:
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(ScoreReport.__annotations__))
            writer.writeheader()
            writer.writerows(scores)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"Cannot write {str(path)!r}: {str(error.strerror).lower()}.") from None
