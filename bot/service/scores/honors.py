"""Who a daily's recap celebrates, beyond its standings."""

from dataclasses import dataclass, field, replace
from datetime import date

from bot.game import calendar
from bot.game.calendar import Period
from bot.game.servers import Server
from bot.service.play.views import RoundView
from bot.service.scores import leaderboard
from bot.storage import names, rounds, shares
from bot.storage.database import Connection
from bot.storage.scores import Entry
from bot.storage.shares import History, Played

MOST_COMPARED = 5000  # players a day, with their own past
EARLIER_DAYS_NEEDED = 2  # before a day can be a best or an improvement
LEAST_IMPROVEMENT = shares.WHOLE // 20
_CROWNED: tuple[Period, ...] = ("week", "month")


@dataclass(frozen=True)
class Honors:
    champions: dict[Period, list[Entry]] = field(default_factory=dict)  # of the periods that this post crowns
    last_days: dict[Period, date] = field(default_factory=dict)  # of those periods
    crowns_through: date = date.min  # the server's `crowned_through`, once this is posted
    personal_bests: list[Played] = field(default_factory=list)
    most_improved: tuple[Played, History] | None = None  # with their past week
    streaks: list[Played] = field(default_factory=list)  # those that reached a milestone, longest first
    finder_names: dict[int, str] = field(default_factory=dict)  # of the players who were first to a word


async def of_daily(connection: Connection, server: Server, view: RoundView) -> Honors:
    """The honors for a closed daily's recap."""
    round_ = view.round
    honors = await crowns(connection, server, max(round_.day + calendar.DAY, server.last_day or round_.day))
    if not view.standings:
        return honors
    played = await shares.played(connection, round_, MOST_COMPARED)
    week = await shares.histories(
        connection, round_, [each.user_id for each in played], round_.day - 7 * calendar.DAY
    )
    rising = [each for each in played if each.user_id not in week or each.share > week[each.user_id].best]
    year = await shares.histories(
        connection, round_, [each.user_id for each in rising], round_.day - 365 * calendar.DAY
    )
    first_finders = {each.first_finder_id for each in view.found_words.values() if each.first_finder_id}
    named = await names.of_players(connection, {(round_.guild_id, id_) for id_ in first_finders})
    return replace(
        honors,
        personal_bests=[each for each, past in _with_past(rising, year) if each.share > past.best],
        most_improved=max(
            (pair for pair in _with_past(played, week) if _rise(pair) >= LEAST_IMPROVEMENT),
            key=_rise,
            default=None,
        ),
        streaks=sorted(
            (each for each in played if _is_milestone(each.streak)), key=lambda each: -each.streak
        ),
        finder_names={user_id: name for (_, user_id), name in named.items()},
    )


async def crowns(connection: Connection, server: Server, today: date) -> Honors:
    """The champions of the last week and month played before that puzzle day, if not yet crowned."""
    crowned, champions, last_days = server.crowned_through or date.min, {}, {}
    for period in _CROWNED:
        before = calendar.first_day(period, today) - calendar.DAY
        last = await rounds.latest(connection, server.guild_id, up_to=before) if before > crowned else None
        if last and (last_day := calendar.last_day(period, last.day)) > crowned:
            champions[period] = await leaderboard.champions(connection, server.guild_id, period, last_day)
            last_days[period] = last_day
    return Honors(champions, last_days, max(crowned, today - calendar.DAY))


def _with_past(played: list[Played], pasts: dict[int, History]) -> list[tuple[Played, History]]:
    """The players who have enough earlier days to compare with, and those days."""
    known = ((each, pasts[each.user_id]) for each in played if each.user_id in pasts)
    return [(each, past) for each, past in known if past.days >= EARLIER_DAYS_NEEDED]


def _rise(pair: tuple[Played, History]) -> int:
    return pair[0].share - pair[1].mean


def _is_milestone(streak: int) -> bool:
    return streak in (7, 14, 30) or (streak > 0 and (streak % 50 == 0 or streak % 365 == 0))
