"""Discord's time, which is the real time plus an offset, and the time on the bot's host."""

import itertools
from datetime import UTC, datetime, timedelta

from .launch import shared_number

EPOCH = datetime(2015, 1, 1, tzinfo=UTC)
MILLISECOND = timedelta(milliseconds=1)


def stamped_at(snowflake):
    return EPOCH + (snowflake >> 22) * MILLISECOND


class Clock:
    """A bot process reads its offset from `file`."""

    def __init__(self, file):
        self.file = file
        file.write_bytes(bytes(8))
        self._shared = shared_number(file)
        self._offset = self._skew = timedelta()
        self._counter = itertools.count()
        self._publish()

    def now(self):
        return datetime.now(UTC) + self._offset

    def bot_now(self):
        return self.now() + self._skew

    def advance(self, duration):
        self._offset += duration
        self._publish()

    def move_to(self, moment):
        self.advance(moment - self.now())

    def skew(self, duration):
        """Set the bot's clock this far ahead of Discord's, from now on."""
        self._skew = duration
        self._publish()

    def snowflake(self):
        return (self.now() - EPOCH) // MILLISECOND << 22 | next(self._counter) % (1 << 22)

    def _publish(self):
        self._shared[0] = (self._offset + self._skew).total_seconds()
