"""Makes and sends replies, within fixed bounds on waiting, memory and time.

Replies are made in worker threads, so that the event loop stays free. A long reply, which can be many
megabytes, waits for one of a few places before it is made. So clients that ask for long replies and never
read them hold little memory, and do not hold up short ones.
"""

import asyncio
import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice

from aiohttp import web

from bot.api.queries import Query, Solvers
from bot.api.reading import read_query

# Two, so that one slow query does not hold up the rest. More would only contend for the interpreter.
_SHORT_WORKERS = 2
# About 50 kB of JSON.
_PIECES_PER_CHUNK = 10_000


@dataclass(frozen=True)
class Limits:
    open_queries: int = 256
    # A query is long if its letters spell more words than this, even if it lists only some.
    short_reply_words: int = 2000
    long_replies_in_memory: int = 3
    open_long_queries: int = 64
    # How long a client may take over its request's body, or over one chunk of its reply.
    stall_seconds: float = 10
    reply_seconds: float = 120


class Busy(Exception):
    """Too many queries are open. The message is for the client."""


class _Count:
    """Counts open queries, and refuses one more than the limit."""

    def __init__(self, limit: int, name: str) -> None:
        self._limit, self._name, self._open = limit, name, 0

    @contextmanager
    def one_more(self) -> Iterator[None]:
        if self._open >= self._limit:
            raise Busy(f"{self._limit} {self._name} are waiting already; try again in a moment.")
        self._open += 1
        try:
            yield
        finally:
            self._open -= 1


class Replier:
    def __init__(self, solvers: Solvers, limits: Limits) -> None:
        self._solvers, self._limits = solvers, limits
        self._queries = _Count(limits.open_queries, "queries")
        self._long_queries = _Count(limits.open_long_queries, "long queries")
        self._long_replies = asyncio.Semaphore(limits.long_replies_in_memory)
        self._short_workers = ThreadPoolExecutor(_SHORT_WORKERS, "solver")
        self._long_worker = ThreadPoolExecutor(1, "long-solver")

    async def reply(self, kind: type[Query], request: web.Request) -> web.StreamResponse:
        """Reads a request and sends its answer. Raises InputError or Busy instead of answering."""
        loop = asyncio.get_running_loop()
        with self._queries.one_more():
            query = await read_query(kind, request, self._limits.stall_seconds)
            if chunks := await loop.run_in_executor(self._short_workers, self._short_reply, query):
                return await self._send(request, chunks)
            with self._long_queries.one_more():
                async with self._long_replies:
                    chunks = await loop.run_in_executor(self._long_worker, self._long_reply, query)
                    return await self._send(request, chunks)

    def close(self) -> None:
        for workers in self._short_workers, self._long_worker:
            workers.shutdown(wait=False, cancel_futures=True)

    def _short_reply(self, query: Query) -> list[bytes]:
        """The encoded reply, or nothing if the query is long."""
        if query.most_words(self._solvers) > self._limits.short_reply_words:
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
            async with asyncio.timeout(self._limits.reply_seconds):
                await response.prepare(request)
                for chunk in chunks:
                    async with asyncio.timeout(self._limits.stall_seconds):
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
