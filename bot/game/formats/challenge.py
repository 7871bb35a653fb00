"""A puzzle that a member sets for the others, who play it in private."""

from datetime import timedelta

from bot.game.formats.format import Format, TypedIn
from bot.translation import mark

CHALLENGE = Format(
    name="challenge",
    is_solo=False,
    has_setter=True,
    typed_in=TypedIn.NOWHERE,
    has_hints=True,
    is_scheduled=False,
    lasts=timedelta(hours=24),
    ends_when_solved=False,
    kept_for=timedelta(days=30),
    is_archived=False,
    counts_for_tables=False,
    title=mark("{kind} challenge"),
    heading=mark("Challenge"),
)
