"""A few short rounds that people play at the same moment. The match, and no calendar, times its rounds."""

from datetime import timedelta

from bot.game.formats.format import Format, TypedIn
from bot.translation import mark

MATCH = Format(
    name="match",
    is_solo=False,
    has_setter=False,
    typed_in=TypedIn.MATCH_CHANNEL,
    has_hints=False,
    is_scheduled=False,
    lasts=timedelta(minutes=3),
    ends_when_solved=False,
    kept_for=timedelta(days=14),
    is_archived=False,
    counts_for_tables=False,
    title=mark("{kind} match · round {number}"),
    heading=mark("Round {number}"),
)
