"""Writes guesses in batches: whatever arrives during one commit goes into the next."""

import asyncio
from collections.abc import Sequence

from bot.chat.runtime import Runtime
from bot.service import play
from bot.service.play import Outcome, Submission
from bot.storage.database import StorageError

_MOST_WORDS = 1000  # in a batch, give or take one server's share: judging them holds the event loop

_Request = tuple[Sequence[Submission], asyncio.Future[list[Outcome | None]]]


class Scribe:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._waiting: list[_Request] = []
        self._task: asyncio.Task[None] | None = None

    async def record(self, submissions: Sequence[Submission]) -> list[Outcome | None]:
        """Returns once they are committed."""
        future: asyncio.Future[list[Outcome | None]] = asyncio.get_running_loop().create_future()
        self._waiting.append((submissions, future))
        if self._task is None or self._task.done():
            self._task = self._runtime.spawn(self._drain(), "Storing guesses")
        return await future

    async def _drain(self) -> None:
        while self._waiting:
            batch, words = [], 0
            while self._waiting and words < _MOST_WORDS:
                batch.append(self._waiting.pop(0))
                words += sum(4 + len(submission.words) for submission in batch[-1][0])
            await self._write(batch)

    async def _write(self, batch: list[_Request]) -> None:
        try:
            outcomes = await play.record(self._runtime.database, [each for some, _ in batch for each in some])
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, StorageError):
                for request in batch:  # one server's trouble must not be the others'
                    await self._write([request])
                return
            for _, future in batch:
                if not future.done():
                    future.set_exception(error)
            return
        for submissions, future in batch:
            own, outcomes = outcomes[: len(submissions)], outcomes[len(submissions) :]
            if not future.done():
                future.set_result(own)
