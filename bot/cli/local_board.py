"""Serves the web board to one player on their own machine, for `pangram play`."""

import asyncio
import signal
import threading
import webbrowser
from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime

from platformdirs import user_data_path
from tzlocal import get_localzone_name

from bot.cli import logs
from bot.cli.databases import opened
from bot.errors import InputError, StorageError
from bot.runtime.tasks import Runtime
from bot.service.board import links
from bot.service.servers import local
from bot.service.services import Services
from bot.storage.migrate import migrate
from bot.web.server import listening

_HOST = "127.0.0.1"
_USUAL_PORT = 8082  # the same each time, so that a page left open finds the game again
_WELCOME = """Your board is at {url}
Your games are kept in {file}. Press Ctrl+C to stop."""


async def serve(choices: Mapping[str, str], port: int | None, *, open_browser: bool) -> None:
    """Runs until interrupted or terminated."""
    logs.start("warning")
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    # Never the bot's own file: a bot would take the made-up server for one that had removed it.
    file = user_data_path("pangram-bot", appauthor=False) / "play.db"
    runtime = Runtime(lambda: datetime.now(UTC))
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(opened(f"sqlite:///{file}"))
        try:
            stack.enter_context(database.sole_use())
        except StorageError as error:
            if "already running" not in str(error):
                raise
            raise InputError("`pangram play` is already running. Use its page, or stop it first.") from None
        await migrate(database)
        await local.set_up(database, {"zone": _zone(), **choices}, runtime.clock())
        await local.roll_over(database, runtime.clock())
        stack.push_async_callback(runtime.finish, 1)
        port = await _listen(stack, services := Services(database, runtime), port)
        url = await links.issue(services, f"http://{_HOST}:{port}", local.LINK)
        print(_WELCOME.format(url=url, file=file), flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        while not stop.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), 2)
            try:
                await local.roll_over(database, runtime.clock())
            except StorageError as error:
                runtime.log_failure("Opening the next puzzle", error)


async def _listen(stack: AsyncExitStack, services: Services, port: int | None) -> int:
    if port is None:
        with suppress(OSError):
            return await stack.enter_async_context(listening(services, _HOST, _USUAL_PORT))
    try:
        return await stack.enter_async_context(listening(services, _HOST, port or 0))
    except OSError as error:
        raise InputError(f"Can't serve on port {port}: {error.strerror}. Try another --port.") from None


def _zone() -> str:
    """The machine's time zone, so that the day turns at its midnight."""
    try:
        return get_localzone_name() or "UTC"
    except (LookupError, ValueError):  # it has no name, as with TZ=EST5
        return "UTC"
