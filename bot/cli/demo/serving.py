"""Builds the demo's server, and keeps its clock, its page and its modeled players going."""

import asyncio
import signal
import tempfile
import threading
import time
import webbrowser
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime, timedelta

import simcord
from simcord.preview import Preview

from bot.chat.app import create_bot, warm_up
from bot.chat.client import Options, PangramBot
from bot.chat.commands.demo import add_commands
from bot.chat.errors import DISCORD_ERRORS
from bot.cli import logs
from bot.cli.databases import opened
from bot.cli.demo.page import LivePage
from bot.cli.demo.rivals import PACES, Rival
from bot.errors import InputError
from bot.runtime.tasks import Runtime
from bot.service.matches.lobbies import running_in
from bot.service.servers import settings
from bot.service.services import Services
from bot.storage.migrate import migrate
from bot.web.server import make_app
from bot.web.serving import serving

_TOPIC = "Type words, or / for commands. Try /match, or /next-day."
_BEAT_SECONDS = 0.25
_WELCOME = """The demo is at {url}
Type words in the channel, or / for commands. "Viewing as" switches player, and /next-day skips ahead.
It starts in Together mode: as Admin, try a hive or a race with /settings mode.
/match is a live game against two modeled players. The page follows it into its thread, /skip ends a round
early, and /back leaves the thread.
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
            # No limit of Discord's applies here, so edits don't wait to be batched.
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

            demo = _Demo(env, bot)
            add_commands(bot, demo.advance, demo.go_back)
            await env.start()
            try:
                async with await demo.open(port) as preview:
                    print(_WELCOME.format(url=preview.url), flush=True)
                    if open_browser:
                        threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
                    page, closed = LivePage(preview), asyncio.ensure_future(preview.wait_closed())
                    while not (stop.is_set() or (await asyncio.wait([closed], timeout=_BEAT_SECONDS))[0]):
                        await demo.beat(page)
            except OSError as error:
                raise InputError(
                    f"Can't serve on port {port}: {error.strerror}. Try another --port."
                ) from None
            finally:
                await env.shutdown()


class _Demo:
    def __init__(self, env: simcord.Env, bot: PangramBot) -> None:
        self._env, self._bot = env, bot
        self._followed: set[int] = set()  # the ids of the matches that the page has been moved to
        self._beat_at = time.monotonic()

    async def open(self, port: int) -> Preview:
        """A server with an admin, two players and two rivals, where the first puzzle is up."""
        env, owner = self._env, self._env.create_user("Admin")
        self._guild = guild = env.create_guild("The Hive", owner=owner)
        self._channel = self._shown = guild.create_text_channel("puzzle", topic=_TOPIC)
        guild.create_role("Puzzlers", mentionable=True)
        people = [guild.add_member(user) for user in (owner, *map(env.create_user, ("Bumble", "Clover")))]
        self._rivals = [
            Rival(guild.add_member(env.create_user(name)), pace, env.now()) for name, pace in PACES.items()
        ]
        await env.settle()
        chosen = {"channel_id": self._channel.id}
        await settings.change(self._bot.database, guild.id, chosen, env.now(), source_id=0, set_up=True)
        await self._bot.poster.serve_now(guild.id)
        self._preview = env.preview(self._channel, viewers=people, layout="channel", port=port)
        return self._preview

    def advance(self, seconds: float) -> None:
        self._env.backend.advance_clock(seconds)
        self._preview.capture_time = self._env.now()  # what the page counts "in 5 hours" from

    def go_back(self) -> None:
        self._shown = self._channel

    async def beat(self, page: LivePage) -> None:
        """Let the time pass that has passed, and the rivals play."""
        last, self._beat_at = self._beat_at, time.monotonic()
        self.advance(self._beat_at - last)
        await self._bot.tick()
        running = await self._bot.database.ask(running_in, self._guild.id)
        for match in running:
            if match.number and match.id not in self._followed:
                self._followed.add(match.id)
                self._shown = next(
                    (each for each in self._channel.threads if each.id == match.thread_id), self._shown
                )
            for rival in self._rivals:
                with suppress(InputError):  # the match has moved on meanwhile
                    await rival.act(match, self._bot, self._env)
        page.show(self._shown, has_clock=bool(running))
