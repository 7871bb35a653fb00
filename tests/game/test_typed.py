import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game.typed import is_guessing, is_in_spoilers, may_be_sentence, words_in

LETTERS = "daginrw"


@pytest.mark.parametrize(
    "typed",
    [
        "Drawing.", "||drawing||", "**DRAWING**", "“drawing”", "'drawing'", "‘drawing’", "_drawing_",
        "__drawing__", "drawing :)",
        "~~drawing~~", "`drawing`", "```\ndrawing\n```", "> drawing", "# drawing", "-# drawing", "- drawing",
        "1. drawing", "drawing!!! 🎉", "🐝drawing🐝", "drawing™", "drawing 1️⃣", "dráwíng", "dra\u0301wing",
        "ＤＲＡＷＩＮＧ", "draw\u200bing", "\u00a0drawing\u00a0", "¿drawing?", "(drawing)", "drawing…",
        "drawing <:award:123>", "drawing :tada:", "<@123> drawing", "drawing—", "𝐝𝐫𝐚𝐰𝐢𝐧𝐠",
    ],
)  # fmt: skip
def test_what_is_around_a_word_does_not_matter(typed):
    assert words_in(typed) == ["drawing"]


@pytest.mark.parametrize(
    "separator", [" ", ", ", ",", "\n", "\r\n", "; ", " / ", " - ", ". ", "，", "|| ||", "\t"]
)
def test_separators(separator):
    assert words_in(separator.join(["darn", "award", "arid"])) == ["darn", "award", "arid"]


@pytest.mark.parametrize("typed", ["war'd", "war’d", "war´d", "warʼd", "war-d", "ward's", "ward2"])
def test_a_word_with_something_inside_is_another_word(typed):
    assert "ward" not in words_in(typed)
    assert not is_guessing(words_in(typed), LETTERS)


@pytest.mark.parametrize(
    ("typed", "guessing"),
    [
        ("darn award arix", True),
        ("rain", True),
        ("darn I missed the bus", False),
        ("darn it", False),
        ("darn 你好", False),
        ("and", False),
        ("", False),
        ("https://drawing.wang/award", False),
        ("[award](https://example.com)", False),
        ("<:award:123>", False),
    ],
)
def test_guesses_are_told_from_chat(typed, guessing):
    assert is_guessing(words_in(typed), LETTERS) == guessing


WHEEL = "hamolenst"


@pytest.mark.parametrize(
    ("letters", "typed", "from_anyone", "after_a_guess"),
    [
        *((LETTERS, typed, True, True) for typed in ("award drawm", "darn dad", "darn rag", "draws award")),
        (LETTERS, "award drawm darm wadr", True, True),
        *((LETTERS, typed, False, True) for typed in ("drawm", "dad", "draws", "awarf", "drawm dad")),
        *((LETTERS, typed, False, False) for typed in ("darn it", "damn", "darn hard one", "want", "awww")),
        *((LETTERS, typed, False, False) for typed in ("and", "dad is here", "darn, and again I missed")),
        *((WHEEL, typed, False, False) for typed in ("haha", "hahaha", "hmmm", "lol", "looool", "hello")),
        *(("hamolen", typed, False, False) for typed in ("hahaha", "hmmm", "lol", "lmao", "nooo", "hehe")),
        ("hamolen", "hello", True, True),  # it is an answer
        (WHEEL, "shah", True, True),
        (WHEEL, "hmomo", False, True),
    ],
)
def test_slips_are_guesses_and_chatter_is_not(letters, typed, from_anyone, after_a_guess):
    assert is_guessing(words_in(typed), letters) == from_anyone
    assert is_guessing(words_in(typed), letters, guessed_lately=True) == after_a_guess


@pytest.mark.parametrize(
    ("typed", "hidden"),
    [("||award||", True), ("||award\ndarn|| ||arid|| 🎉", True), ("||award|| darn", False), ("award", False)],
)
def test_spoiler_tags_must_cover_every_answer(typed, hidden):
    assert is_in_spoilers(typed, LETTERS) == hidden


@given(st.text(max_size=60))
def test_any_text_gives_clean_words(text):
    for word in words_in(text):
        assert word
        assert word == "".join(word.split())
        assert not set(word) & set("*_|~<>@:,\0ABCXYZ")


@pytest.mark.parametrize(
    ("letters", "typed", "removable"),
    [
        *((LETTERS, typed, False) for typed in ("darn it again", "darn, a draw", "darn I'm drawing again")),
        *(("taehimn", typed, False) for typed in ("I hate that team", "meet them there")),
        *(("nceilot", typed, False) for typed in ("nice one Colin", "not till noon")),
        *((LETTERS, typed, True) for typed in ("award drawm", "darn dad", "award and darn")),
        ("taehimn", "that them then", True),
    ],
)
def test_a_sentence_is_never_removable(letters, typed, removable):
    words = words_in(typed)
    assert (is_guessing(words, letters) and not may_be_sentence(words, letters)) == removable
