"""`pangram demo`: the real bot and a throwaway database, on simcord's page in a browser."""

import asyncio
import signal
import tempfile
import threading
import webbrowser
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta

import simcord
from simcord.preview import Preview

from bot.chat.app import create_bot, warm_up
from bot.chat.client import Options, PangramBot
from bot.chat.commands.demo import add_next_day
from bot.chat.errors import DISCORD_ERRORS
from bot.cli import logs
from bot.cli.databases import opened
from bot.errors import InputError
from bot.runtime.tasks import Runtime
from bot.service.servers import settings
from bot.service.services import Services
from bot.storage.migrate import migrate
from bot.web.server import make_app
from bot.web.serving import serving

_TOPIC = "Type words, or / for commands. /next-day skips ahead."
_WELCOME = """The demo is at {url}
Type words in the channel, or / for commands. "Viewing as" switches player, and /next-day skips ahead.
It starts in Together mode: as Admin, try a hive or a race with /settings mode.
The Play button opens the web board.
Nothing is saved. Press Ctrl+C to stop."""


async def serve(port: int, *, open_browser: bool) -> None:
    logs.start("warning")
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop.set())
    with tempfile.TemporaryDirectory() as folder:
        async with opened(f"sqlite:///{folder}/demo.db") as database, AsyncExitStack() as stack:
            await migrate(database)
            warm_up()
            services = Services(database, Runtime(lambda: env.now(), DISCORD_ERRORS))
            web_port = await stack.enter_async_context(serving(make_app(services), "127.0.0.1", 0, ""))
            # The page redraws only after an action, so here the board's edits don't wait to be batched.
            options = Options(
                shard_count=1,
                message_content=True,
                edit_pause=timedelta(0),
                public_url=f"http://127.0.0.1:{web_port}",
            )
            bot = create_bot(services, options)
            env: simcord.Env = simcord.Env(bot, check_errors=False, settle_timeout=20)
            env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
            env.backend.bot_user.name = "Pangram"

            def advance(seconds: float) -> None:
                env.backend.advance_clock(seconds)
                page.capture_time = env.now()  # what the page counts "in 5 hours" from

            add_next_day(bot, advance)
            await env.start()
            try:
                async with await _page(env, bot, port) as page:
                    print(_WELCOME.format(url=page.url), flush=True)
                    if open_browser:
                        threading.Thread(target=webbrowser.open, args=[page.url], daemon=True).start()
                    closed = asyncio.ensure_future(page.wait_closed())
                    while not (stop.is_set() or (await asyncio.wait([closed], timeout=1))[0]):
                        advance(1)
                        await bot.tick()
            except OSError as error:
                raise InputError(
                    f"Can't serve on port {port}: {error.strerror}. Try another --port."
                ) from None
            finally:
                await env.shutdown()


async def _page(env: simcord.Env, bot: PangramBot, port: int) -> Preview:
    """A server with an admin and two players, where the first puzzle is up."""
    owner = env.create_user("Admin")
    guild = env.create_guild("The Hive", owner=owner)
    channel = guild.create_text_channel("puzzle", topic=_TOPIC)
    guild.create_role("Puzzlers", mentionable=True)
    admin, *players = (
        guild.add_member(user) for user in (owner, *map(env.create_user, ("Bumble", "Clover")))
    )
    await env.settle()
    chosen = {"channel_id": channel.id}
    await settings.change(bot.database, guild.id, chosen, env.now(), source_id=0, set_up=True)
    await bot.poster.serve_now(guild.id)
    return env.preview(channel, viewers=[admin, *players], layout="channel", port=port)
