"""`pangram api`."""

from typing import Annotated

import typer

from bot.cli.options import LanguageOption, SpellingOption, WordsOption, load_words
from bot.languages import ENGLISH

app = typer.Typer()


@app.command()
def api(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 for all.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="PORT", min=0, max=65535, help="The port; 0 for any free one.")
    ] = 8080,
    words: WordsOption = None,
    spelling: SpellingOption = "us",
    language: LanguageOption = ENGLISH,
    cors: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ORIGIN", help="Let pages from this origin call it; * for all. May be repeated."
        ),
    ] = None,
) -> None:
    """Serve the solvers over HTTP, as JSON and as a web page."""
    from bot.api.server import serve

    serve(load_words(words, spelling, language), host, port, announce=typer.echo, cors=cors or ())
