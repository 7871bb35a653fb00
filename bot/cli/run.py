"""`pangram run`: builds the bot and runs it until it is told to stop."""

import asyncio
import contextlib
import gc
import logging
import os
import signal
import sys
import threading
from datetime import UTC, datetime
from functools import partial

from bot.chat.app import create_bot, warm_up
from bot.chat.client import Options
from bot.chat.errors import DISCORD_ERRORS
from bot.chat.gateway import internals
from bot.chat.gateway.connection import Connection
from bot.chat.messages.policy import Host
from bot.cli import logs
from bot.cli.databases import opened
from bot.cli.upkeep import kept_up
from bot.config import Settings, load
from bot.runtime.clock import CorrectedClock
from bot.runtime.tasks import Clock, Runtime
from bot.service.services import Services
from bot.storage import daily_backups, restores
from bot.storage.migrate import migrate
from bot.web.health import health_app
from bot.web.server import make_app
from bot.web.serving import serving

log = logging.getLogger(__name__)

_FINISH_SECONDS = 3
_EXIT_SECONDS = 4.5
# A guess waits for the interpreter dozens of times. At the default 5 ms, a solver's thread would slow each.
_SWITCH_SECONDS = 0.001


def run(clock: Clock = lambda: datetime.now(UTC)) -> None:
    settings = load()
    logs.start(settings.log_level, secret=settings.token)
    sys.setswitchinterval(_SWITCH_SECONDS)
    asyncio.run(_serve_until_signaled(settings, clock))


async def _serve_until_signaled(settings: Settings, clock: Clock) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def on_signal(*_: object) -> None:
        # Whatever hangs, be gone before the supervisor's patience ends. All that was shown is committed.
        deadline = threading.Timer(_EXIT_SECONDS, os._exit, [0])
        deadline.daemon = True
        deadline.start()
        loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, on_signal)
    await serve(settings, clock, stop)


async def serve(settings: Settings, clock: Clock, stop: asyncio.Event) -> None:
    """Run the bot until `stop` is set. Signals and logging are the caller's to set up."""
    async with contextlib.AsyncExitStack() as stack:
        database = await stack.enter_async_context(opened(settings.database_url.get_secret_value()))
        daily_backups.check_file(database)
        stack.enter_context(database.sole_use())
        await daily_backups.check_contents(database)
        await migrate(database)
        await restores.check_in(database)
        log.info("Using the database %s", database)
        warm_up()
        gc.freeze()  # or each full collection would hold up the guesses to walk the code and the word lists
        services = Services(database, Runtime(CorrectedClock(clock), DISCORD_ERRORS))
        options = Options(
            settings.shard_count,
            settings.shard_ids,
            settings.requests_per_second,
            public_url=settings.public_url,
            host=Host(settings.contact, settings.privacy_url, settings.backups_kept if database.file else 0),
        )
        internals.use_api(settings.api_url)
        gateway_url = str(settings.discord_gateway_url) if settings.discord_gateway_url else None
        connection = Connection(partial(create_bot, services), options, settings.token, gateway_url)
        await stack.enter_async_context(kept_up(connection, settings))
        if settings.health_port:
            app = health_app(connection.health, services.runtime.metrics)
            advice = "Change PANGRAM_HEALTH_PORT."
            await stack.enter_async_context(serving(app, settings.health_host, settings.health_port, advice))
        if url := settings.public_url:
            app, advice = make_app(services, url), "Change PANGRAM_WEB_HOST or PANGRAM_WEB_PORT."
            await stack.enter_async_context(serving(app, settings.web_host, settings.web_port, advice))
            log.info("The web board listens on %s:%d, for %s/", settings.web_host, settings.web_port, url)
        running = asyncio.create_task(connection.run())
        running.add_done_callback(lambda _: stop.set())
        await stop.wait()
        running.cancel()
        await connection.stop(_FINISH_SECONDS)
        with contextlib.suppress(asyncio.CancelledError):
            await running
        log.info("Stopped")
