import random

import pytest

from bot.engine import InputError, Lexicon, Pattern, wordlists
from tests.engine import plain


@pytest.mark.parametrize("seed", range(30))
def test_it_agrees_with_a_regular_expression(seed):
    chance = random.Random(seed)
    words = sorted({"".join(chance.choices("abcz", k=chance.randint(1, 7))) for _ in range(1500)})
    lexicon, matched = Lexicon(words), 0
    for _ in range(30):
        text = "".join(chance.choices("abc????*", k=chance.randint(1, 6)))
        has, without = ("".join(chance.choices("abcz", k=chance.randint(0, 2))) for _ in range(2))
        expected = plain.pattern(words, text, has, without)
        assert sorted(Pattern(text, has, without).solve(lexicon)) == expected
        matched += len(expected)
    assert matched


@pytest.mark.parametrize(
    "text",
    [
        "C?O??E?",
        "c_o__e_",
        "c.o..e.",
        "C _ O _ _ E _",
        "c,?,o,?,?,e,?",
        "c-o--e-",
        "c-o—e-",
        "c-?-o-?-?-e-?",
        "`ç?o._e?`",
    ],
)
def test_every_way_to_type_one(text):
    assert Pattern(text) == Pattern("c?o??e?")


def test_a_phones_ellipsis_is_three_blanks():
    assert Pattern("s…e") == Pattern("s???e")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([" "], "needs some letters"),
        (["c[ao]t"], "not “\\[”"),
        (["c(a|u)t"], "not “\\(”"),
        (["c?t", "4"], "“4”"),
    ],
)
def test_bad_input_is_refused_with_the_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        Pattern(*arguments)


def test_a_gray_letter_in_wordle_rules_out_only_its_other_copies():
    lexicon = Lexicon(["sheep", "shelf", "spell", "smile"])
    assert Pattern("s?e??", without="e").solve(lexicon) == Pattern("s?e??", "l").solve(lexicon)
    assert Pattern("s????", has="E, E").solve(lexicon) == ["sheep"]


def test_common_words_come_first_and_crude_ones_last():
    words = Pattern("t???").solve(wordlists.accepted())
    tiers = [(word in wordlists.crude(), wordlists.obscurity(word) > wordlists.RAREST) for word in words]
    assert tiers == sorted(tiers)
    assert len(set(tiers)) == 3
    assert words.index("time") < words.index("tuba") < words.index("taka")


def test_words_of_two_letters_fit_only_a_pattern_of_two():
    assert set(Pattern("?x").solve(wordlists.accepted())) == {"ax", "ex", "ox"}
    assert "ox" not in Pattern("*x").solve(wordlists.accepted())
