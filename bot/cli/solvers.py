"""`pangram solve` and `wheel`."""

import sys
from typing import Annotated

import typer

from bot.cli import terminal
from bot.cli.options import CenterOption, JsonOption, SpellingOption, WordsOption, load_words
from bot.engine import PATTERN_HELP, Honeycomb, Wheel, wheel_notes
from bot.engine.scoring import MIN_WORD_LENGTH
from bot.engine.wheel import MAX_BLANKS, MAX_LETTERS

app = typer.Typer()


@app.command()
def solve(
    letters: Annotated[
        list[str],
        typer.Argument(
            metavar="LETTERS", help="Seven different letters. The first is the center by default."
        ),
    ],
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
    letters: Annotated[
        list[str],
        typer.Argument(
            metavar="LETTERS", help=f"Up to {MAX_LETTERS} letters, and up to {MAX_BLANKS} ? for blanks."
        ),
    ],
    center: CenterOption = None,
    min_length: Annotated[
        int, typer.Option(metavar="N", help="The shortest words to show.")
    ] = MIN_WORD_LENGTH,
    pattern: Annotated[str | None, typer.Option(help=f"{PATTERN_HELP}.")] = None,
    plurals: Annotated[bool, typer.Option(help="Show plurals and other -s forms.")] = True,
    words: WordsOption = None,
    spelling: SpellingOption = "us",
    as_json: JsonOption = False,
) -> None:
    """Solve a word wheel, or unscramble any letters."""
    text = " ".join(letters)
    tiles = Wheel.parse(text, center)
    report = load_words(words, spelling).wheel(tiles, min_length=min_length, pattern=pattern, plurals=plurals)
    if as_json:
        terminal.print_json(report)
    else:
        terminal.print_wheel(report, min_length)
    # Last, where a long solution does not push them off the screen.
    if notes := wheel_notes(text, center, min_length=min_length, pattern=pattern):
        print("", *(f"Note: {note}" for note in notes), sep="\n", file=sys.stderr if as_json else sys.stdout)
