from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatchcase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine import PATTERN_HELP, InputError, Lexicon, Wheel, is_plural, targets, wheel_notes, wordlists

LETTERS = "aesz"
word_lists = st.lists(st.text(LETTERS, min_size=1, max_size=11), min_size=20, max_size=120)


def scan(words, wheel, min_length=4):
    held = Counter(wheel.letters)
    found = {
        word
        for word in words
        if len(word) >= min_length
        and (wheel.center or "") in word
        and (Counter(word) - held).total() <= held["?"]
    }
    return sorted(found, key=lambda word: (-len(word), word))


@given(
    word_lists,
    st.text(LETTERS, min_size=1, max_size=9) | st.text(LETTERS, min_size=10, max_size=30),
    st.sampled_from([None, *LETTERS]),
    st.sampled_from([0, 0, 1, 2, 3]),
    st.integers(1, 5),
)
def test_solve_agrees_with_a_scan(words, letters, center, blanks, min_length):
    wheel = Wheel(letters + "?" * blanks, center)
    assert wheel.solve(Lexicon(words), min_length=min_length) == scan(words, wheel, min_length)
    assert set(filter(wheel.can_spell, words)) == set(scan(words, Wheel(wheel.letters), 1))


@pytest.mark.parametrize(
    "text", ["[t]riangles", "mississippi", "qu[i]z???", "(e)" + "etaoinshrdlucmfwyp" * 3 + "??"]
)
def test_solve_agrees_with_a_scan_of_a_real_list(text):
    wheel, lexicon = Wheel.parse(text), wordlists.required()
    assert wheel.solve(lexicon, min_length=3) == scan(lexicon, wheel, 3)


@given(word_lists, st.text("aes**?", min_size=1, max_size=6).filter(lambda text: not text.isalpha()))
def test_patterns_agree_with_fnmatch(words, pattern):
    wheel, lexicon = Wheel(LETTERS * 11), Lexicon(words)
    expected = [word for word in scan(words, wheel, 1) if fnmatchcase(word, pattern)]
    assert wheel.solve(lexicon, min_length=1, pattern=pattern) == expected


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("TR*", ["triangle", "train"]),
        ("*ing", ["rating"]),
        ("??a*", ["grain", "train"]),
        ("_ r . i n", ["grain", "train"]),
        (" ", ["triangle", "rating", "grain", "train"]),
        ("*" + "a?" * 100 + "*", []),
    ],
)
def test_typed_patterns(pattern, expected):
    assert (
        Wheel("triangle").solve(Lexicon(["train", "grain", "rating", "triangle"]), pattern=pattern)
        == expected
    )


def test_the_pattern_help_fits_a_slash_command_option():
    assert len(PATTERN_HELP) <= 100


def test_the_extremes():
    assert Wheel("z" * 9).solve(Lexicon(["z" * 9, "z" * 10])) == ["z" * 9]
    assert Wheel("z" * 64 + "???").solve(Lexicon(["z" * 67, "z" * 63 + "aaaa"])) == ["z" * 67]
    assert Wheel("???").solve(Lexicon(["cat", "cats"]), min_length=3) == ["cat"]
    for letters in "game", "game?":
        assert Wheel(letters).solve(Lexicon([]), pattern="g*", plurals=False) == []


@pytest.mark.parametrize(
    ("text", "center", "letters", "parsed_center"),
    [
        ("Triangles", None, "aegilnrst", None),
        ("trianles", "g", "aegilnrst", "g"),
        ("T, R, I, A, N, G, L, E, S", "G", "aegilnrst", "g"),
        ("trian[g]les", None, "aegilnrst", "g"),
        ("**[G]** T R I A N L E S", None, "aegilnrst", "g"),
        ("*[g]* __trianles__", None, "aegilnrst", "g"),
        ("||**triangles**||", None, "aegilnrst", None),
        ("G TRIANLES", None, "aegilnrst", None),
        ("?tri ángle", "", "aegilnrt?", None),
    ],
)
def test_typed_forms(text, center, letters, parsed_center):
    wheel = Wheel.parse(text, center)
    assert (wheel.letters, wheel.center) == (letters, parsed_center)


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (" , ", {}, "has none"),
        ("a" * 65, {}, "up to 64 letters"),
        ("game????", {}, "up to 3 blanks"),
        ("gam3", {}, "“3”"),
        ("gam*", {}, "question mark for a blank"),
        ("g*am*", {}, "question mark for a blank"),
        ("gam**", {}, "question mark for a blank"),
        ("game", {"min_length": 0}, "minimum length"),
        ("game", {"pattern": "g[a]*"}, "“\\[”"),
        ("game", {"pattern": "ing"}, "needs an asterisk"),
    ],
)
def test_bad_input_is_refused_with_the_cause(text, options, cause):
    with pytest.raises(InputError, match=cause):
        Wheel.parse(text).solve(Lexicon(["game"]), **options)


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("ailnoost", {"center": "i"}, ["one of these 8 tiles, so type another I"]),
        ("G TRIANLES", {}, ["[G]"]),
        ("TRIA G NLES", {}, ["[G]"]),
        ("trianGles", {}, ["[G]"]),
        ("**G** T R I A N L E S", {}, ["[G]"]),
        ("G T R I A N L E S", {}, ["[G]"]),
        ("g, t, r, i, a, n, l, e, s", {}, ["[G]"]),
        ("TrianGles", {}, ["[G]"]),
        ("TRIANgLES", {}, ["[G]"]),
        ("Clint Eastwood", {}, []),
        ("cat", {}, ["minimum length is 4"]),
        ("triangles", {"min_length": 10}, ["minimum length is 10"]),
        ("triangles", {"pattern": "t??"}, ["minimum length is 4"]),
        ("cat", {"center": "a"}, ["another A", "minimum length is 4"]),
        ("cat", {"min_length": 3}, []),
        ("cat?", {}, []),
        ("Triangles", {"pattern": "t*"}, []),
        ("T R I A N G L E S", {}, []),
        ("triangle ?", {}, []),
        ("triangles", {"center": "g"}, []),
        ("trianles", {"center": "g"}, []),
        ("G TRIANLES", {"center": "g"}, []),
        ("a[i]lnoost", {}, []),
    ],
)
def test_notes_explain_what_was_probably_not_meant(text, options, expected):
    notes = wheel_notes(text, **options)
    assert len(notes) == len(expected)
    assert all(part in note for part, note in zip(expected, notes, strict=True))


def test_a_letter_is_used_only_as_often_as_it_is_given():
    wheel = Wheel("nightgown", "i")
    assert wheel.solve(Lexicon(["going", "noting", "tight", "gown"])) == ["noting", "going"]
    assert (wheel.outer, Wheel("nightgown", "g").outer) == ("gghnnotw", "ghinnotw")
    assert [wheel.points(word) for word in ("into", "going", "nightgown")] == [1, 5, 16]


def test_no_plurals():
    lexicon = Lexicon(["address", "dress", "redress", "read", "reads"])
    assert Wheel("readdress").solve(lexicon, plurals=False) == ["address", "redress", "dress", "read"]


PLURALS = "cats boxes cities wolves reads goes areas skis menus pianos topics quizzes lenses buses awards"
OTHERS = """
    news lens bus series always physics dress famous atlas this was perhaps towards chaos basis yours cat
    cyclops trans methinks congrats sunwards leastways jeepers glans jackanapes
"""


@pytest.mark.parametrize("word", [*PLURALS.split(), *OTHERS.split()])
def test_is_plural(word):
    assert is_plural(word, wordlists.accepted()) == (word in PLURALS.split())


@pytest.mark.parametrize("spelling", ["us", "uk"])
def test_the_built_in_lists_agree_on_plurals(spelling):
    required, accepted = wordlists.required(spelling), wordlists.accepted()
    assert [word for word in required if is_plural(word, required) != is_plural(word, accepted)] == []


def test_targets():
    assert [tuple(targets(count)) for count in (0, 1, 37, 100)] == [
        (0, 0, 0),
        (1, 1, 1),
        (19, 26, 34),
        (50, 70, 90),
    ]


def test_threads_may_race_to_build_the_index():
    words = list(wordlists.required())[::5]
    wheels = [Wheel("triangles"), Wheel("triangle?", "g")] * 4
    shared = Lexicon(words)
    with ThreadPoolExecutor(8) as threads:
        results = list(threads.map(lambda wheel: wheel.solve(shared), wheels))
    assert results == [scan(words, wheel) for wheel in wheels[:2]] * 4
