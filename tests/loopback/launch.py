"""Run the bot on the loopback server's clock. Usage: python launch.py OFFSET_FILE"""

import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path


def clock_following(offset_file):
    return lambda: datetime.now(UTC) + timedelta(seconds=float(offset_file.read_text()))


if __name__ == "__main__":
    import bot.cli.main  # noqa: F401 - loaded by `pangram run` too, so memory compares
    from bot.cli.run import run

    run(clock_following(Path(sys.argv[1])))
