"""Runs a command so that it tidies up when it is told to stop."""

import asyncio
import signal
import sys
from collections.abc import Awaitable
from typing import TypeVar

T = TypeVar("T")

# Windows has no SIGHUP. Ctrl+C needs nothing here, since asyncio cancels on it.
_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def run_until_stopped(work: Awaitable[T]) -> T:
    """Return the work's result. A signal cancels it instead, and the process exits as shells expect."""
    received: list[int] = []

    async def cancelable() -> T:
        task = asyncio.ensure_future(work)

        def stop(number: int, _frame: object) -> None:
            if not received:  # a second one would interrupt the tidying
                task.get_loop().call_soon_threadsafe(task.cancel)
            received.append(number)

        for number in _SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, stop)
        return await task

    before = {number: signal.getsignal(number) for number in _SIGNALS}
    try:
        return asyncio.run(cancelable())
    except asyncio.CancelledError:
        print("Stopped before it was done.", file=sys.stderr)
        sys.exit(128 + received[0])
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
