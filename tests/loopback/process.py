"""A bot in a new interpreter, which can only be pointed at the loopback server."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from .running_bot import RunningBot
from .waiting import TIMEOUT

HERE = Path(__file__).resolve().parent
# Scripts run by path, so that they import none of the server; -P keeps its folder off their sys.path.
ECHO_BOT = (sys.executable, "-P", str(HERE / "echo_bot.py"))
LAUNCHER = (sys.executable, "-P", str(HERE / "launch.py"))
PANGRAM_RUN = (sys.executable, "-m", "bot", "run")


class Exit(NamedTuple):
    code: int
    seconds: float


class BotProcess(RunningBot):
    """Runs `pangram run`, on the server's clock if `movable_clock`, or else `command`, such as ECHO_BOT.

    It takes seconds to start, so it is for benchmarks and for tests of starting. Others use `ForkedBot`.
    """

    _process = None

    def __init__(self, discord, folder, *, movable_clock=False, command=None, **options):
        super().__init__(discord, folder, **options)
        self.syncs_commands = command is None
        if command is None:
            self.settings.setdefault("PYTHONPATH", HERE.parents[1])
        self._command = command or ((*LAUNCHER, str(discord.clock.file)) if movable_clock else PANGRAM_RUN)

    @property
    def pid(self):
        return self._process.pid

    @property
    def exit_code(self):
        return self._process.poll()

    @property
    def running(self):
        return self._process is not None and self.exit_code is None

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

    async def kill(self):
        if self.running:
            self._process.kill()
        await self.exited()

    async def terminate(self, timeout=TIMEOUT):
        started = time.perf_counter()
        if self.running:
            os.kill(self.pid, signal.SIGTERM)
        return Exit(await self.exited(timeout), time.perf_counter() - started)

    async def stop(self):
        """Let the bot finish the work in hand, and stop."""
        assert (await self.terminate()).code == 0

    async def _end(self):
        await self.kill()

    def _launch(self):
        with self._log_path.open("ab") as log:
            self._process = subprocess.Popen(
                self._command,
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
