"""Measures the web board under load: `pangram run` on a loopback Discord, with many pages on one round.

Usage: python -m scripts.bench_web [--mode together|race|hive] [--seconds 15] [--postgres]
It exits with 1 if a target is missed.
"""

import argparse
import asyncio
import bisect
import contextlib
import random
import re
import statistics
import sys
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path

import aiohttp

from bot.cli.databases import opened
from bot.pages.files import files_of
from bot.runtime.tasks import Runtime
from bot.service.board import links
from bot.service.board.links import Link
from bot.service.services import Services
from scripts.bench_bot.report import Report
from tests.loopback import BotProcess, until
from tests.ports import free_port
from tests.postgres import Postgres
from tests.process.stage import Stage, answers, open_stage
from tests.web.site import Player

PAGES, GUESSES_A_SECOND, IDLE_GUESSES = 200, 50, 40
VERSION = re.compile(rb'"version":(\d+)')


class Page:
    """An open stream, with the moment at which each version of the round reached it."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.versions: list[int] = []
        self.times: list[float] = []

    async def read(self, round_id: int) -> None:
        url, forever = f"{self.player.base}api/rounds/{round_id}/events", aiohttp.ClientTimeout()
        async with self.player.http.get(url, headers=self.player.headers, timeout=forever) as response:
            while event := await response.content.readuntil(b"\n\n"):
                if version := VERSION.search(event):
                    self.versions.append(int(version[1]))
                    self.times.append(time.perf_counter())

    def shown_at(self, version: int) -> float:
        return self.times[bisect.bisect_left(self.versions, version)]


async def players(stage: Stage, http: aiohttp.ClientSession, url: str) -> list[Player]:
    async with opened(stage.database_url) as database:
        users = [stage.discord.user(f"Player {n}") for n in range(PAGES)]
        made = [Link(user.id, user.name, "daily", stage.channel.guild.id) for user in users]
        services = Services(database, Runtime(stage.discord.now))
        return [Player(http, await links.issue(services, url, link)) for link in made]


async def measure(stage: Stage, crowd: list[Player], seconds: int, report: Report) -> None:
    round_id = (await crowd[0].call("board"))["round"]["id"]
    words, chance = answers(stage.channel.boards[-1].letters), random.Random(1)
    verdicts: list[float] = []
    finds: list[tuple[int, float]] = []  # the version that holds it, and when it was sent

    async def guess() -> None:
        sent = time.perf_counter()
        body = {"id": str(chance.random()), "word": chance.choice(words), "at": time.time_ns() // 10**6}
        player = chance.choice(crowd)
        # As the page does, send it again until it is stored.
        while (answer := await player.send(f"rounds/{round_id}/guesses", body))[0] == 503:
            await asyncio.sleep(1.5)
        verdicts.append(1000 * (time.perf_counter() - sent))
        if (reply := answer[1])["find"]:
            finds.append((reply["version"], sent))

    for _ in range(IDLE_GUESSES):
        await guess()
        await asyncio.sleep(0.05)
    idle = statistics.median(verdicts)
    verdicts.clear()
    finds.clear()

    pages = list(map(Page, crowd))
    readers = [asyncio.create_task(page.read(round_id)) for page in pages]
    await until(lambda: all(page.versions for page in pages))
    started, busy_before = time.perf_counter(), stage.bot.cpu_seconds
    async with asyncio.TaskGroup() as group:
        for number in range(seconds * GUESSES_A_SECOND):  # on schedule, however slow the answers are
            await asyncio.sleep(started + number / GUESSES_A_SECOND - time.perf_counter())
            group.create_task(guess())
    busy = (stage.bot.cpu_seconds - busy_before) / (time.perf_counter() - started)
    last = max(finds)[0]
    await until(lambda: all(page.versions[-1] >= last for page in pages))
    for reader in readers:
        reader.cancel()

    slow, allowed = statistics.quantiles(verdicts, n=20)[-1], max(3 * idle, 100)
    delays = [page.shown_at(version) - sent for version, sent in finds for page in pages]
    report.note("Load", f"{PAGES} pages, {len(verdicts)} guesses, {len(finds)} finds, {busy:.0%} of a core")
    figures = f"idle {idle:.1f} ms; loaded {statistics.median(verdicts):.1f} ms, and 95% in {slow:.1f} ms"
    report.judge(f"Verdicts, as a share of the {allowed:.0f} ms allowed", figures, slow / allowed, most=1)
    figures = f"median {statistics.median(delays):.2f} s"
    report.judge("Seconds from a guess to the last page that shows it", figures, max(delays), most=1)


async def run(mode: str, seconds: int, database_url: str | None, report: Report) -> None:
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    settings = {"PANGRAM_PUBLIC_URL": url, "PANGRAM_WEB_PORT": port, "PANGRAM_TICK_SECONDS": None}
    options = {"runner": BotProcess, "start": datetime.now(UTC), "guilds": 1, "server": {"mode": mode}}
    with tempfile.TemporaryDirectory() as folder:
        async with (
            open_stage(Path(folder), database_url, settings=settings, **options) as stage,
            aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http,
        ):
            await measure(stage, await players(stage, http, url), seconds, report)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", choices=["together", "race", "hive"], default="together")
    parser.add_argument("--seconds", type=int, default=15)
    parser.add_argument("--postgres", action="store_true")
    arguments, report = parser.parse_args(), Report()
    sizes = [len(file.compressed) for name, file in files_of("bot.web").items() if not name.endswith(".ttf")]
    report.judge(
        "The page's KB, compressed, without the font", f"{len(sizes)} files", sum(sizes) / 1000, most=60
    )
    with Postgres() if arguments.postgres else contextlib.nullcontext() as postgres:
        asyncio.run(run(arguments.mode, arguments.seconds, postgres and postgres.new_database(), report))
    return int(report.missed)


if __name__ == "__main__":
    sys.exit(main())
