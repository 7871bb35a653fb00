from datetime import time, timedelta

import pytest

from bot.engine import Honeycomb, selection
from bot.errors import InputError
from bot.game.par import WHOLE
from bot.game.ranks import RANKS
from tests.service.game import ADA, BEA, CY, MONDAY, Game


async def test_ties_share_a_place_in_a_stable_order(game):
    await game.set(mode="race")
    await game.wait(days=1)
    forty = "drawing awarding award drain darn"
    for user_id, words in ((CY, "drawing awarding darn arid"), (BEA, forty), (ADA, forty)):
        await game.guess(user_id, words)
    for period in ("today", "week", "month", "all"):
        assert await game.leaders(period) == [(1, ADA, 40), (1, BEA, 40), (3, CY, 31)]
    assert [(each.place, each.user_id) for each in (await game.live()).standings] == [
        (1, ADA),
        (1, BEA),
        (3, CY),
    ]


async def test_weeks_start_on_monday_and_months_on_the_first(game):
    for days, word in ((0, "drawing"), (20, "award"), (1, "darn"), (1, "arid")):  # the 1st, 21st, 22nd, 23rd
        await game.wait(days=days)
        await game.guess(ADA, word)
    assert [(await game.leaders(period))[0][2] for period in ("today", "week", "month")] == [1, 2, 21]
    await game.wait(days=6)
    assert (await game.leaders("month"), await game.leaders("all")) == ([], [(1, ADA, 21)])
    assert await game.leaders("all", "pangrams") == [(1, ADA, 1)]


async def test_a_streak_counts_days_and_not_hours(game):
    await game.wait(hours=6)
    await game.guess(ADA, "darn")
    await game.wait(hours=18)
    await game.wait(hours=23)
    await game.guess(ADA, "darn")
    await game.wait(hours=1, minutes=10)
    await game.guess(ADA, "darn")
    assert await game.leaders(measure="streak") == [(1, ADA, 3)]
    await game.wait(days=1)
    assert (await game.stats(ADA)).player.streak == 3  # today can still be played
    await game.wait(days=1)
    assert await game.leaders(measure="streak") == []
    await game.guess(ADA, "darn")
    player = (await game.stats(ADA)).player
    assert (player.streak, player.best_streak) == (1, 3)


async def test_days_without_a_post_break_no_streak(game):
    await game.guess(ADA, "darn")
    await game.wait(days=3)  # the bot was down
    await game.guess(ADA, "darn")
    game.channel_works = False
    await game.wait(days=1)
    await game.wait(days=1)
    game.channel_works = True
    await game.wait(days=1)
    await game.guess(ADA, "darn")
    assert (game.days_posted(), game.days_posted("recap")) == ([1, 4, 7], [1, 4])
    assert await game.leaders(measure="streak") == [(1, ADA, 3)]


async def test_a_round_that_was_never_posted_breaks_no_streak(game):
    await game.guess(ADA, "darn")
    await game.guess(BEA, "award")
    game.channel_works = False
    await game.wait(days=1)
    await game.guess(BEA, "darn")
    game.channel_works, game.now = True, MONDAY + timedelta(days=2)
    await game.wait()
    assert await game.leaders(measure="streak") == [(1, BEA, 2), (2, ADA, 1)]
    await game.guess(ADA, "darn")
    await game.guess(BEA, "award")
    assert await game.leaders(measure="streak") == [(1, BEA, 3), (2, ADA, 2)]


async def test_stats(game):
    await game.guess(ADA, "award")
    await game.guess(BEA, " ".join((await game.live()).round.puzzle.required))
    await game.set(mode="race")
    await game.wait(days=1)
    await game.guess(ADA, "drawing")
    await game.guess(BEA, "drawing")
    assert sum(tally.wins for tally in (await game.stats(ADA)).tallies) == 0  # not before it closes
    await game.wait(days=1)
    stats = await game.stats(ADA)
    rank = (await game.guess(CY, "drawing")).progress.rank
    assert stats.tallies == [(RANKS.index("Queen Bee"), 1, 0, True), (rank, 1, 1, False)]
    assert (stats.player.points, stats.player.words, stats.player.pangrams) == (19, 2, 1)
    assert stats.best_word == ("drawing", 14)
    assert [(each.day.day, each.points) for each in stats.recent] == [(1, 5), (2, 14)]


async def test_last_week_and_last_month(game):
    for days, user_id, word in (
        (20, ADA, "drawing"),
        (7, BEA, "award"),
        (1, CY, "darn"),
    ):  # Feb 21, 28; Mar 1
        await game.wait(days=days)
        await game.guess(user_id, word)
    assert await game.leaders("last_week") == [(1, BEA, 5)]
    assert await game.leaders("last_month") == [(1, ADA, 14), (2, BEA, 5)]
    assert await game.leaders("last_month", "pangrams") == [(1, ADA, 1)]


async def test_form_is_the_mean_share_over_the_best_five_of_seven(game, monkeypatch):
    await game.set(mode="race")
    assert await game.leaders(measure="form") == []
    shares = {ADA: [], BEA: [], CY: []}
    for day in range(9):
        center = "dg"[day % 2]  # puzzles of two sizes
        monkeypatch.setattr(
            selection, "pick_honeycomb", lambda *_, c=center, **__: Honeycomb(c, "dgainrw".replace(c, ""))
        )
        await game.wait(days=1)
        puzzle = (await game.live()).round.puzzle
        words = {
            ADA: sorted(puzzle.required)[: 30 - 3 * day],
            BEA: sorted(puzzle.required | puzzle.bonus) if day not in (4, 7) else [],  # over the total
            CY: ["drawing"] if day in (0, 1, 8) else [],
        }
        for user_id, some in words.items():
            points = (await game.guess(user_id, " ".join(some))).progress.points
            shares[user_id].append(min(WHOLE, WHOLE * points // puzzle.total))
    expected = {user_id: sum(sorted(own[-7:])[-5:]) // 5 for user_id, own in shares.items()}
    assert expected[BEA] == WHOLE
    assert await game.leaders(measure="form") == [
        (n, each, expected[each]) for n, each in enumerate((BEA, ADA, CY), 1)
    ]


@pytest.mark.parametrize("paused", [False, True])
async def test_days_are_puzzle_days_just_after_midnight(database, known_puzzles, paused):
    game = Game(database, now=MONDAY + timedelta(hours=23, minutes=59))
    await game.set(set_up=True, channel_id=5, post_time=time(23, 59))
    await game.guess(ADA, "darn")
    await game.set(paused=paused)
    await game.wait(days=1)
    await game.wait(minutes=2)  # Wednesday by the clock, and Tuesday's puzzle day
    assert (await game.past(ADA, "yesterday")).round.day == MONDAY.date()
    assert [each.day for each in (await game.stats(ADA)).recent] == [MONDAY.date()]
    assert await game.leaders("today") == []
    with pytest.raises(InputError, match="no puzzle here on February 2" if paused else "still open"):
        await game.past(ADA, "today")
