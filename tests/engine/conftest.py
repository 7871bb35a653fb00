import pytest

from bot.engine import Lexicon


@pytest.fixture(scope="session")
def enable(test_data):
    return Lexicon.from_file(test_data / "enable1.txt")
