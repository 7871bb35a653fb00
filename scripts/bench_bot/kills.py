"""Kills during play and rollover, and an audit of what is left."""

from pathlib import Path

from scripts.bench_bot.report import Report
from tests.process.kills import Ordeal

KILLS = 200


async def measure(folder: Path, report: Report) -> None:
    async with Ordeal(folder, seed=KILLS) as ordeal:
        audit = await ordeal.run(KILLS)
    for fault in audit.faults:
        print(fault)
    figures = f"{len(audit.guesses):,} guesses, {len(audit.stored.finds):,} finds, {len(audit.days)} days"
    report.judge(f"Faults after {KILLS} kills", figures, len(audit.faults), most=0)
