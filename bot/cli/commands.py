"""Gathers every subcommand into one typer application."""

from typing import Annotated

import typer

from bot.cli import analyze, api, best, hosting, puzzles, solvers
from bot.errors import InputError

app = typer.Typer(
    help="A daily Spelling Bee and word wheel for Discord, with fast solvers.",
    add_completion=False,
    # Pretty tracebacks can show local variables, and one of those is the bot's token.
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


@app.callback(invoke_without_command=True)
def overview(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    if version:
        from importlib import metadata

        print(f"pangram {metadata.version('pangram-bot')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


def _forward(context: typer.Context) -> None:
    solvers.run([str(context.info_name), *context.args])


for name, summary in solvers.SUMMARIES.items():
    pass_everything = {"allow_extra_args": True, "ignore_unknown_options": True}
    app.command(name, help=summary, add_help_option=False, context_settings=pass_everything)(_forward)
for commands in (best.app, analyze.app, puzzles.app, api.app, hosting.app):
    app.add_typer(commands)


def run(arguments: list[str]) -> int:
    """Returns the exit status."""
    try:
        status = app(arguments, prog_name="pangram", standalone_mode=False)
    except typer.TyperException as error:
        raise InputError(f"{error.format_message().rstrip('. ')} (see --help).") from None
    except typer.Abort:
        return 1
    return status if isinstance(status, int) else 0
