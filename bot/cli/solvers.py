"""`pangram solve`, `wheel` and `best`."""

import csv
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import terminal
from bot.cli.options import AllowSOption, JsonOption, SpellingOption, WordsOption, load_words
from bot.engine import PATTERN_HELP, Honeycomb, InputError, Wheel
from bot.engine.reports import ScoreReport
from bot.engine.scoring import MIN_WORD_LENGTH

app = typer.Typer()

CenterOption = Annotated[
    str | None, typer.Option("--center", "-c", metavar="LETTER", help="The letter that every word must have.")
]


@app.command()
def solve(
    letters: Annotated[list[str], typer.Argument(help="Seven letters. The first is the center by default.")],
    center: CenterOption = None,
    words: WordsOption = None,
    spelling: SpellingOption = "us",
    as_json: JsonOption = False,
) -> None:
    """Solve a honeycomb, and tell where it ranks among all."""
    honeycomb = Honeycomb.parse(" ".join(letters), center)
    report = load_words(words, spelling).honeycomb(honeycomb)
    if as_json:
        terminal.print_json(report)
    else:
        terminal.print_honeycomb(report)


@app.command()
def wheel(
    letters: Annotated[list[str], typer.Argument(help="Up to 64 letters, and up to 3 ? for blanks.")],
    center: CenterOption = None,
    min_length: Annotated[int, typer.Option(help="The shortest words to show.")] = MIN_WORD_LENGTH,
    pattern: Annotated[str | None, typer.Option(help=f"{PATTERN_HELP}.")] = None,
    plurals: Annotated[bool, typer.Option(help="Whether to show plurals and other -s forms.")] = True,
    words: WordsOption = None,
    spelling: SpellingOption = "us",
    as_json: JsonOption = False,
) -> None:
    """Solve a word wheel, or unscramble any letters."""
    puzzle = Wheel.parse(" ".join(letters), center)
    report = load_words(words, spelling).wheel(
        puzzle, min_length=min_length, pattern=pattern, plurals=plurals
    )
    if as_json:
        terminal.print_json(report)
    else:
        terminal.print_wheel(report, min_length)


@app.command()
def best(
    top: Annotated[int, typer.Option(min=0, help="How many to show.")] = 10,
    allow_s: AllowSOption = False,
    csv_path: Annotated[
        Path | None, typer.Option("--csv", metavar="FILE", help="Also write every valid honeycomb here.")
    ] = None,
    words: WordsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Score every valid honeycomb, and show the best."""
    reporter = load_words(words)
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
