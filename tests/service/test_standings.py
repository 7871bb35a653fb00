"""One order of players: the tables, the recap and the crown agree, whatever is erased, removed or blocked."""

import itertools
import random
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

import pytest

from bot.errors import InputError, StorageError
from bot.game.ranks import QUEEN_BEE
from bot.service.play import clues, spoilers
from bot.service.scores import seasons, spreadsheets
from bot.service.servers import erasing, house_words
from bot.storage import personal, tables
from bot.storage.servers import Shards
from tests.service.game import ADA, BEA, CY, on_sqlite
from tests.service.side_game import SideGame
from tests.side_rounds import CHOCOLATE, DRAWING


@pytest.fixture
async def game(database, known_puzzles):
    game = SideGame(database)
    await game.set(set_up=True, channel_id=5, mode="together")
    yield game
    await game.services.runtime.finish(5)


async def show_all(game, user_id):
    held = await spoilers.for_letters(game.services, user_id, game.guild_id, DRAWING)
    await spoilers.accept_warning(game.services, held, user_id, sorted((await game.live()).answers))


def first(rows):
    return {each.user_id for each in rows if each.place == 1}


async def table(game, period, measure=None):
    return (await game.table(period, measure)).entries


async def test_bonus_words_break_a_tie_in_every_table(game):
    bonus = min((await game.live()).round.puzzle.bonus)
    await game.guess(ADA, "award")
    await game.guess(BEA, f"award {bonus}")
    for period in ("today", "week", "month", "all"):
        assert await game.leaders(period) == [(1, BEA, 5), (2, ADA, 5)]
    exported = await spreadsheets.all_time(game.database, game.guild_id, game.now)
    assert [(place, player.user_id) for place, player, *_ in exported] == [(1, BEA), (2, ADA)]
    assert first((await game.live()).standings) == {BEA}
    await game.wait(days=1)
    assert [sum(each.wins for each in (await game.stats(id_)).tallies) for id_ in (ADA, BEA)] == [0, 1]


async def test_blocking_the_word_that_forty_lack_crowns_all_forty(game):
    *most, last = sorted((await game.live()).answers)
    await game.submit([await game.typed(id_, " ".join(most)) for id_ in range(1, 41)])
    await game.guess(ADA, most[0])
    changed = await house_words.change(game.database, game.guild_id, game.now, block=[last])
    assert [len(each.names) for each in changed.queen_bees] == [40]
    assert await game.count(tables.results, tables.results.c.rank == QUEEN_BEE) == 40
    await house_words.change(game.database, game.guild_id, game.now, reset=[last])
    assert await game.count(tables.results, tables.results.c.rank == QUEEN_BEE) == 0


async def test_counts_of_finders_follow_a_removal_and_a_reset(game):
    for user_id in (ADA, BEA, CY):
        await game.guess(user_id, "award" + " darn" * (user_id == ADA))
    await game.wait(days=1)
    await erasing.erase_own(game.database, CY, None, game.now)
    await erasing.remove_player(game.database, game.guild_id, ADA, game.now)
    view = await game.past(BEA)
    assert (view.player_count, view.found_words) == (2, {"award": (2, BEA)})
    await erasing.reset(game.database, game.guild_id, game.now)
    view = await game.past(BEA)
    assert (view.player_count, view.found_words) == (0, {})


@on_sqlite
@pytest.mark.parametrize("is_open", [True, False])
async def test_a_setter_who_erases_their_data_is_never_ranked(game, is_open):
    challenge = await game.challenge(CHOCOLATE, ADA)
    await game.play(challenge, "chocolate", ADA)
    await game.play(challenge, "cloth", BEA)
    await game.pass_time(days=not is_open)
    await erasing.erase_own(game.database, ADA, None, game.now)
    if is_open:
        await game.play(challenge, "chocolate", ADA)
        assert first((await game.view(challenge, BEA)).standings) == {BEA}
        await game.pass_time(days=1)
    view = await game.view(challenge, BEA)
    assert ([each.user_id for each in view.standings], view.round.setter_id) == ([BEA], 0)


@on_sqlite
@pytest.mark.parametrize("fails_at", range(2, 8))
async def test_an_erasure_that_fails_partway_splits_nobody_and_finishes_by_itself(
    game, monkeypatch, fails_at
):
    monkeypatch.setattr(personal, "_ROUNDS_AT_ONCE", 1)
    await game.guess(BEA, "drawing")
    for _ in range(3):
        await game.guess(ADA, "award")
        await game.wait(days=1)
    write, writes = game.database.write, itertools.count(1)

    @asynccontextmanager
    async def failing():
        async with write() as connection:
            yield connection
            if next(writes) == fails_at:
                raise StorageError("the disk is full")

    monkeypatch.setattr(game.database, "write", failing)
    with pytest.raises(erasing.Unfinished):
        await erasing.erase_own(game.database, ADA, None, game.now)
    assert [each.value for each in await table(game, "month", "points")] == [15, 14]
    await erasing.finish_all(game.database, Shards(), game.now)
    assert [(each.name, each.value) for each in await table(game, "month", "points")] == [
        ("", 15),
        (f"player {BEA}", 14),
    ]
    assert (
        await game.count(tables.finds, tables.finds.c.team_id == ADA)
        == await game.count(tables.erasures)
        == 0
    )


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in (1, 2))])
async def test_the_leader_shown_at_the_end_of_a_period_is_its_champion(game, seed):
    chance, players, crowns = random.Random(seed), range(1, 5), 0
    await game.wait(days=14)  # so that two weeks and February end within the test
    await seasons.start(game.database, game.guild_id, "Cup", 2, (), game.now)
    words = ["darn", "arid", "ward", "award", *sorted((await game.live()).round.puzzle.bonus)[:2]]
    for _ in range(14):
        for _ in range(8):
            user_id, step = chance.choice(players), chance.random()
            if step < 0.1:
                with suppress(InputError):
                    await clues.take(game.services, await game.live(user_id), game.guild_id, "new")
            elif step < 0.8:
                await game.guess(user_id, " ".join(chance.sample(words, 2)))
            elif step < 0.87:
                await show_all(game, user_id)
            elif step < 0.92:
                await erasing.erase_own(
                    game.database, user_id, chance.choice([None, game.guild_id]), game.now
                )
            elif step < 0.94:
                await erasing.remove_player(game.database, game.guild_id, user_id, game.now)
            else:
                change = {chance.choice(["block", "reset"]): [chance.choice(words)]}
                await house_words.change(game.database, game.guild_id, game.now, **change)
        game.now += timedelta(hours=23, minutes=59)
        shown = {period: await table(game, period) for period in ("today", "week", "month", "season")}
        assert first((await game.live()).standings) == first(shown["today"])
        await game.wait(minutes=1)
        recap = game.posted[-2]
        assert first(recap.view.standings) == first(shown["today"])
        for period, champions in recap.honors.champions.items():
            assert first(champions) == first(shown[period])
            assert await table(game, f"last_{period}") == shown[period]
            crowns += bool(champions)
    assert crowns == 3
    assert recap.honors.ended_season.leaders == shown["season"]


@on_sqlite
async def test_each_of_three_hundred_players_is_considered_for_an_honor(game):
    for words in ("darn", "darn", "drawing"):
        await game.submit([await game.typed(id_, words) for id_ in range(1, 301)])
        await game.wait(days=1)
    assert len(game.posted[-2].honors.personal_bests) == 300
