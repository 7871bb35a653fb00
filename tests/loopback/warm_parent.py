"""Does the slow part of the bot's start once, in the process from which `ForkedBot`s are forked."""

import contextlib
import gc
import importlib

import bot.cli.main
import bot.cli.run  # noqa: F401
from bot.chat.app import warm_up

# What the bot imports only when it needs it.
for library in ("aiosqlite", "alembic.command", "asyncpg", "typer"):
    with contextlib.suppress(ImportError):
        importlib.import_module(library)
warm_up()
gc.freeze()  # or each child's first collection would copy all of the parent's memory
