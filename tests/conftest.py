import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def test_data():
    """The folder with enable1.txt and published-puzzles.jsonl, which the project does not ship."""
    folder = os.environ.get("PANGRAM_TEST_DATA")
    if not folder:
        pytest.skip("PANGRAM_TEST_DATA is not set to a folder with the reference data")
    return Path(folder)
