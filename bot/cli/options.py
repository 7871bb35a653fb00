"""Options that several typer commands share."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.solvers import JSON_HELP, SPELLING_HELP, WORDS_HELP
from bot.engine.wordlists import Spelling

WordsOption = Annotated[Path | None, typer.Option("--words", metavar="FILE", help=WORDS_HELP)]
SpellingOption = Annotated[Spelling, typer.Option(case_sensitive=False, help=SPELLING_HELP)]
JsonOption = Annotated[bool, typer.Option("--json", help=JSON_HELP)]
