"""A server's settings, and where its calendar stands."""

from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Literal

from bot.engine.selection import Size
from bot.engine.wordlists import Spelling
from bot.game.modes import BonusRule, ServerMode
from bot.game.puzzle import Kind

Rotation = Literal["honeycomb", "wheel", "alternate"]
Announce = Literal["all", "few", "none"]


@dataclass(frozen=True)
class Server:
    guild_id: int
    channel_id: int
    post_time: time = time(0, 0)
    zone: str = "UTC"
    mode: ServerMode = "hive"
    puzzle: Rotation = "honeycomb"
    size: Size = "classic"
    spelling: Spelling = "us"
    bonus: BonusRule = "points"
    announce: Announce = "all"
    clues: bool = True
    family: bool = False  # crude words neither score nor show
    challenges: bool = True
    ping_role_id: int | None = None
    champion_role_id: int | None = None
    # Someone with Manage Roles has said that the role opens none of the channels that the bot cannot see.
    ping_role_confirmed: bool = False
    champion_role_confirmed: bool = False
    word_limit: int = 0  # none
    next_letters: str | None = None  # an admin's choice for the next daily, center first
    paused: bool = False
    last_day: date | None = None  # of the latest daily
    crowned_through: date | None = None  # weeks and months that ended by this day have had their champions
    due_at: datetime | None = None  # when the tick next has work here
    role_check_at: datetime | None = None  # when to see next that the right players have the champion role
    failures: int = 0  # posts that failed in a row
    problem: str | None = None  # why the last post failed
    left_at: datetime | None = None  # when the bot was removed

    def kind_after(self, previous: Kind | None) -> Kind:
        """The kind of the daily that follows one of that kind."""
        if self.puzzle == "alternate":
            return "wheel" if previous == "honeycomb" else "honeycomb"
        return self.puzzle
