"""The host's clock, corrected by Discord's, which stamps every guess."""

import logging
import time
from datetime import UTC, datetime, timedelta

from bot.runtime.tasks import Clock

log = logging.getLogger(__name__)

WORTH_A_WARNING = timedelta(seconds=10)
_JUMP_SECONDS = 0.5
_CHECK_EVERY_SECONDS = 3600
_PLAINLY_OLDER = timedelta(minutes=1)


class CorrectedClock:
    """Call it for the time. If the host's clock jumps, this one runs on evenly until Discord agrees."""

    def __init__(self, host: Clock) -> None:
        self.offset = timedelta()  # what is added to the host's time
        self._host = host
        self._host_lead = host().timestamp() - time.monotonic()  # which only a jump changes
        self._unconfirmed_jump = timedelta()
        self._jumped_at = time.monotonic()
        self._checked_at = float("-inf")
        self._newest_stamp = datetime.min.replace(tzinfo=UTC)
        self._warned_of = timedelta()

    def __call__(self) -> datetime:
        host, steady = self._host(), time.monotonic()
        lead = host.timestamp() - steady
        jump, self._host_lead = lead - self._host_lead, lead
        if abs(jump) > _JUMP_SECONDS:
            self.offset -= timedelta(seconds=jump)
            self._unconfirmed_jump += timedelta(seconds=jump)
            self._jumped_at = steady
        return host + self.offset

    @property
    def needs_check(self) -> bool:
        """Whether to ask Discord the time: the host's has jumped, or it is long since the last answer."""
        self()
        return self._checked_at < max(self._jumped_at, time.monotonic() - _CHECK_EVERY_SECONDS)

    def saw_date(self, date: datetime, asked_at: float) -> None:
        """Learn from the Date header, in whole seconds, of a request made at that `time.monotonic()`."""
        now = self()
        if asked_at < self._jumped_at:
            return  # it may be from before the jump
        self._checked_at = time.monotonic()
        latest = date + timedelta(seconds=1 + self._checked_at - asked_at)
        if (
            latest + _PLAINLY_OLDER < self._newest_stamp
        ):  # a proxy's date, then, and no better than the host's
            self._correct(self.offset + self._unconfirmed_jump)
        elif date <= now - self.offset <= latest:
            self._correct(timedelta())
        else:
            # The earliest that it can be, so that no round closes before its time.
            self._correct(self.offset if date <= now <= latest else self.offset + date - now)

    def saw_stamp(self, stamp: datetime) -> None:
        """Learn from a message's or an interaction's time: it is at least that late."""
        self._newest_stamp = max(self._newest_stamp, stamp)
        if (behind := stamp - self()) > timedelta(seconds=1):
            self._correct(self.offset + behind)

    def _correct(self, offset: timedelta) -> None:
        self.offset, self._unconfirmed_jump = offset, timedelta()
        if abs(offset - self._warned_of) > WORTH_A_WARNING:
            self._warned_of = offset
            if abs(offset) > WORTH_A_WARNING:
                log.warning(
                    "This machine's clock is %.0f s %s Discord's. The bot goes by Discord's; "
                    "turn on automatic time (NTP) to mend it.",
                    abs(offset).total_seconds(), "behind" if offset > timedelta() else "ahead of",
                )  # fmt: skip
