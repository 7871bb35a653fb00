import random

import pytest

from bot.engine import Anagram, InputError, Lexicon, Wheel, combining, wordlists
from tests.engine import plain


def best(phrase, include="", **options):
    return [" ".join(each) for each in Anagram(phrase, include).solve(wordlists.accepted(), **options).best]


@pytest.mark.parametrize("seed", range(40))
def test_it_agrees_with_trying_every_set_of_words(seed, monkeypatch):
    monkeypatch.setattr(combining, "_TRIES_AT_ONCE", 7)
    chance = random.Random(seed)
    words = sorted({"".join(chance.choices("aabcz", k=chance.randint(1, 4))) for _ in range(22)})
    max_words, parts = chance.randint(1, 5), chance.choices(words, k=chance.randint(1, 4))
    expected = plain.anagrams(words, "".join(parts), max_words)
    found = Anagram(" ".join(parts)).solve(Lexicon(words), max_words=max_words, limit=10**6)
    assert (sorted(found.best), found.count, found.is_cut_short) == (sorted(expected), len(expected), False)
    assert Anagram(" ".join(parts)).solve(Lexicon(words), max_words=max_words, limit=3).best == found.best[:3]
    if max_words > 1:
        including = Anagram(" ".join(parts), parts[0]).solve(Lexicon(words), max_words=max_words, limit=10**6)
        assert sorted(including.best) == sorted(each for each in expected if parts[0] in each)


def test_the_most_letters_fit_a_key():
    halves = "abcdefghijklmno", "pqrstuvwxyzabcd"
    assert Anagram("".join(halves)).solve(Lexicon([*halves, "abcd", "zz"])).best == [halves]


def test_the_best_have_few_words_that_are_well_known():
    assert best("dormitory")[0] == "dirty room"
    assert set(best("listen")[:5]) == {"silent", "enlist", "inlets", "tinsel", "elints"}
    assert best("listen")[-1] == "listen"
    assert best("the eyes")[0] == "see they"
    first = best("Clint Eastwood")
    assert "action old west" in first
    assert all(wordlists.obscurity(word) <= wordlists.RAREST for each in first for word in each.split())


def test_short_words_serve_anagrams_and_no_puzzle():
    assert "a gentleman" in best("elegant man")
    assert min(map(len, wordlists.accepted())) == 3
    assert Wheel("at").solve(wordlists.accepted(), min_length=1) == []
    assert all(len(word) < 3 for word in wordlists.accepted().short_words)


def test_a_word_to_include_need_not_be_in_the_list():
    assert "action old west" in best("clint eastwood", "West, old")
    assert all("clint" in each.split() for each in best("clint eastwood", "clint"))
    assert best("listen", "Silent") == ["silent"]


def test_it_offers_no_crude_word_unless_told_to_include_it():
    assert "turd" in wordlists.crude()
    assert not [each for each in best("mustard", limit=10**5) if "turd" in each.split()]
    assert "mas turd" in best("mustard", "turd")


@pytest.mark.parametrize(
    "text", ["CLINT EASTWOOD", "Clint  Eastwood!", "clint, eastwood.", "Clint East’wood?", "clínt-eastwood"]
)
def test_every_way_to_type_one(text):
    assert Anagram(text) == Anagram("clint eastwood")


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        (["!"], {}, "this has 0"),
        (["a" * 31], {}, "1 to 30 letters, but this has 31"),
        (["c?t"], {}, "“\\?”"),
        (["route 66"], {}, "“6”"),
        (["listen", "lists"], {}, "have only 1 S"),
        (["listen", "list x"], {}, "have no X"),
        (["listen", "list"], {"max_words": 1}, "no room"),
        (["listen"], {"max_words": 7}, "1 to 6 words"),
        (["listen"], {"limit": -1}, "less than 0"),
        ([min(wordlists.blocked())] * 2, {}, "don't print"),
    ],
)
def test_bad_input_is_refused_with_the_cause(arguments, options, cause):
    with pytest.raises(InputError, match=cause):
        best(*arguments, **options)


def test_a_search_that_is_cut_short_says_so_and_still_gives_good_anagrams(monkeypatch):
    whole = Anagram("clint eastwood").solve(wordlists.accepted(), max_words=4)
    monkeypatch.setattr(combining, "MOST_TRIES", 100_000)
    part = Anagram("clint eastwood").solve(wordlists.accepted(), max_words=4)
    assert (whole.is_cut_short, part.is_cut_short) == (False, True)
    assert 100 < part.count < whole.count
    assert part.best[0] == whole.best[0]


def test_no_anagram_spells_a_blocked_word_with_spaces_in_it():
    blocked = [word for word in sorted(wordlists.blocked()) if len(word) < 8][::5]
    solved = [Anagram(word).solve(wordlists.accepted(), limit=30).best for word in blocked]
    assert sum(map(len, solved)) > 100
    assert wordlists.blocked().isdisjoint("".join(row) for rows in solved for row in rows)
