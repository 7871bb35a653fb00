"""The built-in lists skip the cleaning that other lexicons get, and must answer alike."""

import pickle
from functools import cache
from itertools import product
from random import Random
from string import ascii_lowercase

from hypothesis import given
from hypothesis import strategies as st

from bot.engine import Honeycomb, Lexicon, Wheel, wordlists

LETTERS = st.sampled_from("eeeaaiiorrsttnn" + ascii_lowercase)


@cache
def plain():
    return Lexicon(wordlists.accepted())


@given(st.lists(LETTERS, min_size=7, max_size=7, unique=True))
def test_honeycombs(letters):
    honeycomb = Honeycomb(letters[0], "".join(letters[1:]))
    assert honeycomb.solve(wordlists.accepted()) == honeycomb.solve(plain())


@given(st.text(LETTERS, min_size=3, max_size=11), st.none() | LETTERS, st.booleans())
def test_wheels(letters, center, plurals):
    wheel, options = Wheel(letters, center), {"min_length": 3, "plurals": plurals}
    assert wheel.solve(wordlists.accepted(), **options) == wheel.solve(plain(), **options)


@given(st.sets(st.text("ab", min_size=1, max_size=4)), st.text("ab\n é", max_size=5))
def test_membership_is_by_whole_words(words, text):
    lexicon = Lexicon(words)
    assert (text in lexicon) == (text in words)
    assert all(word in lexicon for word in words)


def test_a_list_that_has_been_used_can_be_sent_to_another_process():
    lexicon = Lexicon(["darn", "ward"])
    lexicon.prepare()
    assert "darn" in lexicon
    copy = pickle.loads(pickle.dumps(lexicon))
    assert "ward" in copy
    assert Wheel("drawn").solve(copy) == ["darn", "ward"]


def test_membership_holds_at_every_place_in_a_long_list():
    words = ["".join(letters) for size in range(1, 7) for letters in product("abc", repeat=size)]
    chosen = set(Random(0).sample(words, len(words) // 2))
    assert set(filter(Lexicon(chosen).__contains__, words)) == chosen
