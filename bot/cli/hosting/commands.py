"""The host's commands and their options. Each imports what it needs, so that the solvers start fast."""

import importlib.util
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.errors import InputError

app = typer.Typer()


@app.command()
def run() -> None:
    """Run the bot. It needs only DISCORD_TOKEN."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # until the bot has its own handler
    from bot.cli.run import run

    run()


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="On 127.0.0.1; 0 picks a free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Play the bot in a browser, on a simulated Discord. No token, no network."""
    if importlib.util.find_spec("simcord") is None:
        raise InputError("The demo needs the demo extra: run `make demo`, or pip install '.[demo]'.")
    import asyncio

    from bot.cli.demo.serving import serve

    asyncio.run(serve(port, open_browser=browser))


@app.command()
def doctor() -> None:
    """Check the settings, the database, the token and the Message Content intent."""
    from bot.cli.hosting.doctor import examine
    from bot.cli.hosting.stopping import run_until_stopped

    if not run_until_stopped(examine()):
        raise typer.Exit(1)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The SQLite file to write.")],
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Make a safe copy of the database, even while the bot runs."""
    from bot.cli.hosting import copies
    from bot.cli.hosting.stopping import run_until_stopped

    print(run_until_stopped(copies.backup(file, force=force)))


@app.command()
def copy(
    source: Annotated[str, typer.Argument(help="A SQLite file or a database URL.")],
    target: Annotated[
        str | None, typer.Argument(help="A database URL; by default PANGRAM_DATABASE_URL.")
    ] = None,
) -> None:
    """Copy a database into an unused one, such as SQLite into PostgreSQL, and compare every row."""
    from bot.cli.hosting import copies
    from bot.cli.hosting.stopping import run_until_stopped

    print(run_until_stopped(copies.copy(source, target)))
