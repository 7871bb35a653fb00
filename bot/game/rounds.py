"""A round is a puzzle being played, by a server or by one player. A find is a word found in it."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import NamedTuple

from bot.engine.selection import Size
from bot.game.formats.format import Format
from bot.game.modes import MODES, BonusRule, Mode, ModeName
from bot.game.par import Par, share_of
from bot.game.puzzle import Puzzle
from bot.translation import date_text, tr

WORD_LIMIT_LASTS = timedelta(hours=12)


@dataclass(frozen=True, kw_only=True)
class Round:
    """A puzzle being played by a server (`guild_id`) or by one player (`owner_id`). An unused id is 0."""

    id: int = 0  # until it is stored
    format: Format
    puzzle: Puzzle
    mode: ModeName
    day: date  # a replay has its daily's
    opens_at: datetime
    closes_at: datetime
    guild_id: int = 0
    owner_id: int = 0
    started_in: int = 0  # the server in which a player started their own round
    setter_id: int = 0  # who set a challenge
    setter_name: str = ""
    match_id: int = 0
    # Of a daily: only posted ones count, so a day without one breaks no streak.
    # Of a player's own rounds: the one that they took up last has the highest. Of a match's: from 1.
    number: int = 0
    size: Size = "classic"  # that the engine was asked for
    bonus: BonusRule = "points"
    word_limit: int = 0
    clues_cost: bool = False  # a word found after its clue scores half, and clues decide ties
    turnout: int = 0  # how many usually play, for the shared meter; 0 if that is not known
    allowance: int = 0  # for a daily's difficulty, in percent
    version: int = 0  # rises with every change that a board or a page could show
    closed: bool = False  # it has been wound up; a server's round then has its recap queued

    @property
    def heading(self) -> str:
        day, full_day = date_text(self.day, "MMMMd"), date_text(self.day, "MMMMEEEEd")
        return tr(self.format.heading, number=self.number, day=day, full_day=full_day)

    @property
    def traits(self) -> Mode:
        return MODES[self.mode]

    @property
    def house_id(self) -> int:
        """The server whose own words apply, if any."""
        return self.guild_id or self.started_in

    @property
    def counts_finders(self) -> bool:
        """Whether a word can have many finders, who are then counted."""
        return bool(self.guild_id) and not self.traits.shares_words

    @property
    def word_limit_ends(self) -> datetime:
        return self.opens_at + WORD_LIMIT_LASTS

    def is_open(self, moment: datetime) -> bool:
        return self.opens_at <= moment < self.closes_at

    def is_over(self, now: datetime) -> bool:
        """Whether it takes no more guesses, even if it is not wound up yet."""
        return self.closed or now >= self.closes_at

    def admits(self, user_id: int, guild_id: int) -> bool:
        """Whether that player, acting in that server, may play and see this round."""
        return user_id == self.owner_id if self.format.is_solo else guild_id == self.guild_id

    def team_of(self, user_id: int) -> int:
        """The id of the player's team. A word scores once per team: the server in a hive, else the player."""
        return self.guild_id if self.traits.shares_words else user_id

    def points(self, word: str, *, clued: bool = False) -> int:
        """What an accepted word scores in this round."""
        full = 0 if self.counts_apart(word) else self.puzzle.points(word)
        return (full + 1) // 2 if clued and self.clues_cost else full

    def par_for(self, share: int | None) -> Par | None:
        return None if share is None else Par(share, self.puzzle.total, self.allowance)

    def share_of(self, points: int) -> int:
        return share_of(points, self.puzzle.total, self.allowance)

    def counts_apart(self, word: str) -> bool:
        """Whether an accepted word is a bonus word that only breaks ties."""
        return self.bonus == "tiebreak" and word not in self.puzzle.required

    def is_at_limit(self, user_id: int, team_finds: Iterable["Find"], moment: datetime) -> bool:
        """Whether the player has claimed as many of a hive's words as they may by then."""
        if not (self.traits.shares_words and self.word_limit and moment < self.word_limit_ends):
            return False
        own_ids = user_id, self.alias_of(user_id)
        return sum(find.user_id in own_ids for find in team_finds) >= self.word_limit

    def alias_of(self, user_id: int) -> int:
        """The negative id under which a word limit still counts a player who has erased their data."""
        return -1 - zlib.crc32(f"{self.id}/{user_id}".encode()) % 10_000


class Find(NamedTuple):
    round_id: int
    team_id: int
    word: str
    points: int
    user_id: int | None  # None once the finder's scores are erased
    source_id: int | None  # the message, interaction or request that brought it
    revealed: bool = False  # by a clue or by Show all, so it has no points and counts as nobody's find
