"""Three hundred players for eight weeks. The last is on the real bot, and opens with a season's ceremony."""

import asyncio

from bot.service.scores import seasons
from scripts.bench_bot.report import Report
from scripts.simulate import honors
from scripts.simulate.fast_forward import FastForward
from scripts.simulate.honors import Honors
from scripts.simulate.players import make_crowd
from scripts.simulate.playthrough import Playthrough, play
from scripts.simulate.posts import judge_posts
from scripts.simulate.venue import LEAGUE_DAYS, MONDAY, new_venue

PLAYERS, QUICK_WEEKS = 300, 7
LEAST_HONORED = 2 / 3


def measure(report: Report, seed: int) -> None:
    played, won = asyncio.run(_play(seed))
    regulars = {name for name, days in won.shares.items() if len(days) >= LEAGUE_DAYS / 2}
    kinds = {
        "a day": won.day_wins,
        "a day's par honor": won.day_pars,
        "a week": won.crowns,
        "a week's par honor": won.week_pars,
        "a place in a division's top three": won.podiums,
    }
    honored = set()
    for kind, given in kinds.items():
        honored |= (names := regulars & set().union(*given))
        report.note(f"Crowd, regulars who won {kind}", str(len(names)))
    by_strength = sorted(regulars, key=won.mean_share)
    thirds = [by_strength[len(regulars) * each // 3 : len(regulars) * (each + 1) // 3] for each in range(3)]
    report.note(
        "Crowd, honored in each third from weakest to best",
        ", ".join(f"{len(honored.intersection(each)) / len(each):.0%}" for each in thirds),
    )
    figures = f"{len(honored)} of the {len(regulars)} who played half of the days"
    report.judge("Crowd, regulars with any of those", figures, len(honored) / len(regulars), LEAST_HONORED)
    judge_posts(report, "Crowd", played)


async def _play(seed: int) -> tuple[Playthrough, Honors]:
    async with new_venue(make_crowd(seed, PLAYERS), seed) as venue:
        await seasons.start(venue.database, venue.guild_id, "Cup", QUICK_WEEKS, (), MONDAY)
        await FastForward(venue).play_days(7 * QUICK_WEEKS)
        played = await play(venue, range(7 * QUICK_WEEKS, LEAGUE_DAYS), in_one_message=True)
        return played, await honors.read(venue)
