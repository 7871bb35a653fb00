"""`pangram play`."""

import asyncio
from typing import Annotated, Literal

import typer

from bot.game.kinds import KindName
from bot.languages import LANGUAGES, language_named

app = typer.Typer()


@app.command()
def play(
    puzzle: Annotated[
        Literal[KindName, "alternate"] | None,
        typer.Option(help="The kind of daily puzzle, from the next one on. It is remembered."),
    ] = None,
    spelling: Annotated[
        Literal["us", "uk"] | None, typer.Option(help="Whose spelling the answers use. It is remembered.")
    ] = None,
    language: Annotated[
        str | None,
        typer.Option(
            metavar="|".join(LANGUAGES), help="The language, from the next puzzle on. It is remembered."
        ),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="On 127.0.0.1. By default 8082, or any that is free.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Play a daily puzzle and practice in your browser. No Discord, no token."""
    from bot.cli.local_board import serve

    given = {"puzzle": puzzle, "spelling": spelling, "language": language and language_named(language).code}
    choices = {name: value for name, value in given.items() if value}
    asyncio.run(serve(choices, port, open_browser=browser))
