"""Has modeled players play the three modes, the league and matches, and checks the targets."""

import argparse
import sys

from scripts.bench_bot.report import Report
from scripts.simulate import crowd, friends, meter, missed_day, modes, ratings, week

PARTS = {
    "modes": modes.measure,
    "friends": friends.measure,
    "seeds": friends.over_seeds,
    "crowd": crowd.measure,
    "missed": missed_day.measure,
    "week": week.measure,
    "meter": meter.measure,
    "ratings": ratings.measure,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.simulate", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all by default")
    parser.add_argument("--seed", type=int, default=1, help="picks the players and the puzzles")
    parser.add_argument("--days", type=int, default=14, help="of the three modes")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    report = Report()
    for name in options.parts or PARTS:
        PARTS[name](report, options.seed, **{"days": options.days} if name == "modes" else {})
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
