"""When rounds open and close, in a server's own time zone."""

from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from bot.game.servers import Server
from bot.when.zones import zone_info

DAY = timedelta(days=1)
SHORTEST_ROUND = timedelta(hours=12)
# A post due at 23:59 that goes out at 00:01 is still the earlier date's.
LATE_POST_GRACE = timedelta(hours=3)


def local_date(server: Server, moment: datetime) -> date:
    return moment.astimezone(zone_info(server.zone)).date()


def post_moment(server: Server, day: date) -> datetime:
    """A time that daylight saving skips falls an hour later; one it repeats, at its first occurrence."""
    return datetime.combine(day, server.post_time, zone_info(server.zone)).astimezone(UTC)


def next_opening(server: Server, now: datetime) -> datetime | None:
    """When the server's next round is due, a live one aside. It may lie in the past."""
    if server.paused or server.left_at or not server.has_dailies:
        return None
    return post_moment(server, server.last_day + DAY) if server.last_day else now


class Opening(NamedTuple):
    day: date
    closes_at: datetime
    last_day: date  # the next date too, if it opens so late that it stays open through that one


def next_daily(server: Server, last_closed_at: datetime | None, now: datetime) -> Opening:
    """The dates of a daily that opens now, and when it closes. Dates missed in an outage are skipped."""
    day = local_date(server, now)
    if server.last_day:
        following = server.last_day + DAY
        if last_closed_at and now - last_closed_at < LATE_POST_GRACE:
            # After a change of time or zone, shorter rounds catch up with it, so that each date has one.
            return Opening(
                following, max(post_moment(server, following + DAY), now + SHORTEST_ROUND), following
            )
        day = following if now - post_moment(server, following) < LATE_POST_GRACE else max(day, following)
    last_day = day
    while post_moment(server, last_day + DAY) < now + SHORTEST_ROUND:
        last_day += DAY
    return Opening(day, post_moment(server, last_day + DAY), last_day)
