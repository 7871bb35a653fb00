"""Reads from Discord's answers when a channel has used up its reactions or its messages."""

import re
from collections.abc import Callable

import aiohttp

_ADDS_TO_CHANNEL = re.compile(r"/channels/(\d+)/messages(?:/\d+/reactions/.*)?$")


def watch_channel_limits(trace: aiohttp.TraceConfig, used_up: Callable[[int, float], None]) -> None:
    """Have the HTTP session that uses the trace report such a channel's id, and the seconds it must wait."""

    async def read_limit(_session: object, _context: object, request: aiohttp.TraceRequestEndParams) -> None:
        headers = request.response.headers
        if (
            headers.get("X-RateLimit-Remaining") == "0"
            and request.method != "GET"
            and (match := _ADDS_TO_CHANNEL.search(request.url.path))
        ):
            used_up(int(match[1]), float(headers.get("X-RateLimit-Reset-After", 0)))

    trace.on_request_end.append(read_limit)
