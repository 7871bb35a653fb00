"""Scores, pars, the cost of clues, and divisions."""

import random
import statistics
from collections import defaultdict
from datetime import date, timedelta

import pytest

from bot.engine import Honeycomb, selection
from bot.game.divisions import OPEN
from bot.game.par import WHOLE
from bot.service.play import clues
from bot.service.rounds import wrong_dates
from bot.service.scores import champion_role, seasons
from bot.service.scores.leaderboard import WHOLE_TABLE
from bot.service.servers import erasing
from bot.storage import assists, tables
from tests.service.game import ADA, BEA, CY, on_sqlite
from tests.service.side_game import SideGame
from tests.side_rounds import CHOCOLATE, open_practice


@pytest.fixture
async def game(database, known_puzzles):
    game = SideGame(database)
    await game.set(set_up=True, channel_id=5, mode="together")
    yield game
    await game.services.runtime.finish(5)


async def clued_word(game, round_, user_id, long=True):
    """Take clues until one is for a word of five letters or more, or just one. Returns its word."""
    while True:
        await clues.take(game.services, await game.view(round_, user_id), game.guild_id, "new")
        steps = await game.database.ask(clues.clues.steps, round_.id, user_id)
        if not long or len(max(steps, key=len)) > 4:
            return max(steps, key=len)


async def test_scores_and_pars_match_a_plain_count(game, monkeypatch):
    """Three weeks of puzzles of two sizes, with days missed."""
    chance, shares, margins = random.Random(1), defaultdict(dict), defaultdict(dict)
    for day in range(21):
        puzzle = (await game.live()).round.puzzle
        for user_id in chance.sample((ADA, BEA, CY), 3)[: 2 + day % 2]:
            earlier = list(shares[user_id].values())[-14:]
            par = int(statistics.median(earlier)) if len(earlier) >= 3 else None
            assert getattr((await game.live(user_id)).par, "share", None) == par
            for _ in range(2):
                outcome = await game.guess(user_id, " ".join(chance.sample(sorted(puzzle.required), 7)))
            shares[user_id][day] = outcome.own_points * WHOLE // puzzle.total
            margins[user_id][day] = max(0, shares[user_id][day] - par) if par else 0
        for period, first, counted in (("today", day, 1), ("week", day - day % 7, 5), ("month", 0, 20)):
            for measure, values in (("score", shares), ("par", margins)):
                best = {
                    user_id: sum(sorted(value for on, value in own.items() if on >= first)[-counted:])
                    for user_id, own in values.items()
                }
                shown = {user_id: value for _, user_id, value in await game.leaders(period, measure)}
                assert shown == {user_id: value for user_id, value in best.items() if value}
        letters = ("g", "adinrw") if day % 2 else ("d", "aginrw")
        monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, each=letters, **__: Honeycomb(*each))
        await game.wait(days=1)


@on_sqlite
async def test_missing_the_largest_puzzle_costs_no_more_than_missing_the_smallest(game):
    for absent, next_letters in ((ADA, "wadginr"), (BEA, None)):
        answers = " ".join((await game.live()).answers)
        await game.guess(BEA if absent == ADA else ADA, answers)
        await game.set(next_letters=next_letters and Honeycomb.parse(next_letters))
        await game.wait(days=1)
    assert [place for place, *_ in await game.leaders("week", "points")] == [1, 2]
    assert await game.leaders("week", None) == [(1, ADA, WHOLE), (1, BEA, WHOLE)]


@on_sqlite
@pytest.mark.parametrize("mode", ["together", "hive"])
async def test_passing_par_is_marked_once_and_goes_by_own_points(game, mode):
    await game.set(mode=mode)
    for _ in range(3):
        await game.guess(ADA, "award")
        await game.wait(days=1)
    await game.guess(BEA, "drawing")
    assert [(await game.guess(ADA, word)).passed_par for word in ("award", "darn", "darn", "arid")] == [
        False, True, False, False,
    ]  # fmt: skip


async def test_a_clued_word_scores_half_in_a_contest_only(game):
    daily = (await game.live()).round
    challenge = await game.challenge(CHOCOLATE, CY)
    practice = await open_practice(
        game.database, ADA, daily.puzzle.of(Honeycomb("u", "bemptl"), "us"), game.now
    )
    for round_, is_half in ((daily, True), (challenge, True), (practice, False)):
        word = await clued_word(game, round_, ADA)
        full = round_.puzzle.points(word)
        assert (await game.play(round_, word, ADA)).own_points == (-(-full // 2) if is_half else full)
        if is_half:
            assert (await game.play(round_, word, BEA)).own_points == full


@on_sqlite
async def test_a_clue_takes_nothing_from_the_shared_meter(game):
    daily = (await game.live()).round
    outcome = await game.guess(ADA, await clued_word(game, daily, ADA))
    assert outcome.meter.points == (await game.live()).meter.points > outcome.own_points


@pytest.mark.parametrize("clue_first", [True, False])
async def test_ties_go_to_fewer_clues_and_then_to_bonus_words(game, clue_first):
    daily = (await game.live()).round
    if not clue_first:
        await game.guess(ADA, "darn")
    await clued_word(game, daily, ADA, long=False)
    for user_id in (ADA, BEA, CY):
        await game.guess(user_id, "darn" + " nadir" * (user_id != BEA))
    await game.guess(ADA, "adrad")
    assert [each.user_id for each in (await game.live()).standings] == [CY, BEA, ADA]
    for period in ("today", "week", "month", "all"):
        rows = (await game.table(period)).entries
        assert [(each.place, each.user_id, each.clues) for each in rows] == [
            (1, CY, 0),
            (2, BEA, 0),
            (3, ADA, 1),
        ]
    await game.wait(days=1)
    assert [(await game.stats(id_)).wins for id_ in (ADA, BEA, CY)] == [0, 0, 1]


@on_sqlite
async def test_a_crown_that_was_given_for_points_stands(game):
    await game.guess(ADA, "drawing awarding darn")
    await game.set(next_letters=Honeycomb.parse("wadginr"))
    await game.wait(days=1)
    await game.guess(BEA, "drawing awarding")
    await game.wait(days=6)
    assert [(await game.leaders("last_week", by))[0][1] for by in ("points", "score")] == [ADA, BEA]
    async with game.database.write() as connection:
        await connection.execute(tables.servers.update().values(points_crowned_through=date(2027, 2, 7)))
    await game.set(champion_role_id=7)
    assert (await champion_role.claim(game.database, game.guild_id, game.now)).give == {(ADA, 7)}
    assert [(await game.table(period)).measure for period in ("last_week", "week", "month")] == [
        "points",
        "score",
        "score",
    ]


async def play_by_strength(game, user_ids):
    """Each finds one word fewer than the one before."""
    words = sorted((await game.live()).answers)
    await game.submit([await game.typed(id_, " ".join(words[place:])) for place, id_ in enumerate(user_ids)])


async def members(game, division, period="week"):
    return {each.user_id for each in (await game.table(period, division=division)).entries}


@on_sqlite
async def test_twenty_players_get_no_divisions(game):
    await play_by_strength(game, range(1, 21))
    await game.wait(days=7)
    await game.guess(1, "darn")
    assert (await game.table("week", user_id=1)).divisions == game.posted[-2].honors.week.next_divisions == 0


async def test_divisions_are_drawn_on_monday_and_have_winners_and_moves(game):
    await play_by_strength(game, range(1, 23))
    await erasing.erase_own(game.database, 22, None, game.now)
    await game.wait(days=6)
    assert not (await game.table("week")).divisions
    await game.wait(days=1)
    assert [await members(game, each) for each in (1, 2)] == [set(range(1, 12)), set(range(12, 22))]

    await play_by_strength(game, [21, 99, *range(1, 21)])
    own = await game.table("week", user_id=21)
    assert (own.query.division, own.own.place, own.pages) == (2, 1, 1)
    assert (await game.table("week", user_id=99)).query.division == OPEN
    assert (await game.table("week", user_id=21, division=WHOLE_TABLE)).own.players == 22
    assert (await game.table("week", user_id=500)).query.division == WHOLE_TABLE

    await game.wait(days=7)
    review = game.posted[-2].honors.week
    assert {number: rows[0].user_id for number, rows in review.division_winners.items()} == {
        1: 1,
        2: 21,
        OPEN: 99,
    }
    assert review.moves == [("player 21", 2, 1), ("player 10", 1, 2), ("player 11", 1, 2)]
    assert (await game.table("last_week", user_id=21)).moves[21] == 1
    assert review.race[0].scores == [WHOLE] * 7

    game.now += timedelta(days=7)  # a week that nobody played
    await game.wait()
    assert not (await game.table("week")).divisions


@on_sqlite
async def test_after_show_all_a_clue_costs_no_place(game):
    for user_id in (ADA, BEA):
        await game.guess(user_id, "darn")
    daily = (await game.live()).round
    await game.database.commit(assists.add, daily.id, ADA)
    await clued_word(game, daily, ADA, long=False)
    assert [place for place, *_ in await game.leaders("week", None)] == [1, 1]


async def test_a_clock_that_was_a_week_ahead_leaves_no_divisions_and_no_season_waiting(game):
    await play_by_strength(game, range(1, 23))
    await game.wait(days=7)
    await seasons.start(game.database, game.guild_id, "Cup", 1, (), game.now)
    game.now -= timedelta(days=6)
    await wrong_dates.mend(game.database, game.guild_id, game.now)
    await game.guess(ADA, "darn")
    assert [user_id for _, user_id, _ in await game.leaders("season", None)] == [ADA]
    assert await game.count(tables.period_results, tables.period_results.c.division != OPEN) == 0
