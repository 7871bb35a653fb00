"""A server's settings, and where its calendar stands."""

from dataclasses import dataclass
from datetime import date, datetime

from bot.game.kinds import KINDS, kind_after
from bot.game.kinds.kind import Kind
from bot.game.settings import Settings

LOCAL_ID = 1  # of the made-up server of `pangram play`


@dataclass(frozen=True)
class Server(Settings):
    guild_id: int
    # Someone with Manage Roles has said that the role opens none of the channels that the bot cannot see.
    ping_role_confirmed: bool = False
    champion_role_confirmed: bool = False
    last_day: date | None = None  # that the dailies so far have covered
    crowned_through: date | None = None  # weeks and months that ended by this day have had their champions
    points_crowned_through: date | None = None  # and those that ended by this one were decided by points
    has_season: bool = False  # one is running
    due_at: datetime | None = None  # when the tick next has work here
    role_check_at: datetime | None = None  # when to see next that the right players have the champion role
    failures: int = 0  # posts that failed in a row
    problem: str | None = None  # why the last post failed
    left_at: datetime | None = None  # when the bot was removed

    @property
    def has_dailies(self) -> bool:
        """Whether it has been set up. One that has not may still play matches."""
        return bool(self.channel_id)

    def next_kind(self, previous: Kind | None) -> Kind:
        """The kind of the daily that follows one of that kind."""
        return KINDS.get(self.puzzle) or kind_after(previous)
