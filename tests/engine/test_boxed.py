import random

import pytest

from bot.engine import Boxed, InputError, Lexicon, combining, wordlists
from tests.engine import plain

BOX = Boxed(("vrq", "wue", "isl", "dmo"))


def test_it_agrees_with_trying_every_chain(monkeypatch):
    monkeypatch.setattr(combining, "_TRIES_AT_ONCE", 7)
    lengths = set()
    for seed in range(120):
        chance = random.Random(seed)
        letters = "".join(chance.sample("abcdefghijklmnopqrstuvwxyz", 13))
        box, longest = Boxed.parse(letters[:12]), chance.choice([4, 5, 7, 9, 13])
        words = sorted({"".join(chance.sample(letters, chance.randint(2, longest))) for _ in range(90)})
        words += ["".join(map("".join, zip(*box.sides, strict=True)))] * (seed == 0)
        playable, solutions = plain.boxed(sorted(words), box.sides)
        found = box.solve(Lexicon(words))
        assert box.words(Lexicon(words)) == playable
        assert (sorted(found.best), found.count, found.is_cut_short) == (
            sorted(solutions),
            len(solutions),
            False,
        )
        lengths.add(len(solutions[0]) if solutions else None)
    assert lengths == {1, 2, 3, 4, 5, None}


def test_solutions_of_common_words_come_first_and_none_is_crude():
    found = Boxed.parse("aei rst lno dcm").solve(wordlists.accepted())
    known = [max(map(wordlists.obscurity, each)) <= wordlists.RAREST for each in found.best]
    assert known == sorted(known, reverse=True)
    assert known[0] and not known[-1]
    assert wordlists.crude().isdisjoint(word for each in found.best for word in each)
    assert BOX.solve(wordlists.accepted(), limit=1).best == [("wolves", "squirmed")]


def test_a_search_that_is_cut_short_says_so(monkeypatch):
    monkeypatch.setattr(combining, "MOST_TRIES", 50_000)
    assert BOX.solve(wordlists.accepted()).is_cut_short


@pytest.mark.parametrize(
    "text",
    ["VRQ-WUE-ISL-DMO", "vrq wue isl dmo", "vrqwueisldmo", "vrq,wue,isl,dmo.", "V R Q W U E I S L D M O",
     "v r q\nw u e\ni s l\nd m o", "V,R,Q / W,U,E / I,S,L / D,M,O", '["VRQ", "WUE", "ISL", "DMO"]'],
)  # fmt: skip
def test_every_way_to_type_one(text):
    assert Boxed.parse(text) == BOX


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("vrq wue is ldmo", "side 3 has 2"),
        ("vrq wue isl", "this has 9"),
        ("vrqw ueis ldmo", "3 groups"),
        ("vrq wue isl dmv", "V is there more than once"),
        ("vrq wue isl dm0", "“0”"),
        ("", "this has 0"),
    ],
)
def test_bad_input_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        Boxed.parse(text)
