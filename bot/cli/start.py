"""Starts the bot. Apart from typer, which a process that runs for years need not keep in memory."""

import signal
import sys


def run() -> None:
    """Run the bot. It needs only DISCORD_TOKEN."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # until the bot has its own handler
    from bot.cli.run import run

    run()
