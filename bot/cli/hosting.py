"""Commands for whoever hosts the bot. Each imports what it needs, so that the solvers start fast."""

import typer

app = typer.Typer()
