import pytest

from bot.dictionary import store
from scripts.build_dictionary import GLOSSES
from scripts.dictionary_parts.editing import BuildError, read_edits
from scripts.dictionary_parts.entries import build_entries
from scripts.dictionary_parts.wordnet import FILES, WordNet

NOUNS = """\
  1 The license.
00000001 06 n 01 spade 0 000 | a shovel; "he dug with a spade"
00000002 18 n 01 spade 1 001 ;u 00000003 n 0000 | a name for some people
00000003 10 n 01 ethnic_slur 0 000 | a slur
00000004 05 n 01 mouse 0 000 | a small rodent
00000005 06 n 01 mouse 0 000 | a pointing device
00000006 15 n 01 Paris 0 000 | a city
00000007 04 n 01 tryst 0 000 | a sexual meeting
"""
INDEX = """\
ethnic_slur n 1 0 1 0 00000003
mouse n 2 0 2 0 00000004 00000005
paris n 1 0 1 0 00000006
spade n 2 0 2 0 00000001 00000002
tryst n 1 0 1 0 00000007
"""


@pytest.fixture
def build(tmp_path):
    """Builds from a WordNet of a few nouns and the given editing file."""
    for name in FILES.values():
        for file in (f"data.{name}", f"index.{name}", f"{name}.exc"):
            (tmp_path / file).touch()
    (tmp_path / "data.noun").write_text(NOUNS)
    (tmp_path / "index.noun").write_text(INDEX)
    (tmp_path / "noun.exc").write_text("mice mouse\n")
    (tmp_path / "cntlist.rev").write_text("mouse%1:06:00:: 2 30\n")

    def run(edits=""):
        (tmp_path / "edits.txt").write_bytes(edits.encode())
        return build_entries(WordNet(tmp_path), read_edits(tmp_path))

    return run


def texts(entry):
    return [gloss.text for gloss in entry.glosses]


def test_examples_names_and_slurs_are_left_out(build):
    entries = build()
    assert sorted(entries) == ["mice", "mouse", "spade", "tryst"]
    assert texts(entries["spade"]) == ["a shovel"]
    assert entries["tryst"].glosses[0].tone == "sexual"
    assert entries["mice"].bases == (("mouse", "plural"),)


def test_the_most_used_sense_is_first(build):
    assert texts(build()["mouse"]) == ["a pointing device", "a small rodent"]


def test_our_gloss_goes_first_and_replaces_its_twin(build):
    entries = build("\ufeff# A comment\r\nmouse n a small gray rodent\r\nspade,trowel n a digger | only\r\n")
    assert texts(entries["mouse"]) == ["a small gray rodent", "a pointing device"]
    assert texts(entries["spade"]) == texts(entries["trowel"]) == ["a digger"]


@pytest.mark.parametrize(
    ("edits", "message"),
    [
        ("Mouse n a rodent", "edits.txt, line 1: write a lowercase word"),
        ("mouse a rodent", "is not one of n, v"),
        ("mouse n a rodent\nmouse n a device", "line 2: “mouse” is also at edits.txt, line 1"),
        ("mouse n " + "long " * 30, "at most 130 characters"),
        ("moused past of mouse", "“mouse”, which is no verb here"),
    ],
)
def test_a_faulty_edit_is_named(build, edits, message):
    with pytest.raises(BuildError, match=message):
        build(edits)


def test_the_same_entries_give_the_same_file(build, tmp_path):
    entries = build()
    store.write(entries, tmp_path / "one.zip")
    store.write(dict(reversed(entries.items())), tmp_path / "other.zip")
    assert (tmp_path / "one.zip").read_bytes() == (tmp_path / "other.zip").read_bytes()


def test_the_shipped_file_was_built_from_the_editing_files():
    for word, glosses in read_edits(GLOSSES).glosses.items():
        shipped = [gloss.text for gloss in store.entry(word).glosses if gloss.ours]
        assert shipped == [gloss.text for gloss in glosses], f"{word}: run python -m scripts.build_dictionary"
