"""When rounds open and close, in a server's own time zone."""

from datetime import UTC, date, datetime, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from bot.game.servers import Server

Period = Literal["today", "week", "month", "all"]

DAY = timedelta(days=1)
SHORTEST_ROUND = timedelta(hours=12)
# A post due at 23:59 that goes out at 00:01 is still the earlier date's.
LATE_POST_GRACE = timedelta(hours=3)


def local_date(server: Server, moment: datetime) -> date:
    return moment.astimezone(ZoneInfo(server.zone)).date()


def post_moment(server: Server, day: date) -> datetime:
    """A time that daylight saving skips falls an hour later; one it repeats, at its first occurrence."""
    return datetime.combine(day, server.post_time, ZoneInfo(server.zone)).astimezone(UTC)


def next_opening(server: Server, now: datetime) -> datetime | None:
    """When the server's next round is due, a live one aside. It may lie in the past."""
    if server.paused or server.left_at:
        return None
    return post_moment(server, server.last_day + DAY) if server.last_day else now


def day_to_open(server: Server, now: datetime) -> date:
    """The date of a round that opens now. Dates missed in an outage are skipped."""
    today = local_date(server, now)
    if server.last_day is None:
        return today
    following = server.last_day + DAY
    if now - post_moment(server, following) < LATE_POST_GRACE:
        return following
    return max(today, following)


def closing(server: Server, day: date, now: datetime) -> datetime:
    """When a round of that date, opening now, closes: at the first posting time that gives it 12 hours."""
    closes_at = post_moment(server, day + DAY)
    return closes_at if closes_at >= now + SHORTEST_ROUND else closing(server, day + DAY, now)


def last_day_covered(server: Server, day: date, closes_at: datetime) -> date:
    """The last date that gets no daily after the live one of that day, so that the next comes about on time.

    It is later than the day itself when the posting time has moved to well before the live round closes.
    """
    while post_moment(server, day + DAY) + LATE_POST_GRACE < closes_at:
        day += DAY
    return day


def first_day(period: Period, day: date) -> date:
    """The start of the period that holds the day. Weeks start on Monday."""
    starts = {"today": day, "week": day - day.weekday() * DAY, "month": day.replace(day=1), "all": date.min}
    return starts[period]
