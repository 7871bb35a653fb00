"""A server's round of the day."""

from datetime import timedelta

from bot.game.formats.format import Format, TypedIn

DAILY = Format(
    name="daily",
    is_solo=False,
    has_setter=False,
    typed_in=TypedIn.PUZZLE_CHANNEL,
    has_hints=True,
    is_scheduled=True,
    lasts=timedelta(days=1),
    ends_when_solved=False,
    kept_for=None,
    is_archived=False,
    counts_for_tables=True,
    title="{kind} · {day}",
    heading="{full_day}",
)
