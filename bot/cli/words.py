"""`pangram define` and `words`: the dictionary and the built-in word lists."""

from typing import Annotated, Literal

import typer

from bot.cli import terminal
from bot.cli.options import JsonOption, LanguageOption, SpellingOption
from bot.engine import wordlists
from bot.languages import ENGLISH

app = typer.Typer()


@app.command()
def define(
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="One word or several.")],
    as_json: JsonOption = False,
) -> None:
    """Show what words mean, with a clue for each."""
    from bot.api import definitions

    reports = definitions.define(words)
    if as_json:
        terminal.print_json(reports)
        return
    for number, report in enumerate(reports):
        word = "".join(filter(str.isprintable, report["word"]))
        print(f"\n{word}" if number else word)
        for place, sense in enumerate(report["senses"], 1):
            terminal.print_wrapped(f"({sense['part']}) {sense['text']}", label=f"  {place}. ")
        if not report["senses"]:
            print("  The dictionary has no definition of this.")
        if report["clue"]:
            terminal.print_wrapped(report["clue"], label="  Clue: ")


@app.command()
def words(
    tier: Annotated[
        Literal["required", "accepted"],
        typer.Option(case_sensitive=False, help="The common words, or every word that scores."),
    ] = "accepted",
    spelling: SpellingOption = "us",
    family: Annotated[bool, typer.Option("--family", help="Leave out crude and distressing words.")] = False,
    language: LanguageOption = ENGLISH,
    as_json: JsonOption = False,
) -> None:
    """Print a built-in word list, a word a line."""
    lexicon = wordlists.required(spelling, language) if tier == "required" else wordlists.accepted(language)
    left_out = wordlists.crude(language) if family else frozenset()
    listed = [lexicon.spelled(word) for word in lexicon if word not in left_out]
    if as_json:
        terminal.print_json(listed)
    else:
        print("\n".join(listed))
