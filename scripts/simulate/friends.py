"""Four friends of very unequal skill, for eight weeks."""

import asyncio
import statistics

from bot.service.scores import seasons
from scripts.bench_bot.report import Report
from scripts.simulate import honors
from scripts.simulate.fast_forward import FastForward
from scripts.simulate.honors import Honors, count
from scripts.simulate.players import FRIENDS, make_friends
from scripts.simulate.playthrough import Playthrough, play
from scripts.simulate.posts import judge_posts
from scripts.simulate.venue import LEAGUE_DAYS, MONDAY, new_venue

LEAST_PAR, MOST_PAR = 0.12, 0.45
SEASON_WEEKS, SEEDS = 4, 20


def measure(report: Report, seed: int) -> None:
    played, won = asyncio.run(_on_the_bot(seed))
    for day, names in zip(played.days, won.day_pars, strict=True):
        line = next((line for line in day.recap.splitlines() if "beat their par" in line), "")
        assert names == {name for name in FRIENDS if name in line}, day.recap
    for name, skill in FRIENDS.items():
        report.note(
            f"Friend {name}",
            f"skill {skill}, mean share {won.mean_share(name):.0%} on {len(won.shares[name])} days; "
            f"day's wins {count(name, won.day_wins)}, crowns {count(name, won.crowns)}, "
            f"day's par honors {count(name, won.day_pars)}, week's {count(name, won.week_pars)}",
        )
    # Days count even if the friend did not come, or nobody had a par yet.
    rates, days = _par_rates(won, LEAGUE_DAYS), f"as a part of all {LEAGUE_DAYS} days"
    report.note("Friends, days with no par honor", str(LEAGUE_DAYS - _days_given(won)))
    report.judge("Friends, the fewest par honors", days, min(rates), least=LEAST_PAR)
    report.judge("Friends, the most par honors", days, max(rates), most=MOST_PAR)
    judge_posts(report, "Friends", played)


def over_seeds(report: Report, seed: int) -> None:
    """How much of that is luck. It has no target of its own."""
    runs = []
    for each in range(seed, seed + SEEDS):
        runs.append(won := asyncio.run(_quickly(each)))
        counts = ", ".join(str(count(name, won.day_pars)) for name in FRIENDS)
        report.note(f"Seed {each}, par honors from weakest to best", f"{counts}, on {_days_given(won)} days")
    for name in FRIENDS:
        share, pars, wins, crowns = (
            statistics.mean(won.mean_share(name) for won in runs),
            *(
                statistics.mean(name in names for won in runs for names in getattr(won, honor))
                for honor in ("day_pars", "day_wins", "crowns")
            ),
        )
        report.note(
            f"Friend {name}, over all seeds",
            f"mean share {share:.0%}; day's par honors {pars:.1%}, wins {wins:.1%}, crowns {crowns:.1%}",
        )
    for days, counted in {"all days": lambda _: LEAGUE_DAYS, "the days with an honor": _days_given}.items():
        met = sum(
            all(LEAST_PAR <= rate <= MOST_PAR for rate in _par_rates(won, counted(won))) for won in runs
        )
        report.note(
            f"Seeds with all four on {LEAST_PAR:.0%} to {MOST_PAR:.0%} of {days}", f"{met} of {SEEDS}"
        )


def _par_rates(won: Honors, days: int) -> list[float]:
    return [count(name, won.day_pars) / days for name in FRIENDS]


def _days_given(won: Honors) -> int:
    """The days that had a par honor."""
    return sum(map(bool, won.day_pars))


async def _on_the_bot(seed: int) -> tuple[Playthrough, Honors]:
    async with new_venue(make_friends(seed), seed) as venue:
        await seasons.start(venue.database, venue.guild_id, "Cup", SEASON_WEEKS, (), MONDAY)
        return await play(venue, range(LEAGUE_DAYS)), await honors.read(venue)


async def _quickly(seed: int) -> Honors:
    async with new_venue(make_friends(seed), seed) as venue:
        await FastForward(venue).play_days(LEAGUE_DAYS)
        return await honors.read(venue)
