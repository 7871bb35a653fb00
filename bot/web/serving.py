"""Runs an HTTP application beside the bot."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.errors import InputError

_IDLE_SECONDS = 130  # longer than common proxies keep a connection, so that they are the ones to close it
# aiohttp logs a malformed request by quoting it, link and all. An application logs its own failures.
_UNLOGGED = logging.Logger("bot.web.protocol", logging.CRITICAL)


@asynccontextmanager
async def serving(app: web.Application, host: str, port: int, advice: str) -> AsyncIterator[int]:
    """Serve inside the block, and give the port, which is a free one for 0. `advice` ends an InputError."""
    runner = web.AppRunner(
        app, access_log=None, logger=_UNLOGGED, keepalive_timeout=_IDLE_SECONDS, shutdown_timeout=0.5,
        auto_decompress=False,
    )  # fmt: skip
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or "that is not a host name"
            raise InputError(f"Can't listen on {host}:{port} ({cause}). {advice}") from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
