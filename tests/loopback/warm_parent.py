"""Does the slow part of the bot's start once, in the process from which `ForkedBot`s are forked."""

import contextlib
import gc
import importlib

import bot.cli.main
import bot.cli.run  # noqa: F401
from bot.chat.app import import_features, warm_up

# What the bot imports only when it needs it. One that is missing costs only time.
IMPORTED_LATE = (
    "aiosqlite",
    "alembic.command",
    "alembic.config",
    "apscheduler.executors.asyncio",
    "apscheduler.triggers.interval",
    "asyncpg",
    "bot.cli.commands",
    "bot.cli.hosting",
    "encodings.idna",
    "sqlalchemy.dialects.postgresql.asyncpg",
    "sqlalchemy.dialects.sqlite.aiosqlite",
)

for name in IMPORTED_LATE:
    with contextlib.suppress(ImportError):
        importlib.import_module(name)
import_features()
warm_up()
gc.freeze()  # or each child's first collection would copy all of the parent's memory
