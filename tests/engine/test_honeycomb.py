import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine import Honeycomb, InputError, Lexicon, score_all, word_points

LETTERS = "abegmnosz"
sevens = st.permutations(LETTERS).map(lambda letters: "".join(letters[:7]))
word_lists = st.lists(st.text(LETTERS, min_size=1, max_size=12) | sevens, max_size=40)


def scan(words, center, letters):
    return sorted({word for word in words if len(word) >= 4 and center in word and set(word) <= set(letters)})


@pytest.mark.parametrize(
    ("word", "points"),
    [("game", 1), ("amalgam", 7), ("megaplex", 15), ("aahed", 5), ("aardvark", 8), ("aardwolf", 15)],
)
def test_word_points(word, points):
    assert word_points(word, pangram=len(set(word)) == 7) == points


@pytest.mark.parametrize(
    ("text", "center"),
    [
        ("raegint", None),
        ("Raegint", None),
        ("R AEGINT", None),
        ("AEG R INT", None),
        ("r, a, e, g, i, n, t", None),
        ("[R]AEGINT", None),
        ("aeg(r)int", None),
        (" **ráegint**.\n", ""),
        ("“r-a-e-g-i-n-t”", None),
        ("aegint", "r"),
        ("aeginrt", "r"),
        ("aeg[r]int", " R "),
    ],
)
def test_typed_forms_give_the_same_honeycomb(text, center):
    assert Honeycomb.parse(text, center) == Honeycomb(center="R", outer="tnigea")


@pytest.mark.parametrize(
    ("text", "center", "cause"),
    [
        ("raegin", None, "has six"),
        ("raegin", "r", "has six"),
        ("raegintx", None, "has eight"),
        ("", None, "has none"),
        ("raegintt", None, "T is there twice"),
        ("raeg1nt", None, "“1”"),
        ("raegin?", None, "“\\?”"),
        ("raeg\x1bnt", None, "U\\+001B"),
        ("raegint", "x", "X is not one of the seven"),
        ("raegint", "ra", "one letter"),
        ("raegint", "4", "“4”"),
        ("[r]aeg(i)nt", None, "More than one"),
        ("[r]aegint", "a", "brackets"),
        ("r" * 401, None, "too long"),
    ],
)
def test_bad_letters_are_refused_with_the_cause(text, center, cause):
    with pytest.raises(InputError, match=cause):
        Honeycomb.parse(text, center)


@given(st.text(max_size=12), st.none() | st.text(max_size=2))
def test_any_text_is_a_honeycomb_or_one_printable_sentence(text, center):
    try:
        assert len(set(Honeycomb.parse(text, center).letters)) == 7
    except InputError as error:
        assert str(error).isprintable()


def test_judging_single_words():
    honeycomb = Honeycomb("d", "aginrw")
    assert [honeycomb.can_spell(word) for word in ("rain", "an", "darn", "dawxn")] == [
        True,
        True,
        True,
        False,
    ]
    assert [honeycomb.points(word) for word in ("darn", "award", "drawing")] == [1, 5, 14]
    assert not honeycomb.is_pangram("drawled")


def test_flaws():
    assert Honeycomb("d", "aginrw").flaw(["darn", "drawing"]) is None
    assert "pangram" in Honeycomb("d", "aginrw").flaw(["darn"])
    assert "an S" in Honeycomb("e", "ainrst").flaw(["retains"])


@given(word_lists, sevens)
def test_solve_agrees_with_a_scan(words, letters):
    assert Honeycomb.parse(letters).solve(Lexicon(words)) == scan(words, letters[0], letters)


@given(word_lists, st.booleans())
def test_bulk_scoring_agrees_with_a_scan(words, allow_s):
    letter_sets = {"".join(sorted(set(word))) for word in words if allow_s or "s" not in word}
    expected = []
    for letters in (letters for letters in letter_sets if len(letters) == 7):
        for center in letters:
            found = scan(words, center, letters)
            pangrams = sum(len(set(word)) == 7 for word in found)
            points = sum(len(word) if len(word) > 4 else 1 for word in found) + 7 * pangrams
            expected.append((center, letters, points, len(found), pangrams))
    expected.sort(key=lambda row: (-row[2], row[1], row[0]))

    ranking = score_all(Lexicon(words), allow_s=allow_s)
    assert (len(ranking), list(ranking), ranking.top(3)) == (len(expected), expected, expected[:3])
    for center, letters, points, *_ in expected[:10]:
        place = 1 + sum(row[2] > points for row in expected)
        assert ranking.place_of(Honeycomb.parse(letters, center)) == place


def test_a_honeycomb_that_is_not_valid_has_no_place():
    ranking = score_all(Lexicon(["drawing", "retains", "game"]))
    assert ranking.place_of(Honeycomb("g", "aelmpx")) is None
    assert ranking.place_of(Honeycomb("e", "ainrst")) is None
