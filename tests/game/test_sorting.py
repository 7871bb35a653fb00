"""The four sorts of message in a channel."""

import pytest

from bot.engine import Honeycomb, Wheel
from bot.game.chatter import may_be_chat
from bot.game.sorting import Sort, sort_message
from bot.game.typed import words_in
from bot.languages import ENGLISH
from scripts import measure_chat

DRAWING, CHOCOLATE, ANCIENT = map(Honeycomb.parse, ["daginrw", "oacehlt", "eacinty"])
WHEEL = Wheel("triangles", "g")


def cases(tiles, *lines):
    return [(tiles, line) for line in lines]


@pytest.mark.parametrize(
    ("tiles", "typed"),
    [
        *cases(
            DRAWING, "award, drawm", "Award!", "darn award arix", "rain", "darn dad", "darn rag", "awards"
        ),
        *cases(
            DRAWING, "draws award", "drawm", "dad", "awarf", "drawm dad", "1. award\n2. darn", "||award||"
        ),
        *cases(WHEEL, "grains", "greeting", "gnat gnnat"),
        *cases(Honeycomb.parse("taelrxy"), "latter"),
        *cases(Honeycomb.parse("taehimn"), "meet them theme team"),
    ],
)
def test_guesses(tiles, typed):
    read = sort_message(typed, tiles)
    assert (read.sort, read.words) == (Sort.GUESSES, words_in(typed, ENGLISH))


@pytest.mark.parametrize(
    ("tiles", "typed", "judged", "hidden"),
    [
        *(
            (DRAWING, line, "drawing", "drawing")
            for line in ("drawing lol", "omg drawing", "pangram: drawing")
        ),
        *(
            (DRAWING, line, "drawing", "drawing")
            for line in ("finally drawing", "drawing 🎉", "<@1> drawing")
        ),
        (DRAWING, "I spent all day drawing a dragon for my niece", "drawing", "drawing"),
        (DRAWING, "the award", "award", "award"),
        (DRAWING, "omg I got award", "award", "award"),
        (DRAWING, "omg awardddd", "award", "award awardddd"),
        (DRAWING, "drawing's the one", "drawing", "drawing drawing's"),
        (DRAWING, "grand, Nadia", "grand", "grand"),
        (DRAWING, "award redrawing", "award redrawing", "award redrawing"),
        (CHOCOLATE, "I love chocolate", "chocolate", "chocolate"),
        (DRAWING, "oh wow haha yes award", "award", "award"),
        (DRAWING, "awards lol", "awards", "awards"),
        (DRAWING, "grand idea", "grand idea", "grand"),
        (DRAWING, "drain?", "drain", "drain"),
        (DRAWING, "darn :(", "darn", "darn"),
        (DRAWING, "darn ward wand the", "darn ward wand", "darn ward wand"),
        (DRAWING, "award and darn", "award darn", "award darn"),
        (DRAWING, "dang award", "dang award", "dang award"),
        (DRAWING, "[award](https://example.com)", "award", "award"),
        (ANCIENT, "ancient tonic", "ancient tonic", "ancient"),
        (Honeycomb.parse("taehimn"), "meet them there", "meet them", "meet them"),
        (Honeycomb.parse("eacltxy"), "exact exactly", "exact exactly", "exact exactly"),
        (Honeycomb.parse("ehlpait"), "help", "help", "help"),
        (Honeycomb.parse("gdhinot"), "Goodnight!", "goodnight", "goodnight"),  # small talk, but a pangram
        (WHEEL, "grain greeting", "grain greeting", "grain"),
    ],
)
def test_an_answer_among_other_words(tiles, typed, judged, hidden):
    read = sort_message(typed, tiles)
    assert (read.sort, read.words, read.secrets) == (Sort.REMARK, judged.split(), set(hidden.split()))


def test_a_reply_to_a_member_is_more_than_its_words():
    assert sort_message("grand", DRAWING, is_to_member=True).sort is Sort.REMARK


@pytest.mark.parametrize(
    ("tiles", "typed"),
    [*cases(CHOCOLATE, "Hello!", "cool cool cool", "hello?"), *cases(DRAWING, "dang!"), (ANCIENT, "nice")],
)
def test_one_word_of_small_talk_scores(tiles, typed):
    read = sort_message(typed, tiles)
    assert (read.sort, read.words) == (Sort.SMALL_TALK, words_in(typed, ENGLISH)[:1])


@pytest.mark.parametrize(
    ("tiles", "typed"),
    [
        *cases(CHOCOLATE, "hello all", "hello Chloe", "oh cool", "lol", "looool", "haha", "hellooo"),
        *cases(DRAWING, "I went to the ward to see him", "darn I missed the bus", "and", "", "damn", "want"),
        *cases(DRAWING, "awww", "dad is here", "https://drawing.wang/award", "<:award:123>", "war", "idea"),
        *cases(Wheel("hamolenst", "h"), "haha", "hahaha", "hmmm", "lol", "hello"),
        *cases(Honeycomb.parse("khantoe"), "thanks"),
    ],
)
def test_chat(tiles, typed):
    assert sort_message(typed, tiles).sort is Sort.CHAT


@pytest.fixture(scope="module")
def year():
    return list(measure_chat.puzzles())


@pytest.mark.exhaustive
def test_over_a_year_no_real_chat_is_lost(year, test_data):
    lines = measure_chat.read_lines(test_data / "chat-lines.tsv")
    removed = [
        (line, puzzle) for puzzle in year for line in lines if measure_chat.fate(line, puzzle) == "removed"
    ]
    assert removed
    for line, puzzle in removed:  # only a lone word goes, and it is an answer or the plural of one
        (word,) = words_in(line, ENGLISH)
        assert {word, word.removesuffix("s")} & (puzzle.required | puzzle.bonus), line
        assert not may_be_chat(word, is_alone=True)
        assert "?" not in line


@pytest.mark.exhaustive
def test_over_a_year_every_excited_answer_scores_and_is_hidden(year):
    tried = dict(measure_chat.excited_answers(year[::5]))
    assert len(tried) > 10_000
    assert [line for line, is_hidden in tried.items() if not is_hidden] == []
