"""What it costs to miss a week's largest puzzle, and its smallest, by score and by points.

Triplets guess the same words, but one stays away from each week's largest puzzle, and one from its smallest.
"""

import asyncio
import statistics
from collections.abc import Iterator
from dataclasses import replace

from bot.game.par import WHOLE
from bot.game.periods import holding
from bot.game.rounds import Round
from bot.storage import periods
from scripts.bench_bot.report import Report
from scripts.simulate.fast_forward import FastForward
from scripts.simulate.players import Player, make_crowd, visits
from scripts.simulate.venue import LEAGUE_DAYS, new_venue

SKIPS = ("none", "largest", "smallest")
MODELED = 25
# They find every word, which is the only share that is just the same in every puzzle.
DAILY, FIVE_DAYS = (Player(name, name, 0, 12, False) for name in ("daily", "five days"))

Costs = dict[tuple[Player, str, str], list[int]]  # in each week, by player, column and the puzzle skipped


def measure(report: Report, seed: int) -> None:
    modeled = make_crowd(seed, MODELED)
    costs = asyncio.run(_costs(seed, modeled))
    exact = {"the same share on seven days": DAILY, "the same share on five days": FIVE_DAYS}
    groups = {name: [player] for name, player in exact.items()} | {f"{MODELED} modeled players": modeled}
    for name, players in groups.items():
        score, points = (
            [statistics.mean(x for each in players for x in costs[each, column, skip]) for skip in SKIPS[1:]]
            for column in ("score", "points")
        )
        report.note(
            f"The mean cost of missing the largest and the smallest, {name}",
            f"{100 * score[0] / WHOLE:.1f} and {100 * score[1] / WHOLE:.1f} of score; "
            f"{points[0]:.0f} and {points[1]:.0f} points",
        )
    excess = max(
        largest - smallest
        for each in exact.values()
        for largest, smallest in zip(*(costs[each, "score", skip] for skip in SKIPS[1:]), strict=True)
    )
    figures = "with the same share each day, the most score that it costs beyond the smallest"
    report.judge("Missing a week's largest puzzle", figures, 100 * max(excess, 0) / WHOLE, most=0)


def _triplet(player: Player, skip: str) -> Player:
    return replace(player, name=f"{player.name} {skip}")


async def _weeks(seed: int) -> list[list[Round]]:
    """The dailies that the seed will bring, each week's smallest first. Play has no say in them."""
    async with new_venue([], seed) as venue:
        days = FastForward(venue)
        dailies = [await days.open_day(day) for day in range(LEAGUE_DAYS)]
    return [
        sorted(dailies[at : at + 7], key=lambda each: each.puzzle.total) for at in range(0, LEAGUE_DAYS, 7)
    ]


def _words(seed: int, modeled: list[Player], daily: Round, size: int) -> Iterator[tuple[Player, list[str]]]:
    """`size` is the puzzle's place in its week, from 0 for the smallest."""
    yield DAILY, sorted(daily.puzzle.required)
    if size not in (2, 4):
        yield FIVE_DAYS, sorted(daily.puzzle.required)
    for visit in visits(seed, modeled, daily.number - 1, daily.puzzle):
        yield visit.player, visit.words


async def _costs(seed: int, modeled: list[Player]) -> Costs:
    weeks, players, costs = await _weeks(seed), [DAILY, FIVE_DAYS, *modeled], {}
    async with new_venue([_triplet(each, skip) for each in players for skip in SKIPS], seed) as venue:
        days = FastForward(venue)
        for day in range(LEAGUE_DAYS):
            daily = await days.open_day(day)
            size = [each.puzzle.tiles for each in weeks[day // 7]].index(daily.puzzle.tiles)
            await days.game.submit(
                [
                    days.guess(daily, _triplet(player, skip), words, player.hour)
                    for player, words in _words(seed, modeled, daily, size)
                    for skip in SKIPS
                    if skip != {0: "smallest", 6: "largest"}.get(size)
                ]
            )
        for column in ("score", "points"):
            for week in weeks:
                period = holding("week", week[0].day)
                sums = await venue.database.ask(periods.sums, venue.guild_id, period, column)
                for player in players:
                    own = {skip: sums.get(venue.users[_triplet(player, skip)].id, 0) for skip in SKIPS}
                    for skip in SKIPS[1:]:
                        costs.setdefault((player, column, skip), []).append(own["none"] - own[skip])
    return costs
