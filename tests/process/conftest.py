import pytest

from tests.process.stage import open_stage


@pytest.fixture
async def stage(tmp_path):
    """Two hives on SQLite."""
    async with open_stage(tmp_path) as stage:
        yield stage
        print(stage.bot.log)  # shown when a test fails
        assert "Traceback" not in stage.bot.log


@pytest.fixture
async def stage_on_each_database(tmp_path, database_url):
    async with open_stage(tmp_path, database_url) as stage:
        yield stage
        print(stage.bot.log)
        assert "Traceback" not in stage.bot.log
