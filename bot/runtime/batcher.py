"""Lets many servers share a transaction: whatever arrives during one commit goes into the next."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from bot.errors import StorageError
from bot.runtime.tasks import Runtime

Item = TypeVar("Item")
Result = TypeVar("Result")

_Request = tuple[Sequence[Item], asyncio.Future[list[Result]]]


def take_front(items: list[Item], most: int, weigh: Callable[[Item], int]) -> list[Item]:
    """Remove items from the front until they weigh `most` or more, and return them."""
    taken, weight = [], 0
    while items and weight < most:
        taken.append(items.pop(0))
        weight += weigh(taken[-1])
    return taken


class Batcher(Generic[Item, Result]):
    def __init__(
        self,
        runtime: Runtime,
        write: Callable[[Sequence[Item]], Awaitable[list[Result]]],
        most: int,
        weigh: Callable[[Item], int] = lambda _: 1,
    ) -> None:
        """`write` gives a result for each item. A batch weighs `most`, give or take one request."""
        self._runtime, self._write_all, self._most, self._weigh = runtime, write, most, weigh
        self._waiting: list[_Request[Item, Result]] = []
        self._task: asyncio.Task[None] | None = None

    async def submit(self, items: Sequence[Item]) -> list[Result]:
        """Write the items in the next batch, and return their results once it is committed."""
        future: asyncio.Future[list[Result]] = asyncio.get_running_loop().create_future()
        self._waiting.append((items, future))
        if self._task is None or self._task.done():
            self._task = self._runtime.spawn(self._drain(), "Writing to the database")
        return await future

    async def _drain(self) -> None:
        while self._waiting:
            await self._write(take_front(self._waiting, self._most, self._weigh_request))

    def _weigh_request(self, request: _Request[Item, Result]) -> int:
        return sum(map(self._weigh, request[0]))

    async def _write(self, batch: list[_Request[Item, Result]]) -> None:
        try:
            results = await self._write_all([item for items, _ in batch for item in items])
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, StorageError):
                for request in batch:  # one server's trouble must not be the others'
                    await self._write([request])
                return
            for _, future in batch:
                if not future.done():
                    future.set_exception(error)
            return
        for items, future in batch:
            own, results = results[: len(items)], results[len(items) :]
            if not future.done():
                future.set_result(own)
