"""Background work of which one run at a time is enough."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from bot.runtime.tasks import Runtime


class Job:
    def __init__(self, runtime: Runtime, name: str) -> None:
        self._runtime, self._name = runtime, name
        self._task: asyncio.Task[None] | None = None

    def start_if_idle(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        if self._task is None or self._task.done():
            self._task = self._runtime.spawn(work(), self._name)
