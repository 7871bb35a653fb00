"""Lets `python -m bot` stand in for `pangram`."""

from bot.cli.main import main

main()
