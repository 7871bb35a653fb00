"""How long another server's guesses wait while one with 5 million finds does its heaviest work."""

import asyncio
import itertools
import statistics
import sys
import time
from collections.abc import Awaitable, Iterator
from datetime import time as time_of_day
from pathlib import Path

from scripts.bench_bot.guesses import NEW_PROCESS, UNLIMITED
from scripts.bench_bot.large_server import fill
from scripts.bench_bot.report import Report
from scripts.worst_queries import LARGEST_WHEEL, LONGEST_PHRASE, RICHEST_BOX, RICHEST_GRID
from tests.loopback import BotProcess, Channel, User
from tests.process import stored
from tests.process.stage import Stage, answers, empty_stage, recaps

OTHER_SERVERS, MOST_DELAY_MS, PATIENCE = 8, 250, 900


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
        for message in await asyncio.gather(*(each.answer(PATIENCE) for each in sent)):
            assert message.embeds or message.attachments or by_one, message.text

    async def press(self, command: str, *labels: str, says: str, where: Channel | None = None) -> None:
        user = User(2, "player")
        message = await self.discord.slash(user, command, where, admin=True).answer(PATIENCE)
        for label in labels:
            message = await self.discord.press(user, message, label, admin=True).answer(PATIENCE)
        assert says in message.text, message.text

    async def end_season(self) -> None:
        """Outside the puzzle's channel, so that the next recap has the ceremony too."""
        elsewhere = self.discord.add_thread(self.stage.channel)
        await self.press("season end", "End the season", says="is over", where=elsewhere)

    async def backup(self) -> None:
        command = [sys.executable, "-m", "bot", "backup", str(self.folder / "backup.db")]
        async with BotProcess(self.discord, self.folder, command=command) as process:
            assert await process.exited(PATIENCE) == 0

    async def monday(self) -> None:
        self.stage.next_day()
        await self.stage.settled()
        recap = recaps(self.stage.channel)[-1].text
        assert "Division winners" in recap and "This week has 500 divisions" in recap, recap


async def measure(folder: Path, report: Report) -> None:
    async with empty_stage(folder, runner=NEW_PROCESS, guilds=1) as stage:
        await fill(stage)
        others = [stage.discord.add_guild().channel for _ in range(OTHER_SERVERS)]
        # Their day ends later, so that they can play through the large server's recap.
        await stored.set_up(stage.database_url, others, stage.discord.now(), post_time=time_of_day(8))
        await (await stage.start_bot(**UNLIMITED)).ready()
        await stage.boards_up(channels=others)
        await stage.bot.logged("Backed up", PATIENCE)  # or the first rows would be timed beside that too
        by_turn = itertools.zip_longest(
            *([(each, word) for word in answers(each.boards[-1].letters)] for each in others)
        )
        guesses = itertools.cycle([guess for turn in by_turn for guess in turn if guess])
        idle = statistics.median(await waits_during(stage, guesses, asyncio.sleep(5)))
        report.note("A guess's reaction, idle", f"{idle:.0f} ms")
        heavy = HeavyWork(stage, folder)
        for name, work in {
            "20 /yesterday at once": lambda: heavy.many(20, "yesterday"),
            "20 /leaderboard for a division": lambda: heavy.many(20, "leaderboard"),
            "20 /leaderboard for the month": lambda: heavy.many(20, "leaderboard", period="month"),
            "20 /leaderboard by form": lambda: heavy.many(20, "leaderboard", by="form"),
            "20 /stats": lambda: heavy.many(20, "stats"),
            "20 /progress": lambda: heavy.many(20, "progress"),
            "10 of the largest /wheel": lambda: heavy.many(10, "wheel", letters=LARGEST_WHEEL),
            "10 of the worst /pattern": lambda: heavy.many(
                10, "pattern", pattern="*", clue="person act part"
            ),
            "10 of the worst /anagram": lambda: heavy.many(
                10, "anagram", letters=LONGEST_PHRASE, max_words=6
            ),
            "10 of the worst /boxed": lambda: heavy.many(10, "boxed", sides=RICHEST_BOX),
            "10 of the worst /grid": lambda: heavy.many(10, "grid", rows=RICHEST_GRID),
            "/scores export": lambda: heavy.many(1, "scores export"),
            "20 /season show": lambda: heavy.many(20, "season show"),
            "The season's CSV": lambda: heavy.press("season show", "Every day, as CSV", says="5,000 players"),
            "/season end": heavy.end_season,
            "/season start once all have played": lambda: heavy.many(
                1, "season start", name="Next", weeks=4, teams="4"
            ),
            "Monday's recap, divisions and board": heavy.monday,
            "A backup": heavy.backup,
            "A player's erasure": lambda: heavy.press("my-data", "Erase everywhere", "Erase", says="Erased"),
            "/scores reset": lambda: heavy.press("scores reset", "Reset the leaderboard", says="Removed"),
        }.items():
            started = time.perf_counter()
            waits = await waits_during(stage, guesses, work())
            figures = (
                f"took {time.perf_counter() - started:.1f} s; the worst delay of {len(waits)} guesses, in ms"
            )
            report.judge(name, figures, max(0, max(waits) - idle), most=MOST_DELAY_MS)
        wheels = asyncio.ensure_future(heavy.many(10, "wheel", by_one=True, letters=LARGEST_WHEEL))
        await asyncio.sleep(0.5)
        started = time.perf_counter()
        await stage.discord.slash(stage.bea, "solve", others[0], letters="raegint").answer(PATIENCE)
        report.note(
            "Another user's /solve during those wheels", f"{(time.perf_counter() - started) * 1000:.0f} ms"
        )
        await wheels
