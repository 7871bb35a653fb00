"""A player's own rounds: a practice on new letters, a replay of a daily, and a day of the archive."""

from dataclasses import replace
from datetime import timedelta

from bot.game.formats.format import Format, TypedIn
from bot.translation import mark

PRACTICE = Format(
    name="practice",
    is_solo=True,
    has_setter=False,
    typed_in=TypedIn.DIRECT_MESSAGES,
    has_hints=True,
    is_scheduled=False,
    lasts=timedelta(days=365),
    ends_when_solved=True,
    kept_for=timedelta(days=7),
    is_archived=False,
    counts_for_tables=False,
    title=mark("{kind} practice"),
    heading=mark("Practice"),
)
REPLAY = replace(
    PRACTICE, name="replay", title=mark("{kind} replay · {day}"), heading=mark("Replay of {day}")
)
# Unlike a replay it goes on from the words found that day, and it is kept, for the calendar's ranks.
ARCHIVED = replace(
    PRACTICE,
    name="past puzzle",
    kept_for=None,
    is_archived=True,
    title=mark("{kind} archive · {day}"),
    heading=mark("Archive: {day}"),
)
