"""A season is a named run of dailies. It is counted in dailies and not in dates, so it waits out a pause."""

import re
from dataclasses import dataclass
from datetime import date

from bot.errors import InputError
from bot.game.periods import UNITS, Period, counted_of, holding

MOST_WEEKS, LONGEST_NAME = 26, 32
TEAM_SCORES = 3  # of its members' scores, the best of which make a team's week
_WEEK = 7
_NUMBERED_TEAMS = ("Clover", "Heather", "Lavender", "Poppy", "Thistle", "Aster", "Sage", "Thyme")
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
        return Period(f"season {self.number}", self.first_day, last, counted_of(self.dailies))

    def team_week(self, team: int, week: int) -> Period:
        """One week of the season, for the members of one team."""
        days = self.days[_WEEK * week :][:_WEEK] or (self.first_day,)
        return Period(f"{self.period.key} team {team} week {week}", days[0], days[-1], counted_of(_WEEK))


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
    if typed.lower() in ("", "0", "no", "none", "false"):
        return ()
    if count := re.fullmatch(r"(\d{1,3})(?: teams)?|yes|true", typed, re.IGNORECASE):
        names = [*_NUMBERED_TEAMS, ""][: int(count[1] or 2)]
    else:
        between = r"[,;/|，、]" if re.search(r"[,;/|，、]", typed) else r" (?:vs?\.?|versus|and|&) "
        names = [each.strip() for each in re.split(between, typed, flags=re.IGNORECASE) if each.strip()]
    if not 2 <= len(names) <= MOST_TEAMS:
        raise InputError(
            f"Give 2 to {MOST_TEAMS} teams with commas between them, such as `Red, Blue`, or just how many."
        )
    if max(map(len, names)) > LONGEST_NAME:
        raise InputError(f"A team's name can have up to {LONGEST_NAME} characters.")
    if len({each.casefold() for each in names}) < len(names):
        raise InputError("Each team needs a name of its own.")
    return tuple(names)
