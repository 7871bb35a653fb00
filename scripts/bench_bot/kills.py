"""Kills during play and rollover, and an audit of what is left."""

from pathlib import Path

from scripts.bench_bot.report import Report
from tests.process.kills import CrashRun

KILLS = 200


async def measure(folder: Path, report: Report) -> None:
    async with CrashRun(folder, seed=KILLS) as crash_run:
        audit = await crash_run.run(KILLS)
    for fault in audit.faults:
        print(fault)
    figures = f"{len(audit.guesses):,} guesses, {len(audit.stored.finds):,} finds, {len(audit.days)} days"
    report.judge(f"Faults after {KILLS} kills", figures, len(audit.faults), most=0)
