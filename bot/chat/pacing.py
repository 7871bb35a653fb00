"""Keeps requests under Discord's global limit, and shares the limit out."""

import asyncio
from contextvars import ContextVar
from enum import Enum

import aiohttp
from aiolimiter import AsyncLimiter

from bot.chat.metrics import Metrics


class Urgency(Enum):
    """The value is how many requests of the kind may stand in line at once, and so its share when busy."""

    PLAYER = 8
    POST = 4
    UPKEEP = 1


urgency: ContextVar[Urgency] = ContextVar("urgency", default=Urgency.PLAYER)


def pacer(requests_per_second: float, metrics: Metrics) -> aiohttp.TraceConfig:
    """A hook for the HTTP session, where it also catches discord.py's own retries."""
    # A small burst makes up for late timers; the margin is for requests that bunch up on the way.
    burst = max(1, requests_per_second / 25)
    limiter = AsyncLimiter(burst, burst / (0.9 * requests_per_second))
    places = {kind: asyncio.Semaphore(kind.value) for kind in Urgency}

    async def wait_for_turn(
        _session: object, _context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if not {"interactions", "webhooks"}.intersection(request.url.raw_parts):  # these are exempt
            async with places[urgency.get()]:
                await limiter.acquire()

    async def count(_session: object, _context: object, request: aiohttp.TraceRequestEndParams) -> None:
        metrics.requests.labels(request.response.status).inc()

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(wait_for_turn)
    trace.on_request_end.append(count)
    return trace
