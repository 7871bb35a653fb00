import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.dictionary import clue, is_own_word, meaning, senses, store
from bot.engine import wordlists


@pytest.mark.parametrize("typed", ["CAFE", "Café", " cafe\n", "“cafe”", "cafe?", "ca\u200bfe", "ｃａｆｅ"])
def test_a_word_as_people_type_it_is_the_same_word(typed):
    assert "restaurant" in senses(typed)[0].text
    assert (senses(typed), meaning(typed), clue(typed)) == (senses("cafe"), meaning("cafe"), clue("cafe"))


@pytest.mark.parametrize("typed", ["", " ", "qzxv", "tablely", "two words", "123", "\ud800", "a" * 100_000])
def test_what_is_no_word_has_nothing(typed):
    assert (senses(typed), meaning(typed), clue(typed)) == ([], None, None)


@pytest.mark.parametrize(
    ("word", "part", "told"),
    [
        ("tire", "noun", "wheel"),
        ("bear", "noun", "animal"),
        ("cola", "noun", "drink"),
        ("lime", "noun", "fruit"),
        ("wedding", "noun", "marriage"),
        ("number", "noun", "counting"),
        ("seed", "noun", "plant"),
        ("into", "preposition", "inside"),
        ("acai", "noun", "berry"),
        ("better", "adjective", "higher quality"),
        ("later", "adverb", "afterward"),
        ("latest", "adjective", "newest"),
        ("presenter", "noun", "host"),
    ],
)
def test_the_everyday_sense_is_first(word, part, told):
    first = senses(word)[0]
    assert (first.part, told in first.text) == (part, True)
    assert meaning(word) == first


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("baked", "past tense of bake: "),
        ("ate", "past tense of eat: "),
        ("eaten", "past participle of eat: "),
        ("hoped", "past tense of hope: "),
        ("hopped", "past tense of hop: "),
        ("singing", "-ing form of sing: "),
        ("picnicking", "-ing form of picnic: "),
        ("mice", "plural of mouse: "),
        ("women", "plural of woman: "),
        ("berries", "plural of berry: "),
        ("boxes", "plural of box: "),
        ("applauds", "present tense of applaud: "),
        ("icier", "comparative of icy: "),
        ("bigger", "comparative of big: "),
        ("older", "comparative of old: "),
        ("higher", "comparative of high: "),
        ("earliest", "superlative of early: "),
        ("biggest", "superlative of big: "),
        ("vaped", "past tense of vape: "),
    ],
)
def test_an_inflection_is_resolved_and_said(word, said):
    assert senses(word)[0].text.startswith(said)


def test_a_word_that_is_also_a_form_of_another_has_both():
    texts = [sense.text for sense in senses("saw")]
    assert "tool" in texts[0]
    assert any(text.startswith("past tense of see") for text in texts)


@pytest.mark.parametrize(("word", "other"), [("seed", "see"), ("number", "numb"), ("singing", "singe")])
def test_a_word_that_only_looks_like_a_form_is_not_called_one(word, other):
    assert senses(word)
    assert not any(f" of {other}:" in sense.text for sense in senses(word))


@pytest.mark.parametrize(
    ("british", "american"),
    [("colour", "color"), ("centre", "center"), ("realise", "realize"), ("customisation", "customization")],
)
def test_a_british_spelling_means_what_the_american_one_does(british, american):
    assert senses(british)
    assert meaning(british) == meaning(american)


def test_a_word_built_on_a_headword_is_explained_by_it():
    assert not store.entry("durably").glosses
    assert meaning("durably").part == "adverb"
    assert senses("durable")[0].text in meaning("durably").text


@pytest.mark.parametrize("word", ["set", "run", "cut", "breaks", "leaves"])
def test_there_is_a_handful_of_senses_at_most(word):
    assert 2 <= len(senses(word)) <= 5


def test_a_blocked_word_has_nothing():
    assert [word for word in wordlists.blocked() if senses(word) or meaning(word) or clue(word)] == []


def test_a_crude_word_is_defined_only_when_asked(monkeypatch):
    assert [word for word in wordlists.crude() if meaning(word) or clue(word)] == []
    monkeypatch.setattr(wordlists, "crude", lambda: frozenset({"bake"}))
    for word in ("bake", "baked"):
        assert senses(word)
    assert (meaning("bake"), clue("bake")) == (None, None)
    assert "bake" not in str(meaning("baked"))


def test_a_crude_word_is_not_brought_up_in_the_meaning_of_another(monkeypatch):
    assert "lemon" in meaning("sour").text
    monkeypatch.setattr(wordlists, "crude", lambda: frozenset({"lemon"}))
    assert "lemon" not in meaning("sour").text + clue("sour")


@pytest.mark.parametrize(
    ("word", "insult"),
    [
        ("fairy", "homosexual"),
        ("queen", "homosexual"),
        ("spade", "Black"),
        ("cracker", "White"),
        ("cow", "woman"),
        ("dog", "woman"),
        ("broad", "woman"),
        ("paddy", "Irish"),
    ],
)
def test_an_insulting_sense_is_never_given(word, insult):
    assert senses(word)
    assert not any(insult in sense.text for sense in senses(word))


def test_a_sexual_sense_is_given_only_when_asked_for_a_word_with_no_other():
    assert not any("sex" in sense.text for word in ("screw", "bang", "climax") for sense in senses(word))
    assert "sexual" in senses("copulate")[0].text
    assert (meaning("copulate"), clue("copulate")) == (None, None)


@pytest.mark.parametrize(
    "word", ["bonobo", "lungi", "anoa", "lilangeni", "lacrosse", "bazaar", "pug", "ijtihad"]
)
def test_places_and_peoples_have_todays_names(word):
    outdated = re.compile("Zaire|Burma|Celebes|Swaziland|American Indian|Orient|Asiatic|Moslem")
    assert senses(word)
    assert not any(outdated.search(sense.text) for sense in senses(word))


def test_a_mere_inflection_is_no_word_of_its_own():
    assert not any(map(is_own_word, ["remoter", "baked", "mice", "biggest", "durably", "qzxv"]))
    assert all(map(is_own_word, ["remote", "number", "seed", "meteor"]))


def test_threads_get_the_same_answers():
    words = sorted(wordlists.required_set())[::200]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(senses, words)) == [senses(word) for word in words]


@given(st.text(max_size=20))
def test_any_text_can_be_looked_up(typed):
    found = senses(typed)
    assert len(found) <= 5
    assert found or (meaning(typed), clue(typed, [typed])) == (None, None)
