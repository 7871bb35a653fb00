"""Options that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import terminal
from bot.engine import Lexicon
from bot.engine.reports import Reporter
from bot.engine.wordlists import Spelling
from bot.languages import ENGLISH, LANGUAGES, Language, language_named


def _language(typed: str | Language) -> Language:
    return language_named(typed) if isinstance(typed, str) else typed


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
LanguageOption = Annotated[
    Language,
    typer.Option(
        parser=_language, metavar="|".join(LANGUAGES), help="The language of the words.", show_default=False
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def load_words(path: Path | None, spelling: Spelling = "us", language: Language = ENGLISH) -> Reporter:
    """The word list that --words, --spelling and --language ask for. Says on stderr how a file was read."""
    if path is None:
        return Reporter.built_in(spelling, language)
    reporter = Reporter(Lexicon.from_file(path, language))
    if read_as := reporter.lexicon.read_as:
        words = terminal.counted(len(reporter.lexicon), "word")
        print(f"Word list: {words}, read as {read_as}.", file=sys.stderr)
    if skipped := reporter.lexicon.skipped:
        entries = terminal.counted(skipped, "entry", "entries")
        print(f"Word list: skipped {entries}, since a word must be letters only.", file=sys.stderr)
    return reporter
