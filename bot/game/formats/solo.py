"""A player's own rounds: a practice on new letters, a replay of a daily, and a day of the archive."""

from dataclasses import replace
from datetime import timedelta

from bot.game.formats.format import Format, TypedIn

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
    title="{kind} practice",
    heading="Practice",
)
REPLAY = replace(
    PRACTICE, name="replay", title="{kind} replay · {day}", heading="Replay of {day:%B} {day.day}"
)
# Unlike a replay it goes on from the words found that day, and it is kept, for the calendar's ranks.
ARCHIVED = replace(
    PRACTICE,
    name="past puzzle",
    kept_for=None,
    is_archived=True,
    title="{kind} archive · {day}",
    heading="Archive: {day:%B} {day.day}",
)
