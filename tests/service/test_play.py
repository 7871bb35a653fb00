import asyncio
import random
from collections import Counter
from datetime import timedelta

import pytest

from bot.game.verdicts import Verdict
from bot.service.lookup import RoundClosed
from bot.service.servers import house_words
from tests.service.game import ADA, BEA, Game


def verdicts(outcome):
    return [judgment.verdict for judgment in outcome.judgments]


async def test_two_players_together_make_one_finder(game):
    outcomes = await asyncio.gather(*(game.guess(user_id, "award") for user_id in range(1, 9)))
    assert Counter(verdicts(each)[0] for each in outcomes) == {Verdict.SCORED: 1, Verdict.ALREADY_FOUND: 7}
    assert [points for _, _, points in await game.leaders()] == [5]


async def test_the_same_event_again_gets_the_same_verdict_and_no_more_points(game):
    submission = await game.typed(ADA, "award award")
    outcomes = await game.submit([submission] * 2) + await game.submit([submission])
    assert [verdicts(each) for each in outcomes] == [[Verdict.SCORED]] * 3
    assert [each.new_words for each in outcomes] == [["award"], ["award"], []]  # the first two share one
    assert await game.leaders() == [(1, ADA, 5)]


async def test_a_guess_belongs_to_the_round_that_was_open_when_it_was_sent(game):
    await game.wait(days=1)
    late = await game.guess(ADA, "award", sent_at=game.now - timedelta(seconds=1))
    assert late.round.day.day == 1
    assert (await game.leaders("today"), await game.leaders("week")) == ([], [(1, ADA, 5)])
    assert verdicts(await game.guess(BEA, "award")) == [Verdict.SCORED]
    with pytest.raises(RoundClosed):
        await game.guess(BEA, "darn", sent_at=game.now + timedelta(days=1))


@pytest.mark.parametrize("mode", ["hive", "race", "together"])
async def test_totals_match_a_plain_tally_whatever_the_batches(database, known_puzzles, mode):
    chance, games = random.Random(mode), [Game(database, guild_id) for guild_id in (1 << 61, 1 << 62)]
    for game in games:
        await game.set(set_up=True, channel_id=5, mode=mode, bonus="points")
    puzzle = (await games[0].live()).round.puzzle
    valid = sorted(puzzle.required | puzzle.bonus)
    expected = {game.guild_id: Counter() for game in games}
    for _ in range(3):
        taken = set()
        for _ in range(6):
            batch = [
                await chance.choice(games).typed(
                    chance.randrange(1, 6), " ".join(chance.choices([*valid, "dddd"], k=3))
                )
                for _ in range(chance.randrange(1, 12))
            ]
            await games[0].submit(batch)
            for each in batch:
                for word in each.words:
                    key = each.guild_id, each.user_id if mode != "hive" else 0, word
                    if word in valid and key not in taken:
                        taken.add(key)
                        expected[each.guild_id][each.user_id] += puzzle.points(word)
        for game in games:
            await game.wait(days=1)
    for game in games:
        for period in ("week", "month", "all"):
            assert {user: points for _, user, points in await game.leaders(period)} == expected[game.guild_id]


async def test_only_well_formed_refusals_are_counted(game):
    await game.guess(ADA, "dinga dddd rrrr hello dad")
    await game.guess(BEA, "dinga")
    assert (await house_words.listing(game.database, game.guild_id)).refused == [("dinga", 2), ("dddd", 1)]


async def test_a_server_has_a_bounded_number_of_its_own_words(game):
    many = [f"word{a}{b}{c}" for a in "abcdefghij" for b in "abcdefghij" for c in "abcdefghij"]
    await house_words.change(game.database, game.guild_id, game.now, allow=many)
    with pytest.raises(ValueError, match="at most 1,000"):
        await house_words.change(game.database, game.guild_id, game.now, block=["award"])
    await house_words.change(game.database, game.guild_id, game.now, block=["award"], reset=many[:1])
    assert verdicts(await game.guess(ADA, "award")) == [Verdict.NOT_A_WORD]
