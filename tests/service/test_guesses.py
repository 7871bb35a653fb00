"""The guess service: many rounds at once, order, limits and publishing."""

import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.game.ranks import QUEEN_BEE
from bot.game.verdicts import Verdict
from bot.runtime.tasks import Runtime
from bot.service.lookup import RoundClosed
from bot.service.play import views
from bot.service.play.guesses import WORDS_A_MINUTE, BacklogPage, NotStored, TooFast
from bot.service.servers import erasing, house_words
from bot.service.services import Services
from bot.storage import rounds
from bot.storage.ranking import UNPLACED
from tests.service.game import ADA, BEA, CY, Game
from tests.side_rounds import open_practice


@pytest.fixture
async def services(database, game):
    services = Services(database, Runtime(lambda: game.now))
    yield services
    await services.runtime.finish(5)


async def practice_guess(game, round_, words, user_id=ADA):
    return replace(await game.typed(user_id, words), round_id=round_.id, channel_id=None)


async def test_a_second_open_round_takes_none_of_the_dailys_words(game, services):
    practice = await open_practice(game.database, ADA, (await game.live()).round.puzzle, game.now)
    guesses = [await practice_guess(game, practice, "award darn"), await game.typed(BEA, "award")]
    outcomes = await asyncio.gather(*map(services.guesses.submit, guesses))
    assert [outcome.new_words for outcome in outcomes] == [["award", "darn"], ["award"]]
    assert await game.leaders() == [(1, BEA, 5)]
    assert (await views.of_player(game.services, practice.id, ADA, 0)).standing.points == 6


async def test_a_round_takes_no_guess_from_outsiders_or_after_it_closes(game, services):
    practice = await open_practice(game.database, ADA, (await game.live()).round.puzzle, game.now)
    daily = await game.typed(ADA, "award")
    for guess in (
        await practice_guess(game, practice, "award", BEA),
        replace(daily, guild_id=7),
        replace(daily, round_id=999),
        replace(daily, sent_at=game.now + timedelta(days=1)),
    ):
        with pytest.raises(RoundClosed):
            await services.guesses.submit(guess)
    assert (await services.guesses.submit(daily)).new_words == ["award"]


async def test_a_players_own_round_ends_with_its_last_word(game, services):
    puzzle = (await game.live()).round.puzzle
    practice = await open_practice(game.database, ADA, puzzle, game.now)
    outcome = await services.guesses.submit(await practice_guess(game, practice, " ".join(puzzle.required)))
    assert outcome.progress.rank == QUEEN_BEE
    assert (await views.of_player(game.services, practice.id, ADA, 0)).round.closed


async def test_a_change_is_published_after_its_commit_and_only_for_a_find(game, services):
    changed, reads = [], []
    game.database.round_changes.subscribe(lambda change: changed.append(change.round_id))
    game.database.round_changes.subscribe(lambda _: reads.append(asyncio.ensure_future(game.live())))
    before = (await game.live()).round
    for words in ("dddd", "award", "award"):
        await services.guesses.submit(await game.typed(ADA, words))
    assert changed == [before.id]
    assert (await reads[0]).round.version == before.version + 1


async def test_what_another_process_changed_is_seen_by_the_next_guess(game, services):
    async def verdict(word):
        return (await services.guesses.submit(await game.typed(ADA, word))).judgments[0].verdict

    assert await verdict("darn") is Verdict.SCORED
    await game.guess(BEA, "award")
    assert await verdict("award") is Verdict.ALREADY_FOUND
    await house_words.change(game.database, game.guild_id, game.now, block=["arid"])
    assert await verdict("arid") is Verdict.NOT_A_WORD
    await erasing.erase_own(game.database, ADA, None, game.now)
    assert await verdict("drain") is Verdict.SCORED
    assert await game.leaders("today") == [(1, ADA, 5), (1, BEA, 5)]


async def test_a_batch_that_failed_leaves_nothing_in_memory(game, services, monkeypatch):
    await services.guesses.submit(await game.typed(ADA, "darn"))
    with monkeypatch.context() as patch, pytest.raises(NotStored):
        patch.setattr(rounds, "save_play", None)
        await services.guesses.submit(await game.typed(ADA, "award"))
    assert (await services.guesses.submit(await game.typed(BEA, "award"))).new_words == ["award"]


async def test_a_backlog_is_judged_before_newer_guesses(game, services):
    missed = await game.typed(BEA, "award")

    async def backlog():
        yield BacklogPage([missed], missed.sent_at)

    services.guesses.fall_behind(missed.round_id, backlog)
    newer = await game.typed(ADA, "award", game.now + timedelta(seconds=1))
    (judgment,) = (await services.guesses.submit(newer)).judgments
    assert (judgment.verdict, judgment.earlier.user_id) == (Verdict.ALREADY_FOUND, BEA)
    assert not services.guesses.is_behind(missed.round_id)


async def test_a_flooded_round_holds_up_no_other(game, services):
    practice = await open_practice(game.database, CY, (await game.live()).round.puzzle, game.now)
    flood = [await game.typed(user_id, "dddd " * 100) for user_id in range(100, 130)]
    order = []
    services.guesses.judged.subscribe(lambda outcome: order.append(outcome.round.id))
    await asyncio.gather(
        *map(services.guesses.submit, [*flood, await practice_guess(game, practice, "darn", CY)])
    )
    assert len(order) == 31
    assert order.index(practice.id) < 5


async def test_one_limit_covers_every_source(game, services):
    flood = await game.typed(ADA, "dddd " * (WORDS_A_MINUTE // 2))
    await services.guesses.submit(flood)
    await services.guesses.submit(replace(flood, source_id=1), backlog=lambda: None)
    with pytest.raises(TooFast):
        await services.guesses.submit(await game.typed(ADA, "award"))
    assert (await services.guesses.submit(await game.typed(BEA, "award"))).new_words == ["award"]


async def test_together_everyone_has_the_whole_puzzle_and_the_server_a_meter(database, known_puzzles):
    game = Game(database)
    await game.set(set_up=True, channel_id=5, mode="together")
    await game.guess(ADA, "award darn")
    outcome = await game.guess(BEA, "award arid")
    assert (outcome.progress.found, outcome.meter.found) == ({"award", "arid"}, {"award", "darn", "arid"})
    assert (await game.live()).found_words == {"award": (2, ADA), "darn": (1, ADA), "arid": (1, BEA)}
    last = await game.guess(CY, " ".join(outcome.meter.left))
    assert last.meter.rank == QUEEN_BEE > last.progress.rank


async def test_with_tiebreak_bonus_words_buy_no_rank_and_no_win(database, known_puzzles):
    game = Game(database)
    await game.set(set_up=True, channel_id=5, mode="race", bonus="tiebreak")
    bonus = sorted((await game.live()).round.puzzle.bonus)
    outcome = await game.guess(ADA, " ".join(bonus))
    assert all(judgment.scored for judgment in outcome.judgments)
    assert (outcome.progress.points, outcome.progress.rank) == (0, 0)
    await game.guess(BEA, "darn")
    await game.guess(CY, f"darn {bonus[0]}")
    standings = [(each.place, each.user_id, each.bonus_words) for each in (await game.live()).standings]
    assert standings == [(1, CY, 1), (2, BEA, 0), (UNPLACED, ADA, len(bonus))]
    await game.wait(days=1)
    assert [sum(tally.wins for tally in (await game.stats(id_)).tallies) for id_ in (ADA, BEA, CY)] == [
        0,
        0,
        1,
    ]


async def test_at_the_word_limit_right_and_wrong_words_get_one_verdict(database, known_puzzles):
    game = Game(database)
    await game.set(set_up=True, channel_id=5, word_limit=1)
    outcome = await game.guess(ADA, "darn award dddd")
    assert [each.verdict for each in outcome.judgments] == [Verdict.SCORED, *[Verdict.OVER_LIMIT] * 2]
