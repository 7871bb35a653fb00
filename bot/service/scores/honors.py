"""Who a daily's recap celebrates, beyond its standings."""

from dataclasses import dataclass, field, replace
from datetime import date

from bot.game import calendar
from bot.game.periods import UNITS, Period, Unit, before, holding
from bot.game.servers import Server
from bot.service.play.views import RoundView
from bot.service.scores import leaderboard, week_review
from bot.service.scores.seasons import SeasonTable, table_of
from bot.service.scores.week_review import WeekReview
from bot.storage import leaderboards, names, rounds, seasons, shares, turnout
from bot.storage.database import Connection
from bot.storage.leaderboards import Entry
from bot.storage.shares import Played

MOST_COMPARED = 5000  # players a day, with their own past
EARLIER_DAYS_NEEDED = 2  # before a day can be a best
_MOST_ABOVE_PAR = 20


@dataclass(frozen=True)
class Honors:
    champions: dict[Unit, list[Entry]] = field(default_factory=dict)  # of the periods that this post crowns
    periods: dict[Unit, Period] = field(default_factory=dict)  # those periods
    crowns_through: date = date.min  # the server's `crowned_through`, once this is posted
    ended_season: SeasonTable | None = None  # whose ceremony this post is
    week: WeekReview | None = None  # of the week that it crowns
    # The rest is only for a recap.
    running_season: SeasonTable | None = None  # on Mondays, and as its last day opens
    group_streak: int = 0
    above_par: list[Entry] = field(default_factory=list)  # the day's best
    closest_to_par: list[Entry] = field(default_factory=list)  # if nobody is above
    personal_bests: list[Played] = field(default_factory=list)
    streaks: list[Played] = field(default_factory=list)  # those that reached a milestone, longest first
    finder_names: dict[int, str] = field(default_factory=dict)  # of those who alone found a word


async def of_daily(connection: Connection, server: Server, view: RoundView) -> Honors:
    """The honors for a closed daily's recap."""
    round_, guild_id = view.round, server.guild_id
    honors = await crowns(connection, server, max(round_.day + calendar.DAY, server.last_day or round_.day))
    season = await seasons.get(connection, guild_id) if server.has_season else None
    if season and (honors.week or (view.standings and len(season.days) == season.dailies)):
        honors = replace(honors, running_season=await table_of(connection, season))
    if not view.standings:
        return honors
    played = await shares.played(connection, round_, MOST_COMPARED)
    alone = {each.first_finder_id for each in view.found_words.values() if each.finders == 1}
    named = await names.of_players(connection, {(guild_id, id_) for id_ in alone if id_})
    by_par = leaderboards.of_day(guild_id, "par", round_.day)
    above_par = await leaderboards.top(connection, guild_id, by_par, _MOST_ABOVE_PAR)
    return replace(
        honors,
        group_streak=await turnout.group_streak(connection, round_),
        above_par=above_par,
        closest_to_par=[]
        if above_par
        else await leaderboard.closest_to_par(connection, guild_id, round_.day),
        personal_bests=await _personal_bests(connection, view, played),
        streaks=sorted(
            (each for each in played if _is_milestone(each.streak)), key=lambda each: -each.streak
        ),
        finder_names={user_id: name for (_, user_id), name in named.items()},
    )


async def crowns(connection: Connection, server: Server, today: date) -> Honors:
    """The champions of the last week, month and season played before that puzzle day, if not yet crowned."""
    crowned, champions, periods = server.crowned_through or date.min, {}, {}
    for unit in UNITS:
        up_to = before(unit, today).last
        last = await rounds.latest(connection, server.guild_id, up_to=up_to) if up_to > crowned else None
        if last and (period := holding(unit, last.day)).last > crowned:
            champions[unit], periods[unit] = await leaderboard.champions(connection, server, period), period
    season = await seasons.uncelebrated(connection, server.guild_id)
    ended_season = await table_of(connection, season) if season else None
    week = (
        await week_review.of_week(connection, server.guild_id, periods["week"])
        if champions.get("week")
        else None
    )
    return Honors(champions, periods, max(crowned, today - calendar.DAY), ended_season, week)


async def _personal_bests(connection: Connection, view: RoundView, played: list[Played]) -> list[Played]:
    """Those whose share is their greatest in a year. The past week rules most of them out cheaply."""
    round_ = view.round
    week = await shares.histories(
        connection, round_, [each.user_id for each in played], round_.day - 7 * calendar.DAY
    )
    rising = [each for each in played if each.user_id not in week or each.share > week[each.user_id].best]
    year = await shares.histories(
        connection, round_, [each.user_id for each in rising], round_.day - 365 * calendar.DAY
    )
    pasts = ((each, year[each.user_id]) for each in rising if each.user_id in year)
    return [each for each, past in pasts if past.days >= EARLIER_DAYS_NEEDED and each.share > past.best]


def _is_milestone(streak: int) -> bool:
    return streak in (7, 14, 30) or (streak > 0 and (streak % 50 == 0 or streak % 365 == 0))
