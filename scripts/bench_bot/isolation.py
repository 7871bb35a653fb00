"""How long another server's guesses wait while one with 5 million finds does its heaviest work."""

import asyncio
import itertools
import json
import sqlite3
import statistics
import sys
import time
from collections.abc import Awaitable, Iterator
from contextlib import closing
from datetime import time as time_of_day
from pathlib import Path

from bot.cli.databases import opened
from scripts.bench_bot.guesses import NEW_PROCESS, UNLIMITED
from scripts.bench_bot.report import Report
from tests.loopback import BotProcess, Channel, User
from tests.process import stored
from tests.process.stage import Stage, answers, empty_stage
from tests.service.game import Game

PLAYERS, DAYS, WORDS = 5000, 40, 25
OTHER_SERVERS, MOST_DELAY_MS, PATIENCE = 8, 250, 900
LARGEST_WHEEL = ("abcdefghijklmnopqrstuvwxyz" * 3)[:64] + "???"

_PLAYERS = f"WITH RECURSIVE everyone(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM everyone LIMIT {PLAYERS})"
_FINDS = f"""{_PLAYERS} INSERT INTO finds (round_id, team_id, word, points, user_id, source_id)
    SELECT :round, everyone.id, value, 5, everyone.id, everyone.id FROM everyone, json_each(:words)"""
_FOUND_WORDS = f"INSERT INTO found_words SELECT :round, value, {PLAYERS}, 1 FROM json_each(:words)"
_RESULTS = f"""{_PLAYERS} INSERT INTO results
    SELECT :round, id, :guild, :day, 100 + id * :round % 97, {WORDS}, 0, 5, :best, 5, 0 FROM everyone"""
_TOTALS = f"""INSERT INTO players SELECT guild_id, user_id, 'player ' || user_id, sum(points), sum(words),
    0, {DAYS}, {DAYS}, {DAYS}, 0 FROM results GROUP BY guild_id, user_id"""


async def fill(stage: Stage) -> None:
    """Open a race's rounds through the service, and write its finds in SQL, which takes minutes less."""
    guild_id, played = stage.channel.guild.id, []
    async with opened(stage.database_url) as database:
        game = Game(database, guild_id, stage.discord.now())
        await game.set(mode="race")
        for day in range(DAYS):
            await game.wait(days=bool(day))
            played.append((await game.live()).round)
    with closing(sqlite3.connect(database.file)) as connection, connection:
        for round_ in played:
            words = sorted(round_.puzzle.required)[:WORDS]
            values = {"round": round_.id, "guild": guild_id, "day": str(round_.day), "best": words[0]}
            for statement in (_FINDS, _FOUND_WORDS, _RESULTS):
                connection.execute(statement, values | {"words": json.dumps(words)})
        connection.execute(_TOTALS)
    stage.discord.move_to(game.now)


async def waits_during(
    stage: Stage, guesses: Iterator[tuple[Channel, str]], work: Awaitable[object]
) -> list[float]:
    """The milliseconds from each guess to its reaction, in the other servers, until the work is done."""
    task, waits = asyncio.ensure_future(work), []
    while not task.done():
        (channel, word), sent = next(guesses), time.perf_counter()
        await stage.discord.say(stage.bea, word, channel).reaction(PATIENCE)
        waits.append((time.perf_counter() - sent) * 1000)
        await asyncio.wait([task], timeout=0.05)
    await task
    return waits


class HeavyWork:
    def __init__(self, stage: Stage, folder: Path) -> None:
        self.stage, self.discord, self.folder = stage, stage.discord, folder

    async def many(self, count: int, command: str, *, by_one: bool = False, **options: object) -> None:
        users = [User(1 if by_one else 1 + number, "player") for number in range(count)]
        sent = [self.discord.slash(user, command, admin=True, **options) for user in users]
        await asyncio.gather(*(each.answer(PATIENCE) for each in sent))

    async def confirm(self, command: str, *labels: str, **options: object) -> None:
        user = User(2, "player")
        message = await self.discord.slash(user, command, admin=True, **options).answer(PATIENCE)
        for label in labels:
            message = await self.discord.press(user, message, label, admin=True).answer(PATIENCE)
        assert "Erased" in message.text or "Removed" in message.text, message.text

    async def backup(self) -> None:
        command = [sys.executable, "-m", "bot", "backup", str(self.folder / "backup.db")]
        async with BotProcess(self.discord, self.folder, command=command) as process:
            assert await process.exited(PATIENCE) == 0

    async def new_day(self) -> None:
        self.stage.next_day()
        await self.stage.settled()


async def measure(folder: Path, report: Report) -> None:
    async with empty_stage(folder, runner=NEW_PROCESS, guilds=1) as stage:
        await fill(stage)
        others = [stage.discord.add_guild().channel for _ in range(OTHER_SERVERS)]
        # Their day ends later, so that they can play through the large server's recap.
        await stored.set_up(stage.database_url, others, stage.discord.now(), post_time=time_of_day(8))
        await (await stage.start_bot(**UNLIMITED)).ready()
        await stage.boards_up(channels=others)
        by_turn = itertools.zip_longest(
            *([(each, word) for word in answers(each.boards[-1].letters)] for each in others)
        )
        guesses = itertools.cycle([guess for turn in by_turn for guess in turn if guess])
        idle = statistics.median(await waits_during(stage, guesses, asyncio.sleep(5)))
        report.note("A guess's reaction, idle", f"{idle:.0f} ms")
        heavy = HeavyWork(stage, folder)
        for name, work in {
            "20 /yesterday at once": lambda: heavy.many(20, "yesterday"),
            "20 /leaderboard for the month": lambda: heavy.many(20, "leaderboard", period="month"),
            "20 /leaderboard by form": lambda: heavy.many(20, "leaderboard", by="form"),
            "20 /stats": lambda: heavy.many(20, "stats"),
            "20 /progress": lambda: heavy.many(20, "progress"),
            "30 of the largest /wheel": lambda: heavy.many(30, "wheel", by_one=True, letters=LARGEST_WHEEL),
            "/scores export": lambda: heavy.many(1, "scores export"),
            "A recap and a new board": heavy.new_day,
            "A backup": heavy.backup,
            "A player's erasure": lambda: heavy.confirm("my-data", "Erase everywhere", "Erase"),
            "/scores reset": lambda: heavy.confirm("scores reset", "Reset the leaderboard"),
        }.items():
            started = time.perf_counter()
            waits = await waits_during(stage, guesses, work())
            figures = (
                f"took {time.perf_counter() - started:.1f} s; the worst delay of {len(waits)} guesses, in ms"
            )
            report.judge(name, figures, max(0, max(waits) - idle), most=MOST_DELAY_MS)
        wheels = asyncio.ensure_future(heavy.many(30, "wheel", by_one=True, letters=LARGEST_WHEEL))
        await asyncio.sleep(0.5)
        started = time.perf_counter()
        await stage.discord.slash(stage.bea, "solve", others[0], letters="raegint").answer(PATIENCE)
        report.note(
            "Another user's /solve during those wheels", f"{(time.perf_counter() - started) * 1000:.0f} ms"
        )
        await wheels
