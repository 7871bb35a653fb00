"""A player's wish to be told, at their own time, of a daily that they have not played."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Self

from bot.engine import fold
from bot.game.calendar import DAY
from bot.languages import LANGUAGES
from bot.when.zones import zone_info

MOST_UNHEEDED = 14  # in a row, after which a reminder stops
LATEST = timedelta(hours=2)  # after its time. Any later, as after an outage, and it might wake someone.


def is_stop_word(word: str) -> bool:
    """As typed for a time, or in reply. A reply tells nothing of its language, so those of all count."""
    return any(fold(word).strip() in each.stop_words for each in LANGUAGES.values())


def next_moment(at: time, zone: str, after: datetime) -> datetime:
    """A time that daylight saving skips falls an hour later; one that it repeats comes only once."""
    today = after.astimezone(zone_info(zone)).date()
    moments = (datetime.combine(today + days * DAY, at, zone_info(zone)).astimezone(UTC) for days in range(3))
    return next(moment for moment in moments if moment > after)


@dataclass(frozen=True)
class Reminder:
    guild_id: int
    user_id: int
    at: time
    zone: str
    due_at: datetime
    last_day: date | None = None  # of the last daily that it was sent for
    unheeded: int = 0  # how many have been sent since the player last played

    def is_on_time(self, now: datetime) -> bool:
        return next_moment(self.at, self.zone, now - LATEST) <= now

    def moved_on(self, now: datetime) -> Self:
        return replace(self, due_at=next_moment(self.at, self.zone, now))

    def sent_for(self, day: date, last_played: date | None) -> Self:
        was_heeded = last_played and self.last_day and last_played >= self.last_day
        return replace(self, last_day=day, unheeded=1 if was_heeded else self.unheeded + 1)

    @property
    def has_lapsed(self) -> bool:
        return self.unheeded >= MOST_UNHEEDED
