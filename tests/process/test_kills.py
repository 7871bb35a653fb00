"""A short run of what `python -m scripts.bench_bot kills` does 200 times."""

from dataclasses import replace

import pytest

from tests.process.kills import CrashRun
from tests.process.kills.crash_run import KILL_POINTS

ON_POSTGRESQL = ("play", "late rollover", "unconfirmed post")
ON_SQLITE = tuple(point for point in KILL_POINTS if point not in ON_POSTGRESQL)


@pytest.mark.parametrize(
    ("database_url", "points"),
    [("sqlite", ON_SQLITE), ("postgresql", ON_POSTGRESQL)],
    indirect=["database_url"],
)
async def test_kills_lose_and_double_nothing(tmp_path, database_url, points):
    async with CrashRun(tmp_path, seed=1, database_url=database_url) as crash_run:
        audit = await crash_run.run(len(points), points)

        assert audit.faults == []
        assert "Traceback" not in crash_run.bot.log
        assert set(crash_run.kills) == set(points)
        assert len(audit.days) >= 1 + len({"rollover", "late rollover", "unconfirmed post"} & set(points))
        counted = {find.source_id for find in audit.stored.finds}
        assert any(guess.while_down and guess.sent.id in counted for guess in audit.guesses)
        assert any(guess.praised for guess in audit.guesses if guess.is_typed)
        assert any(guess.praised for guess in audit.guesses if not guess.is_typed)
        check_that_damage_would_show(audit, crash_run.discord.channel)


def check_that_damage_would_show(audit, channel):
    def faults_with(finds):
        return {
            each.split(":")[0] for each in replace(audit, stored=replace(audit.stored, finds=finds)).faults
        }

    assert {"lost", "acknowledged but not counted", "sums differ from finds"} <= faults_with([])
    assert "counted twice" in faults_with(audit.stored.finds * 2)
    channel.posts *= 2
    assert {"2 boards", "2 recaps"} <= faults_with(audit.stored.finds)
    channel.posts.clear()
    assert {"0 boards", "0 recaps"} <= faults_with(audit.stored.finds)
