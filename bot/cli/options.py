"""Options that several solver commands share."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import counted
from bot.engine.reports import Reporter
from bot.engine.wordlists import Spelling

WordsOption = Annotated[
    Path | None,
    typer.Option(
        "--words", metavar="FILE", help="Your own word list, a word a line, instead of the built-in one."
    ),
]
SpellingOption = Annotated[
    Spelling, typer.Option(case_sensitive=False, help="Which spelling is the common one.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
AllowSOption = Annotated[bool, typer.Option("--allow-s", help="Count honeycombs with an S as valid.")]


def load_words(path: Path | None, spelling: Spelling = "us") -> Reporter:
    if path is None:
        return Reporter.built_in(spelling)
    reporter = Reporter.from_file(path)
    if skipped := reporter.lexicon.skipped:
        entries = counted(skipped, "entry", "entries")
        typer.echo(f"Skipped {entries} of the word list: a word must be letters only.", err=True)
    return reporter
