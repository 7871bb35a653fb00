"""Weeks, months and other runs of days that have a table of their own."""

from calendar import monthrange
from datetime import date, timedelta
from typing import Literal, NamedTuple

Unit = Literal["week", "month"]
UNITS: tuple[Unit, ...] = ("week", "month")


class Period(NamedTuple):
    key: str  # as it is stored
    first: date
    last: date
    counted: int  # how many of a player's best days make their score


def counted_of(days: int) -> int:
    """Five days in seven, rounded up."""
    return -(-5 * days // 7)


def holding(unit: Unit, day: date) -> Period:
    """The week, from Monday, or the month that holds the day."""
    if unit == "week":
        first, days = day - timedelta(day.weekday()), 7
    else:
        first, days = day.replace(day=1), monthrange(day.year, day.month)[1]
    return Period(f"{unit} {first}", first, first + timedelta(days - 1), counted_of(days))


def before(unit: Unit, day: date) -> Period:
    """The week or month before the one that holds the day."""
    return holding(unit, holding(unit, day).first - timedelta(1))
