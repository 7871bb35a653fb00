"""Reads Discord's clock from the Date header of its answers."""

import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import lru_cache
from types import SimpleNamespace

import aiohttp

from bot.runtime.clock import CorrectedClock

_parse_date = lru_cache(maxsize=1)(parsedate_to_datetime)  # all answers of one second have the same


def read_dates(trace: aiohttp.TraceConfig, clock: CorrectedClock) -> None:
    """Have the HTTP session that uses the trace correct the clock."""

    async def note_start(_session: object, context: SimpleNamespace, _request: object) -> None:
        clock()  # so that a jump before this moment is dated before it
        context.asked_at = time.monotonic()

    async def read_date(
        _session: object, context: SimpleNamespace, request: aiohttp.TraceRequestEndParams
    ) -> None:
        with suppress(ValueError):  # a proxy may send none
            clock.saw_date(_parse_date(request.response.headers.get("Date", "")), context.asked_at)

    trace.on_request_start.append(note_start)
    trace.on_request_end.append(read_date)
