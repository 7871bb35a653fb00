import contextlib
from unittest import mock

import discord
import pytest

from tests.loopback import ForkedBot, InProcessBot
from tests.process.stage import open_stage


@contextlib.asynccontextmanager
async def checked_stage(request, folder, database_url=None):
    runner = ForkedBot if request.node.get_closest_marker("real_process") else InProcessBot
    async with open_stage(folder, database_url, runner=runner) as stage:
        yield stage
        print(stage.bot.log)  # shown when a test fails


@pytest.fixture(autouse=True)
def _new_sessions_at_once(monkeypatch):
    """Spare a bot that runs in process discord.py's five seconds before a new gateway session."""
    monkeypatch.setattr(discord.Client, "before_identify_hook", mock.AsyncMock())


@pytest.fixture
async def stage(request, tmp_path):
    """Two hives on SQLite. The bot runs in process, unless the test is marked `real_process`."""
    async with checked_stage(request, tmp_path) as stage:
        yield stage


@pytest.fixture
async def stage_on_each_database(request, tmp_path, database_url):
    async with checked_stage(request, tmp_path, database_url) as stage:
        yield stage
