"""What a format settles about its rounds. Nothing has a default, so a new format answers every question."""

from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto


class TypedIn(Enum):
    """Where plain messages are guesses. Commands, the Guess button and the web board serve every format."""

    PUZZLE_CHANNEL = auto()  # and its threads, if the round's mode takes typed words
    MATCH_CHANNEL = auto()  # the one channel or thread that its match has to itself, on the same condition
    DIRECT_MESSAGES = auto()
    NOWHERE = auto()


@dataclass(frozen=True, kw_only=True, eq=False)
class Format:
    name: str  # as it is stored
    # Who may play
    is_solo: bool  # only the player who started it; otherwise a server's members, who get a board and a recap
    has_setter: bool  # a member chose its letters, and so is not ranked
    typed_in: TypedIn
    has_hints: bool  # and clues
    # When it opens and ends
    is_scheduled: bool  # the server's calendar opens one for each date, under the server's settings
    lasts: timedelta  # unless that calendar, or its match, says otherwise
    ends_when_solved: bool
    kept_for: timedelta | None  # after its end; None is for good
    is_archived: bool  # it is one player's copy of a day in a server's archive, and can open again
    # What it counts for
    counts_for_tables: bool  # leaderboards, streaks, honors and crowns
    # What it is called
    title: str  # in a message, with {kind}, {day} and {number}
    heading: str  # on the web board, with {number}, {day} and, with its weekday, {full_day}

    def __post_init__(self) -> None:
        """Refuse traits that the services cannot yet combine, rather than have them go wrong in silence."""
        assert self.is_solo or not self.ends_when_solved, "only the timer posts a recap"
        assert self.is_scheduled or not self.counts_for_tables, "streaks go by the numbers of dailies"
        assert self.is_scheduled or self.typed_in is not TypedIn.PUZZLE_CHANNEL, "that channel is the daily's"
