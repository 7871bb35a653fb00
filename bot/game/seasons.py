"""A season is a named run of dailies. It is counted in dailies and not in dates, so it waits out a pause."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from bot.engine import fold
from bot.errors import InputError
from bot.game.periods import UNITS, Period, counted_of, holding
from bot.translation import mark, tr
from bot.when.dates import day_span

MOST_WEEKS, LONGEST_NAME = 26, 32
KEY_START = "season "  # of its period's key, before its number
_TEAM_SCORES = 3
_WEEK = 7
_NUMBERED_TEAMS = (
    mark("Clover"),
    mark("Heather"),
    mark("Lavender"),
    mark("Poppy"),
    mark("Thistle"),
    mark("Aster"),
    mark("Sage"),
    mark("Thyme"),
)
MOST_TEAMS = len(_NUMBERED_TEAMS)


@dataclass(frozen=True)
class Season:
    guild_id: int
    number: int  # from 1 in each server
    name: str
    weeks: int
    teams: tuple[str, ...]  # their names; a team is known by its place here
    first_day: date
    last_day: date | None = None  # once it is over
    days: tuple[date, ...] = ()  # of its dailies so far
    team_scores: tuple[int, ...] = ()  # for each week, how many scores make a team's; empty until a join

    @property
    def is_over(self) -> bool:
        return self.last_day is not None

    @property
    def dailies(self) -> int:
        """How many it has, unless it is ended early."""
        return _WEEK * self.weeks

    @property
    def week(self) -> int:
        """The week of its latest daily, from 0."""
        return max(len(self.days) - 1, 0) // _WEEK

    @property
    def period(self) -> Period:
        # Ending early changes no score, so whoever is first just then is champion.
        last = self.last_day or date.max
        return Period(f"{KEY_START}{self.number}", self.first_day, last, counted_of(self.dailies))

    def week_in_play(self, *, has_open_daily: bool) -> int:
        """The week that is not finished yet, which between two dailies may be the next."""
        return self.week if has_open_daily else len(self.days) // _WEEK

    def with_sizes(self, sizes: Iterable[int], week: int) -> "Season":
        """From that week on, no more scores count than the smallest team with any members can bring."""
        earlier = (self.team_scores or (0,) * self.weeks)[:week]
        return replace(self, team_scores=earlier + (min(_TEAM_SCORES, *sizes),) * (self.weeks - week))

    @property
    def progress(self) -> str:
        if not self.days:
            return (
                tr("It ended before its first puzzle")
                if self.is_over
                else tr("It starts with the next puzzle")
            )
        if self.is_over:
            year = str(self.days[-1].year)
            return tr("Played {days}, {year}", days=day_span(self.days[0], self.days[-1]), year=year)
        day, total = len(self.days), self.dailies
        return (
            tr("Day {day} of {total}: the last!", day=day, total=total)
            if day == total
            else tr("Day {day} of {total}", day=day, total=total)
        )

    def team_week(self, team: int, week: int) -> Period:
        """One week of the season, for the members of one team."""
        days = self.days[_WEEK * week :][:_WEEK] or (date.max,)
        return Period(f"{self.period.key} team {team} week {week}", days[0], days[-1], counted_of(_WEEK))


def team_rule() -> str:
    return tr(
        "A team's week is its best {team_scores} scores, or as many as the smallest team has members.",
        team_scores=_TEAM_SCORES,
    )


def periods_of(day: date, season: Season | None, team: int | None) -> list[Period]:
    """All the periods for which a player's daily counts, given the running season and their team in it."""
    periods = [holding(unit, day) for unit in UNITS]
    if season and day in season.days:
        periods.append(season.period)
        if team is not None:
            periods.append(season.team_week(team, season.days.index(day) // _WEEK))
    return periods


def parse_teams(typed: str) -> tuple[str, ...]:
    """Teams' names from a list of them, or from how many there should be. Raises InputError."""
    typed = " ".join(typed.split())
    if typed.lower() in ("", "0", "no", "none", "false", tr("no")):
        return ()
    teams, yes = (re.escape(fold(each)) for each in (tr("teams"), tr("yes")))
    if count := re.fullmatch(rf"(\d{{1,3}})(?: teams| {teams})?|yes|true|{yes}", fold(typed)):
        wanted = int(count[1] or 2)
        names = list(map(tr, _NUMBERED_TEAMS[:wanted]))
    else:
        *first, last = re.split(r"[,;/|，、]", typed)
        parts = [*first, *re.split(rf" (?:vs?\.?|versus|and|&|{tr('and')}) ", last, flags=re.IGNORECASE)]
        names = [each.strip() for each in parts if each.strip()]
        wanted = len(names)
    if not 2 <= wanted <= MOST_TEAMS:
        raise InputError(
            tr(
                "Give 2 to {most_teams} teams with commas between them, such as `Red, Blue`, or just how "
                "many.",
                most_teams=MOST_TEAMS,
            )
        )
    if max(map(len, names)) > LONGEST_NAME:
        raise InputError(
            tr("A team's name can have up to {longest_name} characters.", longest_name=LONGEST_NAME)
        )
    if len({each.casefold() for each in names}) < len(names):
        raise InputError(tr("Each team needs a name of its own."))
    return tuple(names)
