import os
from pathlib import Path

import pytest
from hypothesis import settings

from bot.storage.database import Database
from bot.storage.migrate import migrate
from tests.postgres import Postgres, find_programs

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def test_data():
    """The folder with enable1.txt and published-puzzles.jsonl, which the project does not ship."""
    folder = os.environ.get("PANGRAM_TEST_DATA")
    if not folder:
        pytest.skip("PANGRAM_TEST_DATA is not set to a folder with the reference data")
    return Path(folder)


@pytest.fixture(scope="session")
def postgres():
    if find_programs() is None:
        pytest.skip("PostgreSQL is not installed")
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'pangram.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
async def database(database_url):
    database = Database(database_url)
    await migrate(database)
    yield database
    await database.close()
