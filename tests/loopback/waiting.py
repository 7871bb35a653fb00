"""Waiting for something that another process does."""

import asyncio
import time

TIMEOUT = 30


async def until(predicate, timeout=TIMEOUT, what=None):
    """Wait for `predicate()` to give something true, and return that."""
    deadline = time.monotonic() + timeout
    while not (result := predicate()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout} s for {what or predicate}")
        await asyncio.sleep(0.005)
    return result
