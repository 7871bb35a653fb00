"""Whether a hard day is the one that everyone drops from their week, or on which nobody beats par.

It plays a year of real picks by the league's own rules, with the allowance for difficulty and without.
"""

import statistics
from collections import Counter, defaultdict
from collections.abc import Callable

from bot.game.difficulty import allowance_for
from bot.game.kinds import KINDS
from bot.game.par import PAR_DAILIES, par_of, share_of
from bot.game.periods import counted_of
from bot.game.puzzle import Puzzle
from scripts.bench_bot.report import Report
from scripts.measure_picks import picks
from scripts.simulate.players import Player, make_crowd, visits

PLAYERS, WEEKS = 100, 52
MOST_DROPPED, LEAST_ABOVE_PAR = 0.4, 0.4  # were all days alike, these would be 2 in 7, and a half

Points = dict[Player, Counter[int]]  # by day, for those played


def measure(report: Report, seed: int) -> None:
    players = make_crowd(seed, PLAYERS)
    for kind in KINDS.values():
        year = picks(kind, "classic", "us", str(seed), 7 * WEEKS)
        points: Points = defaultdict(Counter)
        for day, puzzle in enumerate(year):
            for visit in visits(seed, players, day, puzzle):
                points[visit.player][day] += sum(
                    map(puzzle.points, puzzle.required.intersection(visit.words))
                )
        for title, allowance in ("no allowance", lambda _: 0), ("as shipped", allowance_for):
            dropped, above = _rates(year, points, allowance)
            report.note(
                f"{kind.label}s, {title}, from Monday",
                f"dropped {' '.join(f'{each:.0%}' for each in dropped)}; "
                f"above par {' '.join(f'{each:.0%}' for each in above)}",
            )
        report.judge(f"{kind.label}s", "the most dropped weekday", max(dropped), most=MOST_DROPPED)
        report.judge(f"{kind.label}s", "the weekday least above par", min(above), least=LEAST_ABOVE_PAR)


def _rates(
    year: list[Puzzle], points: Points, allowance: Callable[[int], int]
) -> tuple[list[float], list[float]]:
    """For each weekday: how often a player of all seven days drops it, and how often a player beats par."""
    dropped: list[list[bool]] = [[] for _ in range(7)]
    above: list[list[bool]] = [[] for _ in range(7)]
    for by_day in points.values():
        shares: dict[int, int] = {}
        for day, own in by_day.items():
            par = par_of(list(shares.values())[-PAR_DAILIES:])
            shares[day] = share_of(own, year[day].total, allowance(year[day].difficulty))
            above[day % 7] += [] if par is None else [shares[day] > par]
        for week in (range(first, first + 7) for first in range(0, len(year), 7)):
            if all(day in shares for day in week):
                for place, day in enumerate(sorted(week, key=shares.__getitem__, reverse=True)):
                    dropped[day % 7].append(place >= counted_of(7))
    return list(map(statistics.mean, dropped)), list(map(statistics.mean, above))
