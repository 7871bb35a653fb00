"""Who a daily's recap celebrates, beyond its standings."""

from dataclasses import dataclass, field

from bot.game import calendar
from bot.game.calendar import Period
from bot.game.servers import Server
from bot.service import leaderboard
from bot.service.views import RoundView
from bot.storage.database import Connection
from bot.storage.scores import Entry


@dataclass(frozen=True)
class Honors:
    champions: dict[Period, list[Entry]] = field(default_factory=dict)  # of the periods that the day ends


async def of_daily(connection: Connection, server: Server, view: RoundView) -> Honors:
    """The honors for a closed daily's recap."""
    day = view.round.day
    following = max(day + calendar.DAY, server.last_day or day)
    periods: tuple[Period, ...] = ("week", "month")
    return Honors(
        {
            period: await leaderboard.champions(connection, server.guild_id, period, day)
            for period in periods
            if calendar.first_day(period, following) > day
        }
    )
