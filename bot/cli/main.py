"""The `pangram` command. Each subcommand imports its heavy libraries itself, so that all start fast."""

import os
import sys
from typing import Annotated, NoReturn

import typer

from bot.cli import analyze, api, hosting, puzzles, solvers
from bot.engine import InputError

app = typer.Typer(
    help="A daily Spelling Bee and word wheel for Discord, with fast solvers.",
    add_completion=False,
    # Pretty tracebacks can show local variables, and one of those is the bot's token.
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for commands in (hosting.app, solvers.app, analyze.app, puzzles.app, api.app):
    app.add_typer(commands)


@app.callback(invoke_without_command=True)
def overview(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    if version:
        from importlib import metadata

        typer.echo(f"pangram {metadata.version('pangram-bot')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def main() -> NoReturn:
    try:
        status = app(prog_name="pangram", standalone_mode=False)
        sys.stdout.flush()
    except InputError as error:
        _refuse(str(error))
    except typer.TyperException as error:
        _refuse(f"{error.format_message().rstrip()} (see --help)")
    except typer.Abort:
        sys.exit(1)
    except BrokenPipeError:
        # The reader has had enough, as with `| head`. Python's own last flush would complain too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    sys.exit(status if isinstance(status, int) else 0)


def _refuse(message: str) -> NoReturn:
    typer.echo(f"Error: {' '.join(message.splitlines())}", err=True)
    sys.exit(2)
