"""A match's rules, and its way from plan to lobby, through its rounds, to its end."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from enum import StrEnum, auto
from typing import Literal, NamedTuple

from bot.errors import InputError
from bot.game.formats.match import MATCH
from bot.game.formats.match.table import Table
from bot.game.kinds import KINDS, KindName
from bot.game.kinds.kind import Kind
from bot.game.modes import MODES, Mode
from bot.translation import tr
from bot.when.zones import zone_info

MOST_ROUNDS, MOST_MINUTES = 10, 10
LOBBY_LASTS = timedelta(minutes=2)
PLANNED_LOBBY_LASTS = timedelta(minutes=10)
BREAK = timedelta(seconds=15)  # between rounds
LAST_CALL = timedelta(seconds=20)  # before a round's end
LONGEST_OUTAGE = timedelta(minutes=10)  # after which the players are taken to have gone
QUIET_BEFORE_END = timedelta(seconds=5)  # of a round, so that Discord's limit leaves room for its results
CHANNEL_HELD_AFTER = 2 * BREAK  # a round's end
WATCHED_AFTER_END = timedelta(minutes=10)  # for words that were sent in time, and arrive late
LONGEST_STAGE = max(PLANNED_LOBBY_LASTS, timedelta(minutes=MOST_MINUTES), WATCHED_AFTER_END)
_COUNTDOWN = timedelta(seconds=5)
_SILENT_ROUNDS = 3  # after which it is deserted
_WEEK = timedelta(days=7)

MatchMode = Literal["hive", "race"]


@dataclass(frozen=True)
class Rules:
    rounds: int = 3
    minutes: int = MATCH.lasts // timedelta(minutes=1)
    mode: MatchMode = "hive"
    teams: bool = False
    puzzle: KindName = "honeycomb"
    language: str | None = None  # of its puzzles; by default the server's

    @property
    def traits(self) -> Mode:
        return MODES[self.mode]

    @property
    def kind(self) -> Kind:
        return KINDS[self.puzzle]


class Stage(StrEnum):
    PLANNED = auto()
    LOBBY = auto()
    COUNTDOWN = auto()  # to the round `number`; from the second on, it follows the results of the one before
    ROUND = auto()
    OVER = auto()


class Ending(StrEnum):
    PLAYED = auto()
    LAPSED = auto()  # nobody came
    STOPPED = auto()  # by an admin
    DESERTED = auto()  # nobody scores any more
    OUTAGE = auto()
    NO_CHANNEL = auto()  # Discord refused its thread or one of its messages


class Card(NamedTuple):
    """The message that shows a match as it stands. Each stage has a new one."""

    channel_id: int
    message_id: int
    is_short: bool = False  # a short copy of a round's, posted once typing has buried that


@dataclass(frozen=True, kw_only=True)
class Match:
    id: int = 0  # until it is stored
    guild_id: int
    channel_id: int  # never a thread's
    thread_id: int = 0  # of the thread of that channel in which it is played, if any
    needs_thread: bool = False  # one has yet to be opened under its lobby
    rules: Rules = Rules()
    planned_for: datetime | None = None  # by the server's clock, so with no zone
    is_weekly: bool = False
    stage: Stage = Stage.PLANNED
    number: int = 0  # of its round; once it is over, how many it had
    ending: Ending | None = None
    step: int = 0  # counts its stages
    due_at: datetime | None = None  # when the stage ends; None once it needs no more watching
    post_at: datetime | None = None  # since when the stage's card is owed
    card: Card | None = None  # the latest that was posted
    version: int = 0  # rises with every change to it, its seats or its rounds

    @property
    def place_id(self) -> int:
        """The channel or thread in which it is played."""
        return self.thread_id or self.channel_id

    @property
    def is_running(self) -> bool:
        return self.stage not in (Stage.PLANNED, Stage.OVER)

    @property
    def gets_own_thread(self) -> bool:
        """Whether a lobby's match is played in a thread under it."""
        return self.needs_thread or (self.card is not None and self.card.message_id == self.thread_id)

    def is_played_in(self, channel_id: int) -> bool:
        return self.is_running and self.place_id == channel_id and not self.needs_thread

    def is_due(self, now: datetime) -> bool:
        return self.due_at is not None and now >= self.due_at

    def owes_card(self, now: datetime) -> bool:
        return self.post_at is not None and now >= self.post_at

    def was_held_up(self, now: datetime) -> bool:
        """Whether the bot has kept its players waiting for too long."""
        return any(moment and now - moment > LONGEST_OUTAGE for moment in (self.due_at, self.post_at))

    def first_round_of_newcomer(self) -> int:
        """The round from which one who joins now would play. Raises InputError if none is left."""
        number = max(1, self.number + (self.stage is Stage.ROUND))
        if number > self.rules.rounds:
            raise InputError(tr("This is the last round. Stay for the rematch!"))
        return number

    def starts_at(self, zone: str) -> datetime:
        """When a planned match begins, in a server of that time zone."""
        assert self.planned_for
        return self.planned_for.replace(tzinfo=zone_info(zone)).astimezone(UTC)

    def due_for_lobby(self, zone: str) -> "Match":
        """The plan, due when its lobby should open."""
        return replace(self, due_at=self.starts_at(zone) - PLANNED_LOBBY_LASTS)

    def next_week(self, zone: str, now: datetime) -> "Match":
        """A weekly plan's next match. Those that an outage took are skipped."""
        assert self.planned_for
        weeks = 1 + max(0, (now - self.starts_at(zone)) // _WEEK)
        return replace(self, id=0, planned_for=self.planned_for + weeks * _WEEK).due_for_lobby(zone)

    def in_lobby(self, now: datetime, until: datetime | None = None) -> "Match":
        return self._entering(Stage.LOBBY, now, max(until or now, now + LOBBY_LASTS) - now)

    def following(self, table: Table, now: datetime) -> "Match":
        """What becomes of a match that has had its lobby, once its stage is due."""
        if self.stage is Stage.OVER:
            return replace(self, due_at=None)
        if self.stage is Stage.ROUND and self.number == self.rules.rounds:
            return self.ended(Ending.PLAYED, now)
        if self.was_held_up(now):
            return self.ended(Ending.OUTAGE, now)
        if self.stage is Stage.ROUND:
            is_deserted = self.number - table.last_round_scored >= _SILENT_ROUNDS
            return self.ended(Ending.DESERTED, now) if is_deserted else self._counting_down(now, BREAK)
        if not table.seats:
            return self.ended(Ending.LAPSED, now)
        if self.post_at:  # nobody has seen it yet, and no round may come unannounced
            return replace(self, due_at=now + (LOBBY_LASTS if self.stage is Stage.LOBBY else BREAK))
        if self.stage is Stage.COUNTDOWN:
            return self._entering(Stage.ROUND, now, timedelta(minutes=self.rules.minutes))
        must_move = self.gets_own_thread or not self.rules.traits.takes_typed  # to it, or to the web board
        return self._counting_down(now, _COUNTDOWN * (1 + must_move))

    def ended(self, ending: Ending, now: datetime) -> "Match":
        """The match once it is over. If it had no round, it owes no card: its last one says why."""
        over = replace(self._entering(Stage.OVER, now, WATCHED_AFTER_END), ending=ending, needs_thread=False)
        over = replace(over, number=self.number - (self.stage is Stage.COUNTDOWN))
        return over if over.number else replace(over, post_at=None)

    def _counting_down(self, now: datetime, lasts: timedelta) -> "Match":
        return replace(self._entering(Stage.COUNTDOWN, now, lasts), number=self.number + 1)

    def _entering(self, stage: Stage, now: datetime, lasts: timedelta) -> "Match":
        return replace(self, stage=stage, step=self.step + 1, due_at=now + lasts, post_at=now)
