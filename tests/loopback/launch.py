"""Run the bot on the loopback server's clock. Usage: python launch.py OFFSET_FILE"""

import mmap
import sys
import time
from datetime import UTC, datetime
from functools import partial
from pathlib import Path


def shared_number(path):
    """A view of the file's one float. It is mapped, so that telling the time costs a bot no system call."""
    with path.open("r+b") as file:
        return memoryview(mmap.mmap(file.fileno(), 0)).cast("d")


def clock_following(offset_file):
    offset = shared_number(offset_file)
    return lambda: datetime.fromtimestamp(time.time() + offset[0], UTC)


if __name__ == "__main__":
    import bot.cli.run
    from bot.cli.main import main

    # Through the command line, so that a benchmark holds all the memory that `pangram run` does.
    bot.cli.run.run = partial(bot.cli.run.run, clock_following(Path(sys.argv[1])))
    sys.argv[1:] = ["run"]
    main()
