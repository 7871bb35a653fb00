"""Serves the web board to one player on their own machine, for `pangram play`."""

import asyncio
import signal
import threading
import webbrowser
from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from platformdirs import user_data_path
from tzlocal import get_localzone_name

from bot.cli import logs
from bot.cli.databases import opened
from bot.errors import InputError, StorageError
from bot.runtime.tasks import Runtime
from bot.service.board import links
from bot.service.servers import local
from bot.service.services import Services
from bot.storage import files, private
from bot.storage.database import Database, url_of
from bot.storage.failures import outages_named
from bot.storage.migrate import migrate
from bot.translation import speaking, tr
from bot.web.server import make_app
from bot.web.serving import serving

_HOST = "127.0.0.1"
_USUAL_PORT = 8082  # the same each time, so that a page left open finds the game again
_WELCOME = """Your board is at {url}
Your games are kept in {file}. Press Ctrl+C to stop."""
_WELCOME_BACK = """Your board is at {url}
`pangram play` was already running. To change its options, stop it first."""
_WAIT_SECONDS = 20  # for another that is starting or stopping


async def serve(choices: Mapping[str, str], port: int | None, *, open_browser: bool) -> None:
    """Runs until interrupted or terminated. If one is already running, this only opens its board."""
    logs.start("warning")
    # Never the bot's own file: a bot would take the made-up server for one that had removed it.
    file = user_data_path("pangram-bot", appauthor=False) / "play.db"
    link_file = file.with_suffix(".link")
    runtime = Runtime(lambda: datetime.now(UTC))
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(opened(url_of(file)))
        if url := await _claim_or_join(stack, database, link_file):
            print(_WELCOME_BACK.format(url=url), flush=True)
            if open_browser:
                webbrowser.open(url)
            return
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        await migrate(database)
        await local.set_up(database, {"zone": _zone(), **choices}, runtime.clock())
        await local.roll_over(database, runtime.clock())
        stack.push_async_callback(runtime.finish, 1)
        port = await _listen(stack, services := Services(database, runtime), port)
        with speaking(await local.language(database)):
            link = replace(local.LINK, name=tr(local.LINK.name))
            url = await links.issue(services, f"http://{_HOST}:{port}", link, local.LINK_LASTS)
        stack.callback(link_file.unlink, missing_ok=True)
        with outages_named():
            private.create(link_file)
            link_file.write_text(url, "ascii")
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


async def _claim_or_join(stack: AsyncExitStack, database: Database, link_file: Path) -> str | None:
    """Take the database, or else return the link of the `pangram play` that has it."""
    for _ in range(10 * _WAIT_SECONDS):
        # Under this lock, nobody sees the database taken while a killed run's link is still there.
        with suppress(files.InUseError, FileNotFoundError), files.locked(link_file):
            try:
                stack.enter_context(database.sole_use())
            except files.InUseError:
                if url := link_file.read_text("ascii"):
                    return url
            else:
                link_file.unlink(missing_ok=True)
                return None
        await asyncio.sleep(0.1)
    raise InputError("`pangram play` is already running, but has no board to open. Stop it first.")


async def _listen(stack: AsyncExitStack, services: Services, port: int | None) -> int:
    if port is None:
        with suppress(InputError):
            return await _listen(stack, services, _USUAL_PORT)
    return await stack.enter_async_context(
        serving(make_app(services), _HOST, port or 0, "Try another --port.")
    )


def _zone() -> str:
    """The machine's time zone, so that the day turns at its midnight."""
    try:
        return get_localzone_name() or "UTC"
    except (LookupError, ValueError):  # it has no name, as with TZ=EST5
        return "UTC"
