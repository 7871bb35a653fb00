"""Discord's time: the real time plus an offset, which a bot process can read from a file."""

import itertools
from datetime import UTC, datetime, timedelta

EPOCH = datetime(2015, 1, 1, tzinfo=UTC)
MILLISECOND = timedelta(milliseconds=1)


def stamped_at(snowflake):
    return EPOCH + (snowflake >> 22) * MILLISECOND


class Clock:
    def __init__(self, file):
        self.file = file
        self._offset = timedelta()
        self._counter = itertools.count()
        self.advance(timedelta())

    def now(self):
        return datetime.now(UTC) + self._offset

    def advance(self, duration):
        self._offset += duration
        # Replaced whole, so that a reader never sees half a number.
        draft = self.file.with_suffix(".new")
        draft.write_text(str(self._offset.total_seconds()))
        draft.replace(self.file)

    def move_to(self, moment):
        self.advance(moment - self.now())

    def snowflake(self):
        return (self.now() - EPOCH) // MILLISECOND << 22 | next(self._counter) % (1 << 22)
