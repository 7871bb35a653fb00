"""When in the day the shared meter fills, and how the goal after it moves. It has no target."""

import asyncio
import statistics
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.game.goal import Goal
from scripts.bench_bot.report import Report
from scripts.simulate.fast_forward import FastForward
from scripts.simulate.players import Player, make_crowd, make_friends
from scripts.simulate.venue import new_venue

DAYS = 28  # after one that sets the usual turnout
HOURS = (3, 6, 9, 12, 15, 18, 21, 24)


@dataclass
class Day:
    full_at: float | None = None  # the hour
    visitors: int = 0  # until then
    meters: list[float] = field(default_factory=list)  # at each of HOURS, as a part of the puzzle's points
    goals: list[Goal | None] = field(default_factory=list)
    words: int = 0


def measure(report: Report, seed: int) -> None:
    for players in (make_friends(seed), make_crowd(seed, 22), make_crowd(seed, 300)):
        days, title = asyncio.run(_play(players, seed))[1:], f"{len(players)} players"
        full = [day for day in days if day.full_at is not None]
        figures = f"on {len(full)} of {DAYS} days"
        if full:
            hour = statistics.median(day.full_at for day in full)
            visitors = statistics.median(day.visitors for day in full)
            figures += f", at a median hour of {hour:.1f} and after {visitors:g} visitors"
        report.note(f"{title}, the meter fills", figures)
        report.note(f"{title}, days on which the last goal is met", str(sum(map(_is_met, days))))
        print(_table(days), end="\n\n")


def _is_met(day: Day) -> bool:
    return day.goals[-1] is not None and day.goals[-1].done == 1


def _table(days: list[Day]) -> str:
    """Medians at each hour, in Markdown. Those of the goal are over the days that have one by then."""

    def of_goals(at: int, value: Callable[[Goal], float], form: str) -> str:
        values = [value(goal) for day in days if (goal := day.goals[at])]
        return format(statistics.median(values), form) if values else ""

    rows = {
        "Hour": lambda at: HOURS[at],
        "---": lambda _: "---",
        "The meter": lambda at: f"{statistics.median(day.meters[at] for day in days):.0%}",
        "Days with a goal": lambda at: sum(day.goals[at] is not None for day in days),
        "Finders that it asks for": lambda at: of_goals(at, lambda goal: goal.finders, "g"),
        "Of the words wanted, those that have them": lambda at: of_goals(
            at, lambda goal: goal.words / goal.wanted, ".0%"
        ),
        "The goal's bar": lambda at: of_goals(at, lambda goal: goal.done, ".0%"),
    }
    return "\n".join(
        f"| {label} | {' | '.join(str(cell(at)) for at in range(len(HOURS)))} |"
        for label, cell in rows.items()
    )


async def _play(players: list[Player], seed: int) -> list[Day]:
    async with new_venue(players, seed) as venue:
        days = FastForward(venue)
        return [await _play_day(days, day) for day in range(1 + DAYS)]


async def _play_day(days: FastForward, number: int) -> Day:
    daily = await days.open_day(number)
    day, visits, visitors = Day(words=len(daily.puzzle.required)), days.visits_to(daily), set()
    for since, until in zip((0, *HOURS), HOURS, strict=False):
        some = [visit for visit in visits if since <= visit.hour < until]
        for visit, outcome in zip(some, await days.play(daily, some), strict=True):
            visitors.add(visit.player)
            if day.full_at is None and not outcome.meter.left:
                day.full_at, day.visitors = visit.hour, len(visitors)
        view = await days.game.live()
        day.meters.append(view.meter.points / view.meter.total)
        day.goals.append(view.goal)
    return day
