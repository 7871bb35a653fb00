"""Has 25 modeled players play each mode, prints the modes side by side, and checks the targets."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from scripts.bench_bot.report import Report
from scripts.simulate import figures
from scripts.simulate.season import SETTINGS


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.simulate", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="picks the players and the puzzles")
    parser.add_argument("--days", type=int, default=14)
    options = parser.parse_args()
    with ProcessPoolExecutor(len(SETTINGS)) as pool:
        results = pool.map(partial(figures.simulate, seed=options.seed, days=options.days), SETTINGS)
        by_mode = dict(zip(SETTINGS, results, strict=True))
    print(figures.table(by_mode), end="\n\n")
    together, report = by_mode["together"], Report()
    report.judge("Together", "the widest gap between early and late twins", together.twin_gap, most=0.1)
    report.judge("Together", "answers left readable", sum(together.readable), most=0)
    report.judge("Together", "players named in some recap", together.named, least=15)
    report.judge("Together", "the most posts on one day", max(together.posts), most=6)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
