from collections import Counter
from datetime import date, timedelta
from functools import cache
from itertools import pairwise

import pytest

from bot.engine import Wheel, is_plural, pools, wordlists
from bot.engine.selection import SIZE_BANDS, pick_honeycomb, pick_wheel
from bot.languages import ENGLISH

START = date(2027, 1, 1)
PICKS = [pick_honeycomb, pick_wheel]
familiar = cache(wordlists.familiar)


def play(days, pick_for, **options):
    puzzles = {}
    for number in days:
        day = START + timedelta(number)
        history = {past: puzzle for past, puzzle in puzzles.items() if (day - past).days <= 365}
        puzzles[day] = pick_for(number)("seed", day, history, **options)
    return puzzles


def answers(puzzle, spelling="us"):
    lexicon = wordlists.required(spelling)
    return puzzle.solve(lexicon, plurals=False) if isinstance(puzzle, Wheel) else puzzle.solve(lexicon)


def assert_playable(puzzle, size="classic", spelling="us"):
    words = answers(puzzle, spelling)
    assert SIZE_BANDS[size][0] <= len(words) <= SIZE_BANDS[size][1]
    assert any(puzzle.is_pangram(word) and word in familiar(spelling) for word in words)
    if isinstance(puzzle, Wheel):
        assert len(puzzle.letters) == 9
        assert not any(is_plural(word, wordlists.accepted()) for word in words)
    else:
        assert puzzle.flaw(words) is None


def assert_varied(puzzles):
    last_seen = {}
    for day, puzzle in puzzles.items():
        assert (day - last_seen.get(frozenset(puzzle.letters), date.min)).days > 365
        last_seen[frozenset(puzzle.letters)] = day
    for before, after in pairwise(puzzles.values()):
        assert (Counter(before.letters) & Counter(after.letters)).total() <= 5
    suffix_days = [
        day
        for day, puzzle in puzzles.items()
        if any(set(suffix) <= set(puzzle.letters) for suffix in ("ing", "ed"))
    ]
    assert suffix_days
    for before, after in pairwise(suffix_days):
        words = answers(puzzles[after])
        has_few = sum(word.endswith(("ing", "ed")) for word in words) < 0.15 * len(words)
        assert (after - before).days >= (4 if has_few else 7)


@pytest.mark.parametrize("spelling", ["us", "uk"])
@pytest.mark.parametrize("size", SIZE_BANDS)
@pytest.mark.parametrize("pick", PICKS)
@pytest.mark.exhaustive
def test_two_years_keep_every_rule(pick, size, spelling):
    puzzles = play(range(730), lambda _: pick, size=size, spelling=spelling)
    assert_varied(puzzles)
    for puzzle in puzzles.values():
        assert_playable(puzzle, size, spelling)


def test_the_rules_hold_across_gaps_and_changes_of_game():
    assert_varied(
        play([number for number in range(500) if number % 11], lambda number: PICKS[number // 3 % 2])
    )


@pytest.mark.parametrize("pick", PICKS)
def test_a_date_twenty_years_ahead(pick):
    assert_playable(pick("seed", date(2047, 1, 1), {}))


@pytest.mark.parametrize("pick", PICKS)
def test_the_seed_decides(pick):
    assert pick("one", START, {}) == pick("one", START, {})
    assert len({pick(f"seed {number}", START, {}) for number in range(20)}) > 15


@pytest.mark.parametrize("pick", PICKS)
def test_a_servers_blocked_words_are_never_the_only_pangram(pick):
    first = pick("seed", START, {})
    avoid = set(filter(first.is_pangram, answers(first)))
    assert pick("seed", START, {}, avoid=avoid).letters != first.letters


@pytest.mark.parametrize("pick", PICKS)
@pytest.mark.exhaustive
def test_with_nothing_left_the_oldest_letters_return(pick):
    older, newer = play([0, 10], lambda _: pick).values()
    kept = {word for puzzle in (older, newer) for word in answers(puzzle) if puzzle.is_pangram(word)}
    history = {START - timedelta(200): older.letters, START - timedelta(100): newer.letters}
    history[START - timedelta(9)] = "bfjkqxz"
    assert pick("seed", START, history, avoid=wordlists.familiar() - kept).letters == older.letters


def test_no_candidate_has_a_blocked_or_crude_pangram():
    honeycombs = {
        frozenset(candidate.letters) for candidate in pools.honeycombs("us", ENGLISH).candidates.values()
    }
    wheels = {candidate.letters for candidate in pools.wheels("us", ENGLISH).candidates.values()}
    assert not honeycombs & {frozenset(word) for word in wordlists.blocked() | wordlists.crude()}
    assert not wheels & {"".join(sorted(word)) for word in wordlists.blocked() | wordlists.crude()}
