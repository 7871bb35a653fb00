"""The real bot as a task of the test's own event loop."""

import asyncio
import contextlib
import logging
import os
from unittest import mock

from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.cli.run import serve
from bot.config import Settings

from .running_bot import RunningBot


class InProcessBot(RunningBot):
    """It can be stopped but not killed. Run one at a time: logging and discord.py's addresses are global.

    It stands still while the test blocks, so the test must not wait for its locks without `await`.
    """

    _task = None

    async def __aenter__(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        with contextlib.ExitStack() as stack:
            stack.enter_context(mock.patch.object(Route, "BASE", self._discord.api_url))
            stack.callback(setattr, DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
            handler = stack.enter_context(
                contextlib.closing(logging.FileHandler(self._log_path, "a", "utf-8"))
            )
            handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
            logging.root.addHandler(handler)
            stack.callback(logging.root.removeHandler, handler)
            stack.callback(logging.getLogger("bot").setLevel, logging.getLogger("bot").level)
            self.start()
            self._undo = stack.pop_all()
        return self

    async def __aexit__(self, *exception):
        with self._undo:
            self._discord.faults.clear()  # or stopping would wait for the requests that are held
            await super().__aexit__(*exception)

    @property
    def running(self):
        return self._task is not None and not self._task.done()

    @property
    def exit_code(self):
        """0, or else the exception that ended the bot is raised."""
        self._task.result()
        return 0

    async def stop(self):
        """Let the bot finish the work in hand, and stop."""
        self._stop.set()
        await self.exited()

    async def _end(self):
        if self.running:
            await self.stop()

    def _launch(self):
        with mock.patch.dict(os.environ, self.environment, clear=True):
            settings = Settings()
        logging.getLogger("bot").setLevel(settings.log_level.upper())
        self._stop = asyncio.Event()
        self._task = asyncio.create_task(serve(settings, self._discord.clock.bot_now, self._stop))
