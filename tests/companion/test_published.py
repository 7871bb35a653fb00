"""The counts are exact for any puzzle, in any pasted form, whatever our own list thinks."""

import json
import random
from collections import Counter
from itertools import cycle

import pytest

from bot.companion import what_is_left
from bot.companion.hints import read_hints
from bot.errors import InputError
from tests.companion.pastes import FORMS, counts, parts, points


def check(center, letters, answers, form, rng):
    found = rng.sample(answers, rng.randint(0, len(answers)))
    paste = FORMS[form]("\n".join(parts(center, letters, answers)))
    report = what_is_left("", paste, ", ".join(found)).report()
    expected = counts(sorted(set(answers) - set(found))) | {"center": center, "estimated": [], "notes": []}
    assert {key: report[key] for key in expected} == expected, paste


def made_up_puzzle(rng):
    """Answers that are on nobody's list, with gaps in their lengths and counts of two digits."""
    letters = "".join(rng.sample("abcdefghijklmnopqrstuvwxyz", 7))
    lengths = [4, 4, 4, *rng.sample(range(5, 17), rng.randint(1, 7))]
    starts = rng.sample(letters, rng.randint(2, 7))
    words = {
        rng.choice(starts) + "".join(rng.choices(letters, k=rng.choice(lengths) - 2)) + letters[0]
        for _ in range(rng.randint(10, 90))
    }
    return letters[0], letters, sorted(words | {letters, starts[0] + letters[0] * 3})


@pytest.fixture(scope="module")
def published(test_data):
    lines = (test_data / "published-puzzles.jsonl").read_text().splitlines()
    assert len(lines) > 1900
    return [(puzzle["center"], puzzle["letters"], puzzle["answers"]) for puzzle in map(json.loads, lines)]


def test_the_hints_of_every_published_puzzle_are_read(published):
    for (center, letters, answers), form in zip(published, cycle(FORMS.values())):
        hints = read_hints(form("\n".join(parts(center, letters, answers))))
        assert (hints.honeycomb.center, hints.honeycomb.letters) == (center, letters)
        assert (hints.words, hints.points) == (len(answers), sum(map(points, answers)))
        assert hints.grid == Counter((word[0], len(word)) for word in answers)
        assert hints.pairs == Counter(word[:2] for word in answers)


def test_what_is_left_of_published_puzzles(published):
    rng = random.Random(1)
    for puzzle, form in zip(published[::20], cycle(FORMS)):
        check(*puzzle, form, rng)


@pytest.mark.parametrize("form", FORMS)
def test_made_up_puzzles(form):
    rng = random.Random(form)
    for _ in range(5):
        check(*made_up_puzzle(rng), form, rng)


def test_one_wrong_digit_is_refused_or_changes_no_count():
    rng = random.Random(2)
    for _ in range(150):
        paste = "\n".join(parts(*made_up_puzzle(rng)))
        right = read_hints(paste)
        # The top line has no total to check it, beyond the points.
        top = paste.index("\n\t"), paste.index("Σ")
        at = rng.choice([n for n, char in enumerate(paste) if char.isdigit() and not top[0] < n < top[1]])
        try:
            hints = read_hints(paste[:at] + rng.choice("0123456789".replace(paste[at], "")) + paste[at + 1 :])
        except InputError:
            continue
        assert hints.perfect_pangrams != right.perfect_pangrams
        assert (hints.grid, hints.pairs, hints.points) == (right.grid, right.pairs, right.points)


def test_mangled_pastes_give_a_result_or_a_plain_refusal():
    rng = random.Random(3)
    refusals = 0
    for _ in range(150):
        _, letters, answers = puzzle = made_up_puzzle(rng)
        paste = rng.choice(list(FORMS.values()))("\n".join(parts(*puzzle)))
        start = rng.randrange(len(paste))
        paste = paste[:start] + rng.choice(["", "\n", "@everyone", "**"]) + paste[start + rng.randrange(80) :]
        try:
            left = what_is_left(letters, paste, " ".join(answers[::3]))
        except InputError as error:
            refusals += 1
            assert not set(str(error)) & set("@*_`<>[]\n")
        else:
            assert 0 <= left.pangrams_left <= left.words_left <= left.points_left
    assert 0 < refusals < 150
