"""What every way of running the bot has: settings that point at the loopback server, a log and metrics."""

import asyncio
import itertools
import os
import time
from pathlib import Path

import aiohttp

from .waiting import TIMEOUT, until

TICKS = "pangram_ticks_total"
_log_numbers = itertools.count(1)


class RunningBot:
    """Starts on entering `async with`, and is gone on leaving it.

    `settings` are further environment variables, where None unsets one. Bots that are given the same
    folder share a database. A subclass supplies `running`, `stop`, `_launch` and `_end`.
    """

    syncs_commands = True

    def __init__(self, discord, folder, *, database_url=None, settings=None):
        self.folder = Path(folder).resolve()
        self.database_path = self.folder / "pangram.db"
        self.database_url = database_url or f"sqlite:///{self.database_path}"
        self.settings = dict(settings or {})
        self._discord = discord
        self._log_path = self.folder / f"bot-{os.getpid()}-{next(_log_numbers)}.log"

    async def __aenter__(self):
        self.start()
        return self

    async def __aexit__(self, _type, error, _traceback):
        await self._end()
        if error:
            error.add_note(f"The end of {self._log_path}:\n{self.log[-6000:]}")

    @property
    def environment(self):
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.upper().startswith(("PANGRAM_", "DISCORD_"))
            and not name.upper().endswith("_PROXY")
            and name not in ("PORT", "DATABASE_URL")
        }
        defaults = {
            "DISCORD_TOKEN": self._discord.token,
            "PANGRAM_DATABASE_URL": self.database_url,
            "PYTHONUNBUFFERED": "1",
            # A developer's own settings file and data stay out of reach.
            "XDG_CONFIG_HOME": str(self.folder),
            "XDG_DATA_HOME": str(self.folder),
        }
        loopback = {
            "PANGRAM_DISCORD_API_URL": self._discord.api_url,
            "PANGRAM_DISCORD_GATEWAY_URL": self._discord.gateway_url,
        }
        merged = inherited | defaults | self.settings | loopback
        return {name: str(value) for name, value in merged.items() if value is not None}

    @property
    def log(self):
        """All that the bot has logged or printed, over all restarts."""
        return self._log_path.read_text(encoding="utf-8", errors="replace")

    def start(self):
        if self.running:
            raise RuntimeError("The bot is already running")
        self.folder.mkdir(parents=True, exist_ok=True)
        self._log_path.touch()
        self._sessions_before = set(self._discord.gateway.connected)
        self._launch()

    async def restart(self, **readiness):
        """End the bot, a process by killing it. Start it again, and wait until it is ready."""
        await self._end()
        self.start()
        await self.ready(**readiness)

    async def ready(self, *, shards=1, commands=None, timeout=3 * TIMEOUT):
        """Wait for so many new gateway sessions and, by default unless given a command, for slash commands.

        Sessions do not say whose they are: for processes started together, pass the total of their shards.
        """
        needs_commands = self.syncs_commands if commands is None else commands

        def is_ready():
            if not self.running:
                raise RuntimeError(f"The bot exited with {self.exit_code} before it was ready")
            sessions = set(self._discord.gateway.connected) - self._sessions_before
            return len(sessions) >= shards and (self._discord.commands or not needs_commands)

        await until(is_ready, timeout, "the bot to connect")

    async def logged(self, text, timeout=TIMEOUT, *, times=1):
        await until(lambda: self.log.count(text) >= times, timeout, f"{text!r} in the log")

    async def exited(self, timeout=TIMEOUT):
        await until(lambda: not self.running, timeout, "the bot to exit")
        return self.exit_code

    # These need PANGRAM_HEALTH_PORT among the settings.

    async def health(self):
        """The status and the body of /healthz."""
        async with self._get("/healthz") as response:
            return response.status, await response.json()

    async def metric(self, name):
        """The value of a line of /metrics, such as 'pangram_shed_total{what="queue"}', or 0 without one."""
        async with self._get("/metrics") as response:
            lines = (line.rpartition(" ") for line in (await response.text()).splitlines())
        return next((float(value) for key, _, value in lines if key == name), 0)

    async def metric_reaches(self, name, least, timeout=3 * TIMEOUT):
        """Wait for the metric to be at least this much, and return it."""
        deadline = time.monotonic() + timeout
        while (value := await self.metric(name)) < least:
            if time.monotonic() > deadline:
                raise TimeoutError(f"Waited {timeout} s for {name} to go from {value} to {least}")
            await asyncio.sleep(0.04)
        return value

    async def ticked(self, times=1):
        """Wait until so many ticks have begun and ended after this call. One may be under way already."""
        await self.metric_reaches(TICKS, await self.metric(TICKS) + times + 1)

    def _get(self, path):
        return aiohttp.request("GET", f"http://127.0.0.1:{self.settings['PANGRAM_HEALTH_PORT']}{path}")
