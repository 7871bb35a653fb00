from datetime import date, timedelta
from unittest.mock import Mock

import pytest

from bot.engine import Honeycomb, selection
from bot.errors import InputError
from bot.game.ranks import QUEEN_BEE, RANKS
from bot.service.play import clues, views
from bot.service.play.guess import Guess
from bot.service.rounds import archive, practice, pruning
from bot.service.servers import erasing, export, leaving
from bot.storage import rounds, side_rounds, tables
from bot.storage.clues import steps
from bot.storage.servers import Shards
from tests.service.game import ADA, BEA, Game, on_sqlite

FIRST = date(2027, 2, 1)


async def new_game(database, **settings):
    """Its first daily, on Monday the 1st, has center D and AGINRW. The engine picks the rest."""
    game = Game(database)
    async with database.write() as connection:  # the secret picks the puzzles
        await connection.execute(tables.installation.update().values(secret="archive"))
    await game.set(set_up=True, channel_id=5, next_letters=Honeycomb("d", "aginrw"), **settings)
    return game


async def open_day(game, day=FIRST, user_id=ADA):
    round_ = await archive.open_day(game.database, game.guild_id, user_id, "Ada", day, game.now)
    return await views.of_player(game.services, round_.id, user_id, game.guild_id)


async def play(game, view, words):
    await game.services.guesses.submit(
        Guess(view.round.id, game.guild_id, ADA, "Ada", list(words), 7, game.now)
    )


async def month(game, day=None, user_id=ADA):
    return await archive.month(game.database, game.guild_id, user_id, game.now, day)


@pytest.mark.parametrize("mode", ["hive", "together"])
async def test_a_day_goes_on_from_the_players_own_words_and_counts_for_no_table(database, mode):
    game = await new_game(database, mode=mode)
    await game.guess(ADA, "drawing darn")
    await game.guess(BEA, "awarding award")
    await clues.take(game.services, await game.live(ADA), game.guild_id, "new")
    with pytest.raises(InputError, match="still open"):
        await open_day(game)
    await game.wait(days=1)
    leaders, ((_, _, rank, words),) = await game.leaders(), (await month(game)).days
    assert (RANKS[rank], words) == ("Moving Up", 2)
    view = await open_day(game)
    assert (view.progress.found, view.standing.points) == ({"drawing", "darn"}, 15)
    assert len(await database.ask(steps, view.round.id, ADA)) == 1
    await play(game, view, ["darn", "awarding", "award"])
    assert (await open_day(game)).round.id == view.round.id
    assert [(RANKS[each.rank], each.words) for each in (await month(game)).days] == [("Good", 4)]
    assert await game.leaders() == leaders
    assert (await month(game, user_id=999)).days[0].rank is None


@on_sqlite
async def test_a_day_that_was_given_up_goes_on_and_a_finished_one_keeps_its_rank(database):
    game = await new_game(database)
    await game.wait(days=1)
    first = await open_day(game)
    await play(game, first, ["darn"])
    await practice.give_up(database, first.round.id, ADA, game.now)
    again = await open_day(game)
    assert (again.is_over, again.progress.found) == (False, {"darn"})
    assert again.round.id == first.round.id
    await play(game, again, again.answers)
    await pruning.prune(database, game.now + timedelta(days=400))
    assert (await open_day(game)).is_over
    assert (await month(game)).days[0].rank == QUEEN_BEE
    assert await database.ask(side_rounds.totals, ADA) == []


@on_sqlite
async def test_a_new_server_has_a_month_of_puzzles_that_no_daily_repeats(database, monkeypatch):
    game = await new_game(database, puzzle="alternate")
    january = await month(game)
    assert (january.first, len(january.days), january.earlier, january.later) == (
        date(2027, 1, 1),
        31,
        None,
        None,
    )
    assert len({each.puzzle.kind for each in january.days}) == 2
    await game.set(size="large")
    assert (await month(game, date(1999, 1, 1))).days == january.days
    seen = {each.puzzle.letters for each in january.days}
    assert len(seen) == 31
    monkeypatch.setattr(selection, "pick_wheel", pick := Mock(wraps=selection.pick_wheel))
    await game.wait(days=1)
    assert seen < {tiles.letters for tiles in pick.call_args.args[2].values()}
    assert (await month(game)).earlier == january.first
    with pytest.raises(InputError, match="no puzzle here on December 31, 2026"):
        await open_day(game, date(2026, 12, 31))


@on_sqlite
async def test_the_archive_and_practices_end_none_of_each_others_rounds(database, monkeypatch):
    monkeypatch.setattr(practice, "MOST_OPEN", 1)
    game = await new_game(database)
    await game.wait(days=1)
    first = await open_day(game)
    own = await practice.start(database, ADA, game.guild_id, game.now)
    second = await open_day(game, FIRST - timedelta(2))
    stored = await database.ask(rounds.by_id, [first.round.id, own.id, second.round.id])
    assert [each.closed for each in stored.values()] == [False] * 3


@on_sqlite
async def test_a_day_that_was_finished_shows_its_answers(database):
    game = await new_game(database)
    await game.guess(ADA, " ".join((await game.live()).answers))
    await game.wait(days=1)
    view = await open_day(game)
    assert (view.is_over, view.standing.rank) == (True, QUEEN_BEE)


@pytest.mark.parametrize("goes_with", ["its player", "its server"])
async def test_an_archived_round_is_erased(database, goes_with):
    game = await new_game(database)
    await game.wait(days=1)
    await play(game, await open_day(game), ["darn"])
    assert "darn" in str(await export.export(database, ADA))
    if goes_with == "its player":
        await erasing.erase_own(database, ADA, game.guild_id, game.now)
    else:
        await leaving.reconcile(database, Shards(), [], game.now)
        await leaving.delete_expired(database, game.guild_id, game.now)
    assert await export.export(database, ADA) == []


@on_sqlite
async def test_a_daily_keeps_the_allowance_for_its_difficulty(database):
    game = Game(database)
    await game.set(set_up=True, channel_id=5, mode="together")
    await game.wait(days=5)
    saturday = (await game.live()).round
    assert (saturday.puzzle.difficulty, saturday.allowance) == (5, 20)
    points = (await game.guess(ADA, min(saturday.puzzle.pangrams))).own_points
    assert await game.leaders("week", "score") == [(1, ADA, points * 1_200_000 // saturday.puzzle.total)]
