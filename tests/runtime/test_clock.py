import time
from datetime import UTC, datetime, timedelta

from bot.runtime.clock import CorrectedClock

HOUR = timedelta(hours=1)


class Host:
    error = timedelta()

    def __call__(self):
        return datetime.now(UTC) + self.error


def hours_off(clock):
    return round((clock() - datetime.now(UTC)) / HOUR)


def test_a_jump_counts_only_once_discord_confirms_it():
    clock = CorrectedClock(host := Host())
    asked_before = time.monotonic()
    host.error = HOUR
    assert (hours_off(clock), clock.needs_check) == (0, True)
    clock.saw_date(datetime.now(UTC), asked_before)
    assert clock.needs_check
    clock.saw_date(host(), time.monotonic())
    assert (hours_off(clock), clock.needs_check) == (1, False)


def test_a_stamp_outweighs_a_proxys_older_date():
    clock = CorrectedClock(Host())
    clock.saw_stamp(datetime.now(UTC) + HOUR)
    clock.saw_date(datetime.now(UTC), time.monotonic())
    clock.saw_stamp(datetime.now(UTC) - HOUR)  # delivered late
    assert hours_off(clock) == 1
