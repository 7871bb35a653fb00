import pytest

from bot.engine import Honeycomb, selection
from tests.service.game import Game


@pytest.fixture
def known_puzzles(monkeypatch):
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: Honeycomb("d", "aginrw"))


@pytest.fixture
async def game(database, known_puzzles):
    """A hive with center D and AGINRW, opened on Monday at 00:00 UTC."""
    game = Game(database)
    await game.set(set_up=True, channel_id=5)
    return game
