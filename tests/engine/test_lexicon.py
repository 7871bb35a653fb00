import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine import InputError, Lexicon, fold
from bot.engine.wordfiles.text import MAX_FILE_CHARACTERS

CLEAN = ["cafe", "game", "naive"]


@pytest.mark.parametrize(
    "text",
    [
        "cafe\ngame\nnaive\n",
        "cafe\r\ngame\r\nnaive",
        "cafe\rgame\rnaive\r",
        "\ufeffcafe\ngame\nnaive\n",
        "CAFE\nGame\nnaive\n",
        "CAFÉ\ngame\nnai\u0308ve\n",
        " cafe \n\tgame\nnaive\u00a0\n",
        "\ncafe\n\n\ngame\nnaive\n\n",
        "cafe\ncafe\ngame\nnaive\nNaive\n",
        "naive\ngame\ncafe\n",
        "cafe\n\ufeffgame\nna\u00adive\u200b\n",
    ],
)
def test_a_list_as_people_save_it_reads_as_the_clean_one(tmp_path, text):
    path = tmp_path / "words.txt"
    path.write_bytes(text.encode())
    lexicon = Lexicon.from_file(path)
    assert (list(lexicon), len(lexicon), lexicon.skipped) == (CLEAN, 3, 0)


def test_entries_that_are_not_words_are_skipped_and_counted(tmp_path):
    entries = ["don't", "don’t", "game", "ice cream", "x-ray", "r2d2", "слово", "z" * 68]
    path = tmp_path / "words.txt"
    path.write_text("\n".join(entries), "utf-8")
    for lexicon in Lexicon.from_file(path), Lexicon(entries):
        assert (list(lexicon), lexicon.skipped) == (["game"], 7)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "does not exist"),
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n\r\n", "is empty"),
        ("café".encode("latin-1"), "not UTF-8"),
        ("game".encode("utf-16"), "not UTF-8"),
        (b"12\n7\n", "one word on each line"),
        (b"x-ray\n", "no usable words"),
    ],
)
def test_an_unusable_file_is_named_with_the_cause(tmp_path, content, cause):
    path = tmp_path / "words.txt"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(InputError, match=f"{re.escape(str(path))}.*{cause}"):
        Lexicon.from_file(path)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="cannot be read"):
        Lexicon.from_file(tmp_path)


def test_a_file_past_the_limit_is_refused(tmp_path):
    path = tmp_path / "huge.txt"
    with path.open("wb") as file:
        file.truncate(MAX_FILE_CHARACTERS + 1)
    with pytest.raises(InputError, match="too large"):
        Lexicon.from_file(path)


def test_one_string_is_not_taken_for_a_list_of_letters():
    with pytest.raises(TypeError, match="from_file"):
        Lexicon("words.txt")


# Long shared beginnings exercise the check for order, which reads eight letters at a time.
similar_words = st.builds(str.__add__, st.sampled_from(["", "a" * 7, "a" * 15]), st.text("ab", max_size=3))


@given(st.lists(similar_words, max_size=6), st.booleans())
def test_a_file_gives_its_distinct_words_in_order(tmp_path_factory, words, in_order):
    words = [*(sorted(words) if in_order else words), "z"]
    path = tmp_path_factory.getbasetemp() / "similar.txt"
    path.write_text("\n".join(words))
    lexicon = Lexicon.from_file(path)
    assert list(lexicon) == sorted(set(words) - {""})
    assert len(lexicon) == len(set(words) - {""})


def test_a_duplicate_is_seen_across_blocks(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.engine.index.packed._BLOCK", 2)
    path = tmp_path / "words.txt"
    path.write_text("able\nbake\nbake\ncake\n")
    assert list(Lexicon.from_file(path)) == ["able", "bake", "cake"]


@given(st.sets(st.text("abc", min_size=1, max_size=3)), st.text("abcé", max_size=3))
def test_membership_agrees_with_a_set(words, word):
    assert (word in Lexicon(words)) == (word in words)


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("Éclair", "eclair"),
        ("ŒUVRE", "oeuvre"),
        ("ﬁancé", "fiance"),
        ("ＧＡＭＥ", "game"),
        ("Bee™ 🐝", "bee™ 🐝"),
    ],
)
def test_fold(text, folded):
    assert fold(text) == folded
