"""Clues as the service gives them, to Discord and to the web board."""

import re

import pytest

from bot import dictionary
from bot.engine import Honeycomb, selection
from bot.game.clues import MEANING, in_clue_order
from bot.game.held_back import HeldBack
from bot.runtime.tasks import Runtime
from bot.service.play.clues import take, unsolved
from bot.service.services import Services
from tests.service.game import ADA


@pytest.fixture
def known_puzzles(monkeypatch):
    """A puzzle whose answers define each other, so that a careless clue would name one."""
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: Honeycomb("a", "cehirt"))


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_a_clue_names_none_of_the_rounds_other_answers(game):
    services, view = Services(game.database, Runtime(lambda: game.now)), await game.live(ADA)
    puzzle, order = view.round.puzzle, in_clue_order(view.answers, view.round.id)

    def named_in(meaning):
        return set(re.findall("[a-z]+", (meaning or "").lower())) & (puzzle.required | puzzle.bonus)

    at_risk = [word for word in order if named_in(dictionary.clue(word))]
    assert at_risk
    for word in at_risk:
        number = order.index(word)
        taken = await take(services, view, game.guild_id, number)
        assert taken.number == number
        assert not named_in(taken.clue.meaning)
        assert unsolved(view, {word: MEANING}, HeldBack()) == {number: taken.clue}
