"""/healthz and /metrics, for whatever watches the bot."""

from collections.abc import Callable

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.runtime.metrics import Metrics


def health_app(check: Callable[[], dict[str, bool]], metrics: Metrics) -> web.Application:
    """`check` tells whether each part of the bot works."""

    async def healthz(_request: web.Request) -> web.Response:
        checks = check()
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def figures(_request: web.Request) -> web.Response:
        body = generate_latest(metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/healthz", healthz), web.get("/metrics", figures)])
    return app
