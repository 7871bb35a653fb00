"""The one parser, which gathers every group of commands.

A command imports its heavy libraries itself, so that the others start quickly.
"""

from importlib import import_module
from typing import Annotated

import typer

from bot.errors import InputError

# The modules in bot.cli that have an `app` of commands, in the order of the help.
_GROUPS = ("solvers", "hints", "words", "best", "analyze", "preview", "api", "play", "hosting.commands")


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


def _parser(name: str | None) -> typer.Typer:
    """The application with its groups, as far as the one that has this command. Later ones are not loaded."""
    app = typer.Typer(
        help="A daily Spelling Bee and word wheel for Discord, with fast solvers.",
        add_completion=False,
        # Pretty tracebacks can show local variables, and one of those is the bot's token.
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback(invoke_without_command=True)(overview)
    for module in _GROUPS:
        group = import_module(f"bot.cli.{module}").app
        app.add_typer(group)
        if any(command.callback.__name__ == name for command in group.registered_commands):
            break
    return app


def run(arguments: list[str]) -> int:
    """Runs the command that the arguments name, and returns its exit status."""
    # Letters pasted with a bullet, as in "- a b c", are not an option.
    arguments = [f" {each}" if each.startswith("- ") else each for each in arguments]
    command = typer.main.get_command(_parser(arguments[0] if arguments else None))
    try:
        # Calling the app itself would turn a closed pipe into exit status 1.
        with command.make_context("pangram", arguments) as context:
            command.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    except typer.TyperException as error:
        raise InputError(f"{error.format_message().rstrip('. ')} (see --help).") from None
    except typer.Abort:
        return 1
    return 0
