"""Keeps one server's many commands from taking all the database's readers, and the processor with them."""

import asyncio
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary


class ReadLines:
    """The tasks of one line read one at a time. A task that has joined no line never waits."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._lock_of: WeakKeyDictionary[asyncio.Task[Any], asyncio.Lock] = WeakKeyDictionary()

    def join(self, line: int) -> None:
        """Put the current task in a line. It must not start a read inside another."""
        if task := asyncio.current_task():
            self._lock_of[task] = self._locks.setdefault(line, asyncio.Lock())

    def turn(self) -> AbstractAsyncContextManager[object]:
        task = asyncio.current_task()
        return self._lock_of[task] if task and task in self._lock_of else nullcontext()
