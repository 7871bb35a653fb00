import os
import subprocess
import sys

import pytest

from bot.dictionary import clue
from bot.dictionary.leaks import Answer, OtherAnswers
from bot.dictionary.store import entry
from tests.dictionary.judge import WORD


def words_of(text):
    return set(WORD.findall(text.lower()))


def test_a_clue_is_the_everyday_meaning():
    assert clue("attic") == "A room just under the roof"
    assert clue("omit") == "To leave out"


@pytest.mark.parametrize(
    ("word", "form"),
    [
        ("baked", "past tense"),
        ("eaten", "past participle"),
        ("baking", "-ing form"),
        ("mice", "plural"),
        ("applauds", "-s form"),
        ("icier", "comparative"),
        ("iciest", "superlative"),
    ],
)
def test_a_clue_tells_the_form(word, form):
    assert clue(word).endswith(f" ({form})")


def test_the_name_of_the_form_leaks_nothing_either():
    assert clue("tensed").endswith("(in the past)")
    assert clue("baked", ["past"]).endswith("(-ed form)")
    assert clue("mice", ["plural"]).endswith("(more than one)")


@pytest.mark.parametrize(
    ("answer", "word"),
    [
        ("baker", "bakes"),
        ("happiness", "happy"),
        ("teapot", "tea"),
        ("teapot", "pots"),
        ("ball", "football"),
        ("unhappy", "happily"),
        ("decide", "decision"),
        ("death", "die"),
        ("die", "dying"),
        ("mouse", "mice"),
        ("colour", "colors"),
        ("skilful", "skillful"),
        ("cosily", "cozy"),
        ("entrench", "intrench"),
    ],
)
def test_a_relative_gives_the_answer_away(answer, word):
    assert Answer([answer], entry(answer).relatives).shown_by(word)


@pytest.mark.parametrize(("answer", "word"), [("ate", "water"), ("forest", "for"), ("compute", "complete")])
def test_a_few_shared_letters_do_not(answer, word):
    assert not Answer([answer], entry(answer).relatives).shown_by(word)


@pytest.mark.parametrize(
    ("answer", "word", "shown"),
    [
        ("roof", "roof", True),
        ("roof", "roofs", True),
        ("roofed", "roof", True),
        ("baked", "baking", True),
        ("mouse", "mice", True),
        ("ate", "eat", True),
        ("team", "teammate", True),
        ("tied", "untied", True),
        ("that", "that", True),
        ("tent", "attention", False),
        ("ban", "band", False),
        ("roof", "room", False),
    ],
)
def test_another_answer_is_given_away_by_its_forms_and_compounds(answer, word, shown):
    assert OtherAnswers([answer]).shown_by(word) == shown


def test_another_answer_is_kept_out_and_there_is_still_a_clue():
    for avoid in (["roof"], ["ROOFS"], {"room", "roof"}, iter(["roofed", "attic"])):
        assert "roof" not in clue("attic", avoid)


def test_the_answer_itself_among_those_to_avoid_changes_nothing():
    assert clue("attic", ["attic", "tactic"]) == clue("attic")


def test_a_small_word_gets_a_stand_in_and_not_a_blank():
    assert clue("attic", ["the"]) == "A room just under roof"
    assert clue("tail", ["that"]) == "The part which a dog wags"


def test_a_circular_definition_has_its_blank_explained():
    assert clue("cagily") == "In a ___ manner (___ = wary and evasive)"


def test_a_word_is_never_clued_by_blanks_alone():
    avoid = set()
    while text := clue("attic", avoid):
        assert words_of(text) - {"a", "the"}
        assert not words_of(text) & avoid
        avoid |= words_of(text)
    assert avoid


def test_a_clue_is_the_same_after_a_restart():
    program = (
        "from bot.dictionary import clue\n"
        "from bot.engine import Honeycomb, wordlists\n"
        "answers = set(Honeycomb('t', 'aeilnr').solve(wordlists.required()))\n"
        "print([clue(word, answers) for word in sorted(answers)[::5]])"
    )
    outputs = {
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    }
    assert len(outputs) == 1
    assert len(outputs.pop()) > 1000
