"""Background work waits out a failing database."""

from datetime import UTC, datetime, timedelta

from bot.errors import StorageError
from bot.runtime.tasks import Runtime

START = datetime(2030, 1, 1, tzinfo=UTC)


def seconds_with_a_try(error, seconds):
    """When work that always fails with this error is tried, given a chance each second."""
    now, tries = START, []
    runtime = Runtime(lambda: now)
    for second in range(seconds):
        now = START + timedelta(seconds=second)
        if runtime.takes_work:
            tries.append(second)
            for server in range(3):  # work that fails together counts once
                runtime.failed(f"Posting in server {server}", error)
    return tries


def test_the_rest_after_a_database_failure_doubles_to_thirty_seconds():
    assert seconds_with_a_try(StorageError("full"), 100) == [0, 1, 3, 7, 15, 31, 61, 91]


def test_other_failures_hold_up_no_work():
    assert seconds_with_a_try(ConnectionError(), 4) == [0, 1, 2, 3]
