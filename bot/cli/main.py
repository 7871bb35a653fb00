"""The `pangram` command: runs a subcommand, and turns what goes wrong into one line and an exit status."""

import os
import sys
from typing import NoReturn

from bot.errors import InputError


def main() -> NoReturn:
    try:
        # Imported here, so that Ctrl+C during start-up is as quiet as it is later.
        from bot.cli import commands

        status = commands.run(sys.argv[1:])
        sys.stdout.flush()
    except InputError as error:
        status = _fail(" ".join(str(error).splitlines()))
    except MemoryError:
        status = _fail("There is not enough free memory; with --words, try a shorter word list.")
    except KeyboardInterrupt:
        status = 130
    except BrokenPipeError:
        # The reader has had enough, as with `| head`. Python's own last flush would complain too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    sys.exit(status)


def _fail(message: str) -> int:
    print(f"Error: {message}", file=sys.stderr)
    return 2
