"""Options that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import terminal
from bot.engine import Lexicon
from bot.engine.reports import Reporter
from bot.engine.wordlists import Spelling

CenterOption = Annotated[
    str | None,
    typer.Option(
        "--center",
        "-c",
        metavar="LETTER",
        help="The letter that every word must have.",
        # For -c=g, the parser leaves the sign in the value.
        callback=lambda value: value and value.removeprefix("="),
    ),
]
WordsOption = Annotated[
    Path | None,
    typer.Option("--words", metavar="FILE", help="Your own word list, instead of the built-in one."),
]
SpellingOption = Annotated[
    Spelling, typer.Option(case_sensitive=False, help="Which spelling is the common one.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def load_words(path: Path | None, spelling: Spelling = "us") -> Reporter:
    """The word list that --words and --spelling ask for. Says on stderr how a file was read."""
    if path is None:
        return Reporter.built_in(spelling)
    reporter = Reporter(Lexicon.from_file(path))
    if read_as := reporter.lexicon.read_as:
        words = terminal.counted(len(reporter.lexicon), "word")
        print(f"Word list: {words}, read as {read_as}.", file=sys.stderr)
    if skipped := reporter.lexicon.skipped:
        entries = terminal.counted(skipped, "entry", "entries")
        print(f"Word list: skipped {entries}, since a word must be letters only.", file=sys.stderr)
    return reporter
