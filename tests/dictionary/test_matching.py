import pytest

from bot.dictionary import fit_to_clue
from bot.engine import InputError, Pattern, wordlists
from bot.engine.pattern import answering


def answers(pattern, clue):
    return answering(Pattern(pattern).solve(wordlists.accepted()), fit_to_clue(clue))


@pytest.mark.parametrize(
    ("pattern", "clue", "best"),
    [
        ("g????", "Sorrow", "grief"),
        ("c???", "felines", "cats"),
        ("d????", "The mouth of a river (5)", "delta"),
        ("c?o??e?", "garments", "clothes"),
        ("c?o??e?", "lawn game", "croquet"),
    ],
)
def test_the_word_that_fits_the_clue_comes_first(pattern, clue, best):
    assert answers(pattern, clue)[0] == best


def test_a_clue_brings_up_neither_itself_nor_a_crude_word():
    assert not {"dog", "dogs"} & set(answers("do*", "dogs"))
    assert fit_to_clue("feces")("turd") > 0
    assert "turd" not in answers("t???", "feces")


def test_a_clue_that_says_nothing():
    assert answers("c???", "zzxq") == []
    with pytest.raises(InputError, match="needs a word"):
        fit_to_clue("(5)")
