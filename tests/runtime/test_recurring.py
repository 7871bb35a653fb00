import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from bot.errors import StorageError
from bot.runtime.recurring import Recurring, Scheduler
from bot.runtime.tasks import Runtime
from tests.loopback import until

START = datetime(2030, 3, 27, tzinfo=UTC)


@pytest.mark.parametrize(
    ("outcome", "asked_at", "runs_at"),
    [
        (None, [0, 59, 60, 61], [0, 60]),
        (None, [0, -1, 0], [0, -1]),  # the clock is set back
        (timedelta(), [0, 0, 1], [0, 0, 1]),
        (timedelta(minutes=5), [0, 4, 5], [0, 5]),
        (StorageError("the disk is full"), [0, 59, 60], [0, 60]),
    ],
)
async def test_a_job_is_due_by_the_bots_clock(outcome, asked_at, runs_at):
    runs = []

    async def work(now):
        runs.append((now - START) / timedelta(minutes=1))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    job = Recurring("The job", work, timedelta(hours=1))
    for minutes in asked_at:
        runtime = Runtime(lambda minutes=minutes: START + timedelta(minutes=minutes))
        await job.start_if_due(lambda runtime=runtime: runtime)
        await runtime.finish(10)
    assert runs == runs_at


async def test_a_job_waits_for_a_host_and_never_overlaps_itself():
    runs, runtime = [], Runtime(lambda: START)

    async def work(now):
        runs.append(now)

    job = Recurring("The job", work)
    for host in (None, runtime, runtime):
        await job.start_if_due(lambda host=host: host)
    await runtime.finish(10)
    assert runs == [START]


@pytest.mark.parametrize("days", [400, -400])
async def test_the_scheduler_keeps_its_pace_after_the_hosts_clock_jumps(days):
    runs = []

    async def work():
        runs.append(True)

    scheduler = Scheduler(timezone="UTC", job_defaults={"coalesce": True, "misfire_grace_time": None})
    before_the_jump = datetime.now(UTC) - timedelta(days=days)
    scheduler.add_job(work, "interval", seconds=0.05, next_run_time=before_the_jump)
    scheduler.start()
    await until(lambda: len(runs) >= 2)
    scheduler.shutdown(wait=False)
    await asyncio.sleep(0)
