"""Makes and sends replies, within fixed bounds on waiting, memory and time.

Replies are made in worker threads, so that the event loop stays free. A long reply, which can be many
megabytes, waits for one of a few places before it is made. So clients that ask for long replies and never
read them hold little memory, and do not hold up short ones.
"""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from itertools import islice

from aiohttp import web

from bot.api.query import Query, Solvers
from bot.api.reading import read_query

# Two, so that one slow query does not hold up the rest. More would only contend for the interpreter.
_SHORT_WORKERS = 2
# About 50 kB of JSON.
_PIECES_PER_CHUNK = 10_000
OPEN_QUERIES, OPEN_LONG_QUERIES, LONG_REPLIES_IN_MEMORY = 256, 64, 3
SHORT_REPLY_WORDS = 2000  # a query is long if its letters spell more, even if it lists only some
STALL_SECONDS = 10  # that a client may take over its request's body, or over one chunk of its reply
REPLY_SECONDS = 120


class Busy(Exception):
    """Too many queries are open. The message is for the client."""


def _unless_full(places: asyncio.Semaphore, waiting: str) -> asyncio.Semaphore:
    if places.locked():
        raise Busy(f"{waiting} are waiting already; try again in a moment.")
    return places


class Replier:
    def __init__(self, solvers: Solvers) -> None:
        self._solvers = solvers
        self._queries = asyncio.Semaphore(OPEN_QUERIES)
        self._long_queries = asyncio.Semaphore(OPEN_LONG_QUERIES)
        self._long_replies = asyncio.Semaphore(LONG_REPLIES_IN_MEMORY)
        self._short_workers = ThreadPoolExecutor(_SHORT_WORKERS, "solver")
        self._long_worker = ThreadPoolExecutor(1, "long-solver")

    async def reply(self, kind: type[Query], request: web.Request) -> web.StreamResponse:
        """Reads a request and sends its answer. Raises InputError or Busy instead of answering."""
        loop, in_context = asyncio.get_running_loop(), copy_context().run  # which has the language to speak
        async with _unless_full(self._queries, f"{OPEN_QUERIES} queries"):
            query = await read_query(kind, request, STALL_SECONDS)
            if chunks := await loop.run_in_executor(
                self._short_workers, in_context, self._short_reply, query
            ):
                return await self._send(request, chunks)
            async with (
                _unless_full(self._long_queries, f"{OPEN_LONG_QUERIES} long queries"),
                self._long_replies,
            ):
                chunks = await loop.run_in_executor(self._long_worker, in_context, self._long_reply, query)
                return await self._send(request, chunks)

    def close(self) -> None:
        for workers in self._short_workers, self._long_worker:
            workers.shutdown(wait=False, cancel_futures=True)

    def _short_reply(self, query: Query) -> list[bytes]:
        """The encoded reply, or nothing if the query is long."""
        if query.most_words(self._solvers) > SHORT_REPLY_WORDS:
            return []
        return [json.dumps(query.answer(self._solvers)).encode()]

    def _long_reply(self, query: Query) -> list[bytes]:
        # Unlike json.dumps, this lets other threads run while it works.
        pieces = json.JSONEncoder().iterencode(query.answer(self._solvers))
        return list(iter(lambda: "".join(islice(pieces, _PIECES_PER_CHUNK)).encode(), b""))

    async def _send(self, request: web.Request, chunks: list[bytes]) -> web.StreamResponse:
        """Writes the chunks, and drops a client that stops reading or takes too long."""
        response = web.StreamResponse(headers={"Content-Type": "application/json; charset=utf-8"})
        response.content_length = sum(map(len, chunks))
        try:
            async with asyncio.timeout(REPLY_SECONDS):
                await response.prepare(request)
                for chunk in chunks:
                    async with asyncio.timeout(STALL_SECONDS):
                        await response.write(chunk)
                    # A write to a fast reader never waits, and so never lets another request in.
                    await asyncio.sleep(0)
                await response.write_eof()
        except (TimeoutError, ConnectionError):
            if request.transport:
                request.transport.abort()
        finally:
            # An exception's traceback can keep this list alive until the next garbage collection.
            chunks.clear()
        return response
