"""Who won what in eight weeks, by the queries that the recaps and the tables use."""

import statistics
from dataclasses import dataclass
from datetime import date, timedelta

from bot.game.par import WHOLE
from bot.game.periods import holding
from bot.service.scores.leaderboard import closest_to_par
from bot.storage import leaderboards, periods, shares
from scripts.simulate.venue import LEAGUE_DAYS, MONDAY, Venue

Names = set[str]  # of those who share one honor; empty if nobody took it


@dataclass(frozen=True)
class Honors:
    day_wins: list[Names]
    day_pars: list[Names]
    crowns: list[Names]
    week_pars: list[Names]
    podiums: list[Names]  # the top three of each drawn division in each week; the open division has none
    shares: dict[str, list[float]]  # of the days that each player played

    def mean_share(self, name: str) -> float:
        return statistics.mean(self.shares[name])


def count(name: str, honors: list[Names]) -> int:
    return sum(name in each for each in honors)


async def read(venue: Venue) -> Honors:
    guild_id, days = venue.guild_id, [MONDAY.date() + timedelta(day) for day in range(LEAGUE_DAYS)]
    weeks = [holding("week", day) for day in days[::7]]
    async with venue.database.read() as connection:

        async def best(values: leaderboards.Values, places: int = 1) -> Names:
            entries = await leaderboards.top(connection, guild_id, values, len(venue.users))
            return {each.name for each in entries if 1 <= each.place <= places}

        async def par_honor(day: date) -> Names:
            above = await best(leaderboards.of_day(guild_id, "par", day))
            return above or {each.name for each in await closest_to_par(connection, guild_id, day)}

        return Honors(
            day_wins=[await best(leaderboards.of_day(guild_id, "points", day)) for day in days],
            day_pars=[await par_honor(day) for day in days],
            crowns=[await best(leaderboards.of_period(guild_id, "score", week)) for week in weeks],
            week_pars=[await best(leaderboards.of_period(guild_id, "par", week)) for week in weeks],
            podiums=[
                await best(leaderboards.of_period(guild_id, "score", week, 1 + number), places=3)
                for week in weeks
                for number in range(await periods.count_divisions(connection, guild_id, week))
            ],
            shares={
                player.name: [
                    each.share / WHOLE
                    for each in await shares.latest(connection, guild_id, user.id, len(days))
                ]
                for player, user in venue.users.items()
            },
        )
