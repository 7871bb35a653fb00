"""How soon guesses are answered in one busy channel, under Discord's limits for a channel."""

import statistics
import time
from pathlib import Path

from scripts.bench_bot.guesses import NEW_PROCESS
from scripts.bench_bot.report import Report
from tests.loopback import until
from tests.process.hot_channel import HotChannel
from tests.process.stage import open_stage

GUESSES, A_SECOND = 300, 10
AS_SHIPPED = {"PANGRAM_REQUESTS_PER_SECOND": None, "PANGRAM_TICK_SECONDS": None}


async def measure(folder: Path, report: Report) -> None:
    # In together mode each player has the whole puzzle, so more of the guesses score.
    for mode, find_share in (("hive", 0.4), ("together", 0.7)):
        (folder / mode).mkdir()
        await _measure_mode(folder / mode, report, mode, find_share)


async def _measure_mode(folder: Path, report: Report, mode: str, find_share: float) -> None:
    server = {"mode": mode, "size": "large"}
    async with open_stage(folder, runner=NEW_PROCESS, guilds=1, server=server, settings=AS_SHIPPED) as stage:
        channel = HotChannel(stage, shares_words=mode == "hive")
        await channel.play(GUESSES, A_SECOND, find_share)
        for what, is_find in (("finds", True), ("misses", False)):
            some = [each for each in channel.sent if each.is_find == is_find]
            waits = [each.answered_at - each.at for each in some]
            gathered = sum(each.gathered for each in some)
            figures = (
                f"all {len(some)} answered, {gathered} in gathered messages, at worst in {max(waits):.1f} s"
            )
            title, median = f"A hot channel, {mode}, {what}", statistics.median(waits)
            if is_find:
                report.judge(title, f"{figures}; median in s", median, most=1.5)
            else:
                report.note(title, f"{figures}; median {median:.2f} s")
        if mode == "together":
            finds = [each for each in channel.sent if each.is_find]
            await until(lambda: all(each.message.deleted for each in finds), 30)
            requests = stage.discord.done["bulk_delete"] + stage.discord.done["delete_message"]
            figures = (
                f"all, in {requests} requests, the last after {time.perf_counter() - finds[-1].at:.1f} s"
            )
            report.note("A hot channel, answers removed", figures)
        report.judge(f"A hot channel, {mode}", "answers of 429", stage.discord.statuses[429], most=0)
