"""Which words an ended side round shows."""

import re
from datetime import UTC, datetime

import pytest

from bot.chat.messages import side_rounds
from bot.game.formats import PRACTICE
from bot.game.held_back import HeldBack
from bot.game.kinds import HONEYCOMB
from bot.game.puzzle import Puzzle
from bot.game.rounds import Find, Round
from bot.game.verdicts import HouseWords
from bot.service.play.views import RoundView

NOW, ADA = datetime(2030, 1, 1, tzinfo=UTC), 101
CRUDE = "raped"
REQUIRED = frozenset({"pardoned", "aproned", "drape", "droop", "ponder", CRUDE})
PUZZLE = Puzzle(HONEYCOMB, "d", "aenopr", REQUIRED, bonus=frozenset({"dopa", "nard"}))


def shown(found=(), revealed=(), **house):
    """The puzzle's words in each part of the message, by its heading."""
    round_ = Round(
        format=PRACTICE,
        puzzle=PUZZLE,
        mode="solo",
        day=NOW.date(),
        opens_at=NOW,
        closes_at=NOW,
        owner_id=ADA,
    )
    finds = [Find(0, ADA, word, 1, ADA, None, word in revealed) for word in (*found, *revealed)]
    view = RoundView(round_, HouseWords(**house), ADA, finds=finds, is_over=True, held_back=HeldBack())
    text = side_rounds.answers(view).embed.description
    _, *parts = re.split("(Pangram|You missed|Revealed|You found)", text)
    return {
        heading: set(re.findall("[a-z]+", part)) & (PUZZLE.required | PUZZLE.bonus)
        for heading, part in zip(parts[::2], parts[1::2], strict=True)
    }


def test_each_word_is_missed_revealed_or_found_and_no_crude_or_bonus_word_is_missed():
    assert shown(found=["drape", "dopa"], revealed=["droop"]) == {
        "Pangram": {"pardoned", "aproned"},
        "You missed": {"pardoned", "aproned", "ponder"},
        "Revealed": {"droop"},
        "You found": {"drape", "dopa"},
    }


def test_a_word_that_was_blocked_since_shows_nowhere():
    blocked = frozenset({"aproned", "drape", "droop"})
    assert shown(found=["drape", "dopa"], revealed=["droop"], blocked=blocked) == {
        "Pangram": {"pardoned"},
        "You missed": {"pardoned", "ponder"},
        "You found": {"dopa"},
    }


@pytest.mark.parametrize(("family", "found"), [(False, {"drape", CRUDE}), (True, {"drape"})])
def test_a_players_own_crude_word_shows_unless_the_server_is_for_families(family, found):
    assert shown(found=["drape", CRUDE], family=family)["You found"] == found
