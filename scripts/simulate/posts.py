"""Judges how much the real bot posted on days that include a Monday and a season's end."""

import statistics

from scripts.bench_bot.report import Report
from scripts.simulate.playthrough import Playthrough

MOST_POSTS = 6


def judge_posts(report: Report, title: str, played: Playthrough) -> None:
    counts = [day.posts for day in played.days]
    (ceremony,) = [day.posts for day in played.days if "of the season" in day.opening]
    figures = (
        f"median {statistics.median(counts):g} over {len(counts)} days, "
        f"at most {max(counts[::7])} on a Monday, {ceremony} at a season's end; the most"
    )
    report.judge(f"{title}, posts a day", figures, max(counts), most=MOST_POSTS)
