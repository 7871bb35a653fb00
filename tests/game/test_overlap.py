from datetime import date
from random import Random

import pytest

from bot.engine import Honeycomb, Wheel, selection, wordlists
from bot.game.overlap import could_spoil, is_too_close
from tests.side_rounds import CHOCOLATE, DRAWING, PARDONED, spoilers_among


@pytest.mark.parametrize(
    ("tiles", "is_close"),
    [
        (DRAWING, True),
        (Honeycomb("w", "adginr"), True),
        (Honeycomb("d", "aginrs"), True),
        (Honeycomb("e", "aginrw"), True),
        (Wheel("redrawing", "e"), True),
        (Wheel("aaddnnrrw", "d"), True),
        (PARDONED, False),
        (CHOCOLATE, False),
    ],
)
def test_a_live_puzzles_letters_are_known_in_disguise(tiles, is_close):
    assert is_too_close(tiles, DRAWING) is is_close


def test_a_made_up_word_is_treated_as_a_real_answer_is():
    for real, made_up in [("darn", "dran"), ("darned", "draned"), ("redraw", "redwar"), ("grids", "gidrs")]:
        assert could_spoil(real, DRAWING)
        assert could_spoil(made_up, DRAWING)
    assert not any(could_spoil(word, DRAWING) for word in ("rain", "rained", "pardon", "add"))


@pytest.mark.parametrize("pick", [selection.pick_honeycomb, selection.pick_wheel])
def test_letters_alone_catch_every_word_that_the_solvers_hide(pick):
    words = Random(1).sample(list(wordlists.required()), 5000)
    for seed in "ab":
        live = pick(seed, date(2027, 1, 1), {}, size="large")
        hidden = spoilers_among(words, live)
        assert hidden
        assert all(could_spoil(word, live) for word in hidden)
