"""A real bot process that can only be pointed at the loopback server."""

import asyncio
import itertools
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from .waiting import TIMEOUT, until

HERE = Path(__file__).resolve().parent
# Scripts run by path, so that they import none of the server; -P keeps its folder off their sys.path.
ECHO_BOT = (sys.executable, "-P", str(HERE / "echo_bot.py"))
LAUNCHER = (sys.executable, "-P", str(HERE / "launch.py"))
PANGRAM_RUN = (sys.executable, "-m", "bot", "run")
_log_numbers = itertools.count(1)


class Exit(NamedTuple):
    code: int
    seconds: float


class BotProcess:
    """Starts on entering `async with`, and is dead on leaving it.

    It runs `pangram run`, on the server's clock if `movable_clock`, or else `command`, such as ECHO_BOT.
    `settings` are further environment variables, where None unsets one. Processes that are given the
    same folder share a database.
    """

    def __init__(
        self, discord, folder, *, movable_clock=False, command=None, database_url=None, settings=None
    ):
        self.folder = Path(folder).resolve()
        self.database_path = self.folder / "pangram.db"
        self.database_url = database_url or f"sqlite:///{self.database_path}"
        self.settings = dict(settings or {})
        self._discord = discord
        self._runs_checkout = command is None
        self._command = command or ((*LAUNCHER, str(discord.clock.file)) if movable_clock else PANGRAM_RUN)
        self._log_path = self.folder / f"bot-{os.getpid()}-{next(_log_numbers)}.log"
        self._process = None

    async def __aenter__(self):
        self.start()
        return self

    async def __aexit__(self, _type, error, _traceback):
        await self.kill()
        if error:
            error.add_note(f"The end of {self._log_path}:\n{self.log[-6000:]}")

    @property
    def environment(self):
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.upper().startswith(("PANGRAM_", "DISCORD_")) and not name.upper().endswith("_PROXY")
        }
        defaults = {
            "DISCORD_TOKEN": self._discord.token,
            "PANGRAM_DATABASE_URL": self.database_url,
            "PYTHONUNBUFFERED": "1",
            # A developer's own settings file and data stay out of reach.
            "XDG_CONFIG_HOME": str(self.folder),
            "XDG_DATA_HOME": str(self.folder),
        }
        if self._runs_checkout:
            defaults["PYTHONPATH"] = str(HERE.parents[1])
        loopback = {
            "PANGRAM_DISCORD_API_URL": self._discord.api_url,
            "PANGRAM_DISCORD_GATEWAY_URL": self._discord.gateway_url,
        }
        merged = inherited | defaults | self.settings | loopback
        return {name: str(value) for name, value in merged.items() if value is not None}

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.poll() is None

    @property
    def log(self):
        """Standard output and error, over all restarts."""
        return self._log_path.read_text(encoding="utf-8", errors="replace")

    @property
    def rss(self):
        """Resident memory in bytes. Linux only."""
        pages = Path(f"/proc/{self.pid}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGE_SIZE")

    @property
    def cpu_seconds(self):
        """Linux only."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def start(self):
        if self.running:
            raise RuntimeError("The bot is already running")
        self.folder.mkdir(parents=True, exist_ok=True)
        self._sessions_before = set(self._discord.gateway.connected)
        with self._log_path.open("ab") as log:
            self._process = subprocess.Popen(
                self._command,
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def ready(self, *, shards=1, commands=None, timeout=3 * TIMEOUT):
        """Wait for so many new gateway sessions and, by default unless given a command, for slash commands.

        Sessions do not say whose they are: for processes started together, pass the total of their shards.
        """
        needs_commands = self._runs_checkout if commands is None else commands

        def is_ready():
            if not self.running:
                raise RuntimeError(f"The bot exited with {self._process.returncode} before it was ready")
            sessions = set(self._discord.gateway.connected) - self._sessions_before
            return len(sessions) >= shards and (self._discord.commands or not needs_commands)

        await until(is_ready, timeout, "the bot to connect")

    async def logged(self, text, timeout=TIMEOUT):
        await until(lambda: text in self.log, timeout, f"{text!r} in the log")

    async def exited(self, timeout=TIMEOUT):
        await until(lambda: not self.running, timeout, "the bot to exit")
        return self._process.returncode

    async def kill(self):
        self._process.kill()
        await asyncio.to_thread(self._process.wait)

    async def terminate(self, timeout=TIMEOUT):
        started = time.perf_counter()
        self._process.send_signal(signal.SIGTERM)
        return Exit(await self.exited(timeout), time.perf_counter() - started)

    async def restart(self, **readiness):
        """Kill the bot if it is running, start it again and wait until it is ready."""
        await self.kill()
        self.start()
        await self.ready(**readiness)
