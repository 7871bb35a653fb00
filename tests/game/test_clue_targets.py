import pytest

from bot.errors import InputError
from bot.game.clues import Target


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        ("pangram", ["Pangram", " the pangram ", "pangrams", "panagram", "pangarm", "nine-letter word"]),
        ("DR", ["dr", "D R", "DR-2", "dr…", "`DR`", "ＤＲ"]),
        ("D7", ["d7", "D 7", "7D", "d-7", "D, 7 letters · 2 left", "7 letter d word"]),
        ("D", ["d"]),
        ("7", ["7 letters"]),
        ("", ["", " "]),
    ],
)
def test_targets_as_people_type_them(meant, spellings):
    assert {Target.parse(each) for each in spellings} == {Target.parse(meant)}
    assert str(Target.parse(meant)) == meant


@pytest.mark.parametrize("typed", ["dra", "drawing", "d 7 8", "?", "be5", "b0"])
def test_a_target_tells_no_more_than_the_hints(typed):
    with pytest.raises(InputError, match="two first letters"):
        Target.parse(typed)
