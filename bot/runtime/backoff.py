"""Spaces out the tries at something that keeps failing."""

from datetime import datetime, timedelta

LONGEST_RETRY = timedelta(minutes=15)  # for work that nobody is waiting on
_FIRST = timedelta(seconds=1)


class Backoff:
    """Each failure doubles the rest, up to `longest`. A spell that long without one starts it afresh."""

    def __init__(self, longest: timedelta = timedelta(seconds=30)) -> None:
        self._rest, self._longest = _FIRST, longest
        self._until: datetime | None = None

    def fail(self, now: datetime) -> None:
        if not self.is_resting(now):  # work that began together fails together, and counts once
            self._rest = min(self._rest * 2, self._longest) if self.is_troubled(now) else _FIRST
            self._until = now + self._rest

    def is_resting(self, now: datetime) -> bool:
        return self._until is not None and now < self._until

    def is_troubled(self, now: datetime) -> bool:
        return self._until is not None and now < self._until + self._longest
