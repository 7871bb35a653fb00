"""The HTTP server. Solving and encoding happen in worker threads, so that the event loop stays free."""

import asyncio
import json
import os
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.api.endpoints import ENDPOINTS, Endpoint
from bot.api.openapi import describe_api
from bot.engine.reports import Reporter
from bot.errors import InputError

MAX_OPEN_QUERIES = 256

# Two, so that one huge wheel does not hold up the rest. More would only contend for the interpreter.
_WORKERS = 2
# json.dumps lets no other thread run, so a long list is encoded this many items at a time.
_ITEMS_PER_CHUNK = 2000


def make_app(reporter: Reporter, max_open_queries: int = MAX_OPEN_QUERIES) -> web.Application:
    reporter.prepare()
    description = describe_api()
    workers = ThreadPoolExecutor(_WORKERS, "solver")
    open_queries = asyncio.Semaphore(max_open_queries)

    async def answer(endpoint: Endpoint, request: web.Request) -> web.StreamResponse:
        job = endpoint.job(reporter, request.query.items())
        if open_queries.locked():
            message = f"{max_open_queries} queries are waiting already; try again in a moment."
            return _error(429, message, {"Retry-After": "1"})
        async with open_queries:
            chunks = await asyncio.get_running_loop().run_in_executor(workers, lambda: list(_encode(job())))
            return await _send(request, chunks)

    async def describe(_request: web.Request) -> web.Response:
        return web.json_response(description)

    async def stop_workers(_app: web.Application) -> None:
        workers.shutdown(wait=False, cancel_futures=True)

    app = web.Application(middlewares=[_errors_as_json])
    app.add_routes(
        web.get(endpoint.path, partial(answer, endpoint), allow_head=False) for endpoint in ENDPOINTS
    )
    app.add_routes(web.get(path, describe) for path in ("/", "/openapi.json"))
    app.on_cleanup.append(stop_workers)
    return app


def serve(reporter: Reporter, host: str, port: int, announce: Callable[[str], None]) -> None:
    """Runs until interrupted or terminated."""
    try:
        web.run_app(
            make_app(reporter),
            host=host,
            port=port,
            print=announce,
            access_log=None,
            # A query that is still waiting when its client leaves is dropped.
            handler_cancellation=True,
            shutdown_timeout=5,
        )
    except UnicodeError:
        raise InputError(f"Cannot listen on {host}: that is not a host name.") from None
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else str(error.strerror)
        raise InputError(f"Cannot listen on {host} port {port}: {cause.lower()}.") from None


@web.middleware
async def _errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except InputError as error:
        return _error(400, str(error))
    except web.HTTPNotFound:
        paths = ", ".join(endpoint.path for endpoint in ENDPOINTS)
        return _error(404, f"There is no such path; try {paths} or /openapi.json.")
    except web.HTTPMethodNotAllowed:
        return _error(405, "Use GET, with the parameters in the query string.", {"Allow": "GET"})


def _error(status: int, message: str, headers: Mapping[str, str] | None = None) -> web.Response:
    return web.json_response({"error": message}, status=status, headers=headers)


def _encode(report: Mapping[str, object]) -> Iterator[bytes]:
    words = report.get("words")
    if not isinstance(words, list) or len(words) <= _ITEMS_PER_CHUNK:
        yield json.dumps(report).encode()
        return
    rest = {name: value for name, value in report.items() if name != "words"}
    opening = json.dumps(rest).removesuffix("}") + ', "words": ['
    while words:
        yield (opening + json.dumps(words[:_ITEMS_PER_CHUNK])[1:-1]).encode()
        # Freeing them all at the end would be another long pause.
        del words[:_ITEMS_PER_CHUNK]
        opening = ", "
    yield b"]}"


async def _send(request: web.Request, chunks: list[bytes]) -> web.StreamResponse:
    response = web.StreamResponse(headers={"Content-Type": "application/json; charset=utf-8"})
    response.content_length = sum(map(len, chunks))
    with suppress(ConnectionError):
        await response.prepare(request)
        for chunk in chunks:
            await response.write(chunk)
            # A write to a fast reader never waits, and so never lets another request in.
            await asyncio.sleep(0)
    return response
