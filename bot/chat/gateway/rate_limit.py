"""Keeps requests under Discord's global limit, and shares the limit out."""

import asyncio
from contextvars import ContextVar
from enum import Enum
from types import SimpleNamespace

import aiohttp
from aiolimiter import AsyncLimiter

from bot.runtime.metrics import Metrics


class Urgency(Enum):
    """The value is how many requests of the kind may stand in line at once, and so its share when busy."""

    MATCH = 32  # the start and the end of its rounds
    PLAYER = 8
    POST = 4
    UPKEEP = 1


urgency: ContextVar[Urgency] = ContextVar("urgency", default=Urgency.PLAYER)


class _Window:
    """Lets no more than `size` requests reach Discord in any second, however they bunch up on the way.

    Only its answer shows that a request has arrived, so its place is free a second after that, less the
    quickest round trip. One that gets no answer counts as having arrived within a second.
    """

    def __init__(self, size: int) -> None:
        self._places = asyncio.Semaphore(size)
        self._quickest = 1.0

    async def enter(self) -> asyncio.TimerHandle:
        await self._places.acquire()
        return asyncio.get_running_loop().call_later(2, self._places.release)

    def answered(self, unanswered: asyncio.TimerHandle) -> None:
        loop = asyncio.get_running_loop()
        if (round_trip := loop.time() - (unanswered.when() - 2)) < 1:
            unanswered.cancel()
            self._quickest = min(self._quickest, round_trip)
            loop.call_later(1 - self._quickest, self._places.release)


def pacer(requests_per_second: float, metrics: Metrics) -> aiohttp.TraceConfig:
    """A hook for the HTTP session, where it also catches discord.py's own retries."""
    # The limiter spreads requests out, so that none waits long. A small burst makes up for late timers.
    burst = max(1, requests_per_second / 25)
    limiter = AsyncLimiter(burst, burst / (0.9 * requests_per_second))
    window = _Window(int(requests_per_second))
    places = {kind: asyncio.Semaphore(kind.value) for kind in Urgency}

    async def wait_for_turn(
        _session: object, context: SimpleNamespace, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if not {"interactions", "webhooks"}.intersection(request.url.raw_parts):  # these are exempt
            async with places[urgency.get()]:
                await limiter.acquire()
                context.place = await window.enter()

    async def count(
        _session: object, context: SimpleNamespace, request: aiohttp.TraceRequestEndParams
    ) -> None:
        if hasattr(context, "place"):
            window.answered(context.place)
        metrics.requests.labels(request.response.status).inc()

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(wait_for_turn)
    trace.on_request_end.append(count)
    return trace
