"""The daily posts of two thousand servers."""

import asyncio
import statistics
import time
from pathlib import Path

from scripts.bench_bot.guesses import NEW_PROCESS
from scripts.bench_bot.report import Report
from tests.loopback import until
from tests.process.stage import empty_stage

SERVERS, LIMIT = 2000, 50


async def measure(folder: Path, report: Report) -> None:
    async with empty_stage(folder, runner=NEW_PROCESS, guilds=SERVERS) as stage:
        discord = stage.discord
        discord.rate_limits.limit_globally(LIMIT)
        discord.rate_limits.limit_route("create_message", 5, 5)
        bot = await stage.start_bot(PANGRAM_REQUESTS_PER_SECOND=None, PANGRAM_TICK_SECONDS=None)
        await bot.logged("is ready")
        await until(lambda: discord.done["create_message"] >= SERVERS, 600)
        await stage.settled()

        for players in (False, True):
            before, cpu_before, waits = len(discord.calls()), bot.cpu_seconds, []
            goal = discord.done["create_message"] + 2 * SERVERS
            stage.next_day()
            started = time.perf_counter()
            while discord.done["create_message"] < goal:
                await asyncio.sleep(1 if players else 0.05)
                if players and (
                    posted := [
                        call
                        for call in discord.calls("create_message")[-10:]
                        if call.files and call.at > started
                    ]
                ):
                    sent = time.perf_counter()
                    await stage.plays(
                        next(each for each in stage.channels if each.id == posted[-1].channel_id)
                    )
                    waits.append(time.perf_counter() - sent)
            made = [call for call in discord.calls()[before:] if call.route == "create_message"]
            seconds, least = made[-1].at - started, 2 * SERVERS / LIMIT
            assert len(made) == 2 * SERVERS
            if players:
                figures = f"{statistics.median(waits) * 1000:.0f} ms, at worst {max(waits) * 1000:.0f} ms"
                report.note("A guess's reaction during the posts", f"{figures}; they took {seconds:.1f} s")
            else:
                figures = (
                    f"{seconds:.1f} s beside {least:.0f} s, with {bot.cpu_seconds - cpu_before:.0f} s of CPU"
                )
                report.judge("Recaps and boards for 2,000 servers", figures, seconds / least, most=1.2)
                await until(lambda: discord.done["edit_message"] >= SERVERS, 600)  # the closed boards
        assert set(stage.counts) == {(3, 2)}
        report.judge("Answers of 429", f"in {len(discord.calls()):,} requests", discord.statuses[429], most=0)
