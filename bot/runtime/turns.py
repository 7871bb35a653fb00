"""Shares slow work fairly among users."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")


class Turns:
    """Runs one job at a time in a thread. Each user has one place in the line, however many they send."""

    def __init__(self) -> None:
        # More threads would only take the interpreter from the game, and each would keep its scratch memory.
        self._thread = ThreadPoolExecutor(1, "turns")
        self._places: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def run(self, user_id: int, job: Callable[[], T]) -> T:
        place = self._places.setdefault(user_id, asyncio.Lock())
        async with place:
            return await asyncio.get_running_loop().run_in_executor(self._thread, copy_context().run, job)
