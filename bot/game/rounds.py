"""A server, its rounds and what was found in them."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Literal, NamedTuple

from bot.engine.selection import Size
from bot.engine.wordlists import Spelling
from bot.game.puzzle import Kind, Puzzle

Mode = Literal["hive", "race"]
Rotation = Literal["honeycomb", "wheel", "alternate"]

WORD_LIMIT_LASTS = timedelta(hours=12)


@dataclass(frozen=True)
class Server:
    guild_id: int
    channel_id: int
    post_time: time = time(0, 0)
    zone: str = "UTC"
    mode: Mode = "hive"
    puzzle: Rotation = "honeycomb"
    size: Size = "classic"
    spelling: Spelling = "us"
    ping_role_id: int | None = None
    word_limit: int = 0  # none
    paused: bool = False
    last_day: date | None = None
    due_at: datetime | None = None  # when the tick next has work here
    failures: int = 0
    problem: str | None = None  # why the last post failed
    left_at: datetime | None = None

    def kind_after(self, previous: Kind | None) -> Kind:
        if self.puzzle == "alternate":
            return "wheel" if previous == "honeycomb" else "honeycomb"
        return self.puzzle


@dataclass(frozen=True)
class Round:
    id: int
    guild_id: int
    number: int  # counts only posted rounds, so a day without one breaks no streak
    day: date
    mode: Mode
    puzzle: Puzzle
    word_limit: int
    channel_id: int
    opens_at: datetime
    closes_at: datetime
    read_through: int = 0  # the newest channel message that has been judged
    board_id: int | None = None
    posted: bool = False
    stale: int = 0  # changes that the board does not show yet
    closed: bool = False  # its recap has been queued

    def is_open(self, moment: datetime) -> bool:
        return self.opens_at <= moment < self.closes_at

    @property
    def venue(self) -> "Venue":
        return Venue(
            self.id, self.guild_id, self.channel_id, self.mode, self.puzzle.center, self.puzzle.outer,
            self.opens_at, self.closes_at, self.read_through,
        )  # fmt: skip

    def team_of(self, user_id: int) -> int:
        """Each word scores once per team: the server in a hive, the player in a race."""
        return self.guild_id if self.mode == "hive" else user_id

    @property
    def word_limit_ends(self) -> datetime:
        return self.opens_at + WORD_LIMIT_LASTS

    def limit_at(self, moment: datetime) -> int | None:
        """How many words one player may have claimed by then, if there is a limit."""
        applies = self.mode == "hive" and self.word_limit and moment < self.word_limit_ends
        return self.word_limit if applies else None


@dataclass(frozen=True, slots=True)
class Venue:
    """Just enough of a round to tell guesses from chat without asking the database."""

    round_id: int
    guild_id: int
    channel_id: int
    mode: Mode
    center: str
    outer: str
    opens_at: datetime
    closes_at: datetime
    read_through: int

    def is_open(self, moment: datetime) -> bool:
        return self.opens_at <= moment < self.closes_at


class Find(NamedTuple):
    round_id: int
    team_id: int
    word: str
    points: int
    user_id: int | None  # None once the finder's scores are erased
    source_id: int | None  # the message or interaction that brought it
