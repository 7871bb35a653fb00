"""The `pangram` command. Each subcommand imports its heavy libraries itself, so that all start fast."""

import os
import sys
from typing import NoReturn

from bot.cli import solvers
from bot.errors import InputError


def main() -> NoReturn:
    arguments = sys.argv[1:]
    try:
        if arguments and arguments[0] in solvers.SUMMARIES:
            solvers.run(arguments)
            status = 0
        else:
            from bot.cli import commands

            status = commands.run(arguments)
        sys.stdout.flush()
    except InputError as error:
        print(f"Error: {' '.join(str(error).splitlines())}", file=sys.stderr)
        status = 2
    except KeyboardInterrupt:
        status = 130
    except BrokenPipeError:
        # The reader has had enough, as with `| head`. Python's own last flush would complain too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    sys.exit(status)
