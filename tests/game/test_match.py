"""A match's table, sides, ratings and calendar."""

import random
from datetime import UTC, datetime, timedelta
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.game.formats.match import ratings
from bot.game.formats.match.match import PLANNED_LOBBY_LASTS, Match
from bot.game.formats.match.table import (
    FIRST_RATING,
    MOST_PLAYERS,
    Seat,
    Skill,
    Table,
    side_for_newcomer,
    split,
)

seeded = settings(derandomize=True, deadline=None, max_examples=60)


def table(*rounds, seats=None):
    """Each round is a list of the players' points. Their ids count from 0."""
    scores = {
        (number, id_): each for number, some in enumerate(rounds, 1) for id_, each in enumerate(some) if each
    }
    return Table(seats or [Seat(id_) for id_ in range(len(rounds[0]))], scores)


def changes(played):
    after = ratings.rate(played)
    return [after[seat.user_id].rating - seat.skill.rating for seat in played.seats]


def test_rounds_add_up_and_ties_share_a_place():
    lines = table([5, 9, 0, 1], [4, 0, 0, 2]).lines
    assert [(line.place, line.seat.user_id, line.points) for line in lines] == [
        (1, 0, 9),
        (1, 1, 9),
        (3, 3, 3),
        (0, 2, 0),
    ]


def test_a_smaller_side_is_scaled_up_in_points_and_in_strength():
    seats = [Seat(0, side=0), Seat(1, side=0), Seat(2, side=1)]
    assert table([10, 10, 10], seats=seats).side_points() == [20, 20]
    assert changes(table([10, 10, 10], seats=seats)) == [0, 0, 0]
    won_alone, won_as_two = changes(table([5, 5, 6], seats=seats)), changes(table([7, 6, 6], seats=seats))
    assert won_alone[2] == won_as_two[0] == -won_alone[0] > 0
    assert [seat.user_id for seat in table([9, 1, 6], seats=seats).winners] == [2]


def test_a_side_keeps_the_points_that_it_made_alone_but_is_not_rated_on_them():
    seats = [Seat(0, side=0), Seat(1, side=1, first_round=2)]
    played = table([50, 0], [3, 4], seats=seats)
    assert (played.side_points(), changes(played)) == ([53, 4], changes(table([3, 4])))


@seeded
@given(st.lists(st.integers(400, 1800), min_size=2, max_size=12))
def test_sides_are_alike_in_size_and_no_swap_brings_them_closer(given_ratings):
    sides = split(given_ratings)
    gold, blue = (
        [each for each, own in zip(given_ratings, sides, strict=True) if own == side] for side in (0, 1)
    )
    assert abs(len(gold) - len(blue)) <= 1
    for one in gold:
        for other in blue:
            swapped = (sum(gold) - one + other) / len(gold) - (sum(blue) + one - other) / len(blue)
            assert abs(mean(gold) - mean(blue)) <= abs(swapped) + 1e-9


def test_the_best_and_the_worst_play_together_and_a_newcomer_evens_the_sides():
    best, good, fair, worst = split([1400, 1100, 900, 600])
    assert best == worst != good == fair
    assert side_for_newcomer([Seat(0, side=0), Seat(1, side=1), Seat(2, side=0)]) == 1
    assert side_for_newcomer([Seat(0, side=0, skill=Skill(1200)), Seat(1, side=1)]) == 1


@seeded
@given(st.lists(st.integers(0, 90), min_size=2, max_size=MOST_PLAYERS).filter(any))
def test_among_equals_more_points_gain_more_and_a_crowd_moves_no_more_than_a_duel(points):
    gains = changes(table(points))
    assert sorted(zip(points, gains, strict=True)) == list(zip(sorted(points), sorted(gains), strict=True))
    assert max(map(abs, gains)) <= changes(table([1, 0]))[0]


def test_nobody_is_rated_alone_or_when_nobody_scored():
    assert ratings.rate(table([40])) == ratings.rate(table([0, 0])) == {}


@pytest.mark.parametrize("seed", range(20))
def test_leaving_never_gives_a_better_rating_than_playing_on(seed):
    rng = random.Random(seed)
    seats = [
        Seat(id_, skill=Skill(rng.randint(700, 1300), rng.uniform(80, 333)))
        for id_ in range(rng.randint(2, 8))
    ]
    first, *later = ([rng.randint(1, 30) for _ in seats] for _ in range(3))
    left = changes(table(first, *([0, *each[1:]] for each in later), seats=seats))
    assert left[0] <= changes(table(first, *later, seats=seats))[0]


def test_a_latecomer_is_rated_on_their_own_rounds_and_pads_nobody_elses_rating():
    seats = [Seat(0), Seat(1), Seat(2, first_round=2)]
    first, second, late = changes(table([30, 40, 0], [5, 6, 20], seats=seats))
    assert late > 0
    assert [first, second] == changes(table([35, 46]))


def test_one_who_began_alone_is_rated_from_when_a_rival_came():
    assert changes(table([90, 0], [1, 2], seats=[Seat(0), Seat(1, first_round=2)])) == changes(table([1, 2]))


def test_a_rating_is_provisional_for_five_matches():
    assert [Skill(FIRST_RATING, 300, matches).is_provisional for matches in (0, 4, 5)] == [True, True, False]


def test_a_weekly_match_keeps_its_hour_through_clock_changes_and_outages():
    zone, plan = "America/New_York", Match(guild_id=1, channel_id=2, planned_for=datetime(2027, 3, 7, 2, 30))  # noqa: DTZ001
    starts = []
    for _ in range(3):
        starts.append(plan.starts_at(zone))
        plan = plan.next_week(zone, plan.starts_at(zone) - PLANNED_LOBBY_LASTS)
    # The second Sunday has no 02:30.
    assert starts == [
        datetime(2027, 3, day, hour, 30, tzinfo=UTC) for day, hour in ((7, 7), (14, 7), (21, 6))
    ]
    after_outage = plan.next_week(zone, plan.starts_at(zone) + timedelta(days=20))
    assert after_outage.planned_for - plan.planned_for == timedelta(days=21)
