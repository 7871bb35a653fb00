"""Rate limits on players, in bounded memory."""

from collections import Counter
from collections.abc import Hashable
from datetime import datetime


class Throttle:
    """Allows each key so much in each period of the clock, and remembers only the current period."""

    def __init__(self, allowance: int, seconds: int) -> None:
        self._allowance, self._seconds = allowance, seconds
        self._period = 0
        self._used: Counter[Hashable] = Counter()

    def admit(self, key: Hashable, now: datetime, cost: int = 1) -> bool:
        if (period := int(now.timestamp()) // self._seconds) != self._period:
            self._period, self._used = period, Counter()
        if self._used[key] + cost > self._allowance:
            return False
        self._used[key] += cost
        return True
