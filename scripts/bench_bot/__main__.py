"""Usage: python -m scripts.bench_bot [PART ...]. All parts take about 45 minutes."""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path

from scripts.bench_bot import guesses, hot_channel, isolation, kills, matches, memory, posts, scores
from scripts.bench_bot.report import Report

PARTS = {
    "guesses": guesses.beside_echo,
    "shards": guesses.on_shards,
    "hot": hot_channel.measure,
    "matches": matches.measure,
    "posts": posts.measure,
    "memory": memory.measure,
    "scores": scores.measure,
    "isolation": isolation.measure,
    "kills": kills.measure,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all by default")
    names = parser.parse_args().parts or PARTS
    if unknown := set(names) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    report = Report()
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(PARTS[name](Path(folder), report))
    return report.missed


sys.exit(main())
