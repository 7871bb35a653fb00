"""Notes on a typed query, and pointers to the solver that it was meant for."""

import re

import pytest

from bot.engine import InputError
from bot.engine.reading import Reader
from bot.languages import LANGUAGES

READER = Reader()
READ = {
    "solve": lambda text: READER.honeycomb(text, None),
    "wheel": lambda text: READER.wheel(text, None, 4, None),
    "pattern": lambda text: READER.pattern(text, None, None),
    "anagram": lambda text: READER.anagram(text, None),
    "boxed": READER.boxed,
    "grid": lambda text: READER.grid(text, qu=True),
}


def said(solver, text):
    try:
        return " ".join(READ[solver](text)[1])
    except InputError as error:
        return str(error)


@pytest.mark.parametrize("asked", READ)
@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("c?o??e?", "pattern"),
        ("C _ O _ _ E _", "pattern"),
        ("Clint Eastwood", "anagram"),
        ("vrq-wue-isl-dmo", "boxed"),
        ("pers latg sine ters", "grid"),
        ("p e r s\nl a t g\ns i n e\nt e r s", "grid"),
        ("[r]aegint", "solve"),
        ("trian[g]les", "wheel"),
    ],
)
def test_a_query_in_the_wrong_solver_is_pointed_to_the_right_one(asked, text, meant):
    is_at_home = asked == meant or (asked, meant) == ("wheel", "solve")
    assert re.findall(r"use /(\w+)", said(asked, text)) == ([] if is_at_home else [meant])


@pytest.mark.parametrize(
    ("solver", "text"),
    [
        ("wheel", "triangle?"),
        ("wheel", "t?iangle"),
        ("wheel", "tri ang les"),
        ("wheel", "internationalization"),
        ("anagram", "the old man"),
        ("anagram", "raegint"),
        ("anagram", "more than just word"),
        ("anagram", "the fox was big"),
        ("pattern", "c?t"),
        ("pattern", "⬜a⬜⬜e (5)"),
        ("pattern", r"c\_t"),
        ("pattern", "crossword?"),
        ("pattern", "ice cr??m"),
        ("boxed", "vrqwueisldmo"),
        ("grid", "streaedlp"),
        ("solve", "Raegint"),
        ("solve", "R aegint"),
        ("solve", "RAEGINT"),
        ("solve", "aeGi[n]tr"),
    ],
)
def test_a_usual_query_gets_no_note(solver, text):
    assert said(solver, text) == ""


@pytest.mark.parametrize(
    ("solver", "text"),
    [("boxed", "vrq wue isl dm"), ("boxed", "vrq wue isl dmv"), ("grid", "ab cdef ghij kl")],
)
def test_a_slip_is_named_and_points_nowhere(solver, text):
    assert said(solver, text)
    assert "use /" not in said(solver, text)


def test_a_refusal_tells_of_a_letter_that_counts_as_two():
    assert "ß counts as SS" in said("grid", "stra eßen uche lmit")


@pytest.mark.parametrize("text", ["aegRint", "AegRint", "a e g R i n t", "AEGrINT", "A E G **R** I N T"])
def test_a_honeycomb_letter_that_stands_out_gets_a_note(text):
    assert said("solve", text).startswith("The center was taken to be A. To make R the center")
    assert READER.honeycomb(text, "a")[1] == []


def test_other_notes():
    assert "dash was read as a blank" in said("pattern", "c-t")
    assert "use /anagram" in said("pattern", "listen")
    assert "Q was read as QU" in said("grid", "qui tab cde")
    assert said("grid", "qai tbc deu") == ""
    assert "one line of letters" in said("grid", "a b c d e f")


@pytest.mark.parametrize(
    ("read", "is_noted"),
    [
        (lambda reader: reader.wheel("Fruehling", None, 4, None), True),
        (lambda reader: reader.anagram("ein Huegel", None), True),
        (lambda reader: reader.pattern("hueg?l", None, None), True),
        (lambda reader: reader.anagram("Feuer", None), False),
        (lambda reader: reader.honeycomb("uebrtns", None), False),
    ],
)
def test_two_letters_that_may_stand_for_an_umlaut_get_a_note(read, is_noted):
    _, notes = read(Reader(LANGUAGES["de"]))
    assert notes == ["UE was read as two letters. For Ü, type Ü."] * is_noted


def test_a_refusal_names_an_umlaut_that_was_typed_as_two_letters():
    with pytest.raises(InputError, match="For Ü, type Ü"):
        Reader(LANGUAGES["de"]).honeycomb("Gruebeln", None)


@pytest.mark.parametrize(("letters", "included"), [("Hügel", "lüge"), ("Huegel", "luege")])
def test_a_word_to_include_is_read_as_the_letters_allow(letters, included):
    assert Reader(LANGUAGES["de"]).anagram(letters, "Luege")[0].include == included
