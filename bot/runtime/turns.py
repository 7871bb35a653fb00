"""Shares slow work fairly among users."""

import asyncio
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")


class Turns:
    """Runs one job at a time in a thread. Each user has one place in the line, however many they send."""

    def __init__(self) -> None:
        self._thread = asyncio.Lock()  # more threads would only take the interpreter from the game
        self._places: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def run(self, user_id: int, job: Callable[[], T]) -> T:
        place = self._places.setdefault(user_id, asyncio.Lock())
        async with place, self._thread:
            return await asyncio.to_thread(job)
