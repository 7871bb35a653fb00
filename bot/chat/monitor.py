"""/healthz and /metrics, for whatever watches the bot."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import timedelta

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.chat.client import PangramBot
from bot.errors import InputError

_TICK_OVERDUE = timedelta(seconds=60)


@asynccontextmanager
async def monitor(current_bot: Callable[[], PangramBot], host: str, port: int) -> AsyncIterator[None]:
    async def healthz(_request: web.Request) -> web.Response:
        bot = current_bot()
        # There are no ticks before logging in, which is not the database's fault.
        ticks = bot.last_tick is None or bot.now() - bot.last_tick < _TICK_OVERDUE
        checks = {
            "discord": bot.is_connected,
            "database": ticks and not bot.runtime.storage.is_troubled(bot.now()),
        }
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def metrics(_request: web.Request) -> web.Response:
        body = generate_latest(current_bot().runtime.metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/healthz", healthz), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise InputError(
                f"Can't listen on {host}:{port} ({error.strerror}). Change PANGRAM_HEALTH_PORT."
            ) from None
        yield
    finally:
        await runner.cleanup()
