"""/healthz and /metrics, for whatever watches the bot."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.errors import InputError
from bot.runtime.metrics import Metrics


@asynccontextmanager
async def serve_health(
    check: Callable[[], dict[str, bool]], metrics: Metrics, host: str, port: int
) -> AsyncIterator[None]:
    """Serve both routes inside the block. `check` tells whether each part of the bot works."""

    async def healthz(_request: web.Request) -> web.Response:
        checks = check()
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def figures(_request: web.Request) -> web.Response:
        body = generate_latest(metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/healthz", healthz), web.get("/metrics", figures)])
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
