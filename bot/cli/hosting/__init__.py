"""Commands for whoever hosts the bot: run, demo, doctor, backup and copy."""

from bot.cli.hosting.commands import app

__all__ = ["app"]
