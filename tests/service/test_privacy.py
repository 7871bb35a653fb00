"""Exporting and erasing what is stored about players."""

import asyncio
import json
from datetime import time

import pytest
import sqlalchemy as sa

from bot.game.clues import REVEALED
from bot.game.rounds import Find
from bot.game.verdicts import Verdict
from bot.service.play.guess import Guess
from bot.service.posting.reminders import set_reminder
from bot.service.scores import seasons
from bot.service.servers import erasing, export
from bot.storage import assists, clues, finds, ranks, rounds, tables
from tests.service.game import ADA, BEA, CY, Game
from tests.service.match_night import MatchNight
from tests.side_rounds import open_practice


def verdicts(outcome):
    return [judgment.verdict for judgment in outcome.judgments]


async def tables_that_hold(database, *values):
    async with database.read() as connection:
        return {
            table.name
            for table in tables.metadata.sorted_tables
            for row in await connection.execute(table.select())
            if set(values) & set(row)
        }


async def wins(game, user_id):
    return sum(tally.wins for tally in (await game.stats(user_id)).tallies)


async def test_erasing_everywhere_leaves_no_trace_and_reopens_no_word(game):
    eve, together = 1 << 59, Game(game.database, 1 << 62)
    await together.set(set_up=True, channel_id=5, mode="together")
    await seasons.start(game.database, game.guild_id, "Cup", 1, ("Red", "Blue"), game.now)
    await seasons.join(game.database, game.guild_id, 1, eve, 0, game.now)
    await MatchNight(game).lobby(eve)
    await set_reminder(game.database, game.guild_id, eve, time(20), None, game.now)
    for each in (game, together):
        await each.guess(eve, "award")
        await each.wait(days=1)
        await each.guess(eve, "award")
        await each.guess(BEA, "darn")
    live = (await together.live()).round
    practice = await open_practice(game.database, eve, live.puzzle, game.now)
    await game.submit([Guess(practice.id, 0, eve, "Eve", ["arid"], 1, game.now)])
    async with game.database.write() as connection:
        await assists.add(connection, live.id, eve)
        await connection.execute(tables.rounds.update().filter_by(id=live.id).values(setter_id=eve))
        await connection.execute(tables.setters.insert().values(round_id=live.id, name="Eve"))
        for table, row in {
            tables.clues: {"round_id": live.id, "word": "drain", "step": 1},
            tables.solo_totals: dict.fromkeys(("rank", "rounds", "points", "words", "pangrams"), 1),
            tables.companions: {"letters": "raegint", "hints": "", "found": "grate", "saved_at": game.now},
            tables.badges: {"guild_id": game.guild_id, "badge": "bingo"},
            tables.link_keys: {"key": "a-secret"},
            tables.link_resets: {"guild_id": game.guild_id, "salt": "another"},
            tables.erasures: {"guild_id": 0, "keeps_places": True},
        }.items():
            await connection.execute(table.insert(), row | {"user_id": eve})
    personal = {table.name for table in tables.metadata.sorted_tables if "user_id" in table.c}
    personal.remove("role_holders")  # which goes when the role is taken back
    assert await tables_that_hold(game.database, eve) == personal | {"rounds", "found_words"}

    *in_servers, rest = records = await export.export(game.database, eve)
    assert [[find["word"] for find in record["finds"]] for record in in_servers] == [["award", "award"]] * 2
    assert all(
        in_servers[0][name]
        for name in ("results", "period_results", "team_members", "badges", "seats", "ratings")
    )
    assert (rest["finds"][0]["word"], rest["companions"][0]["found"]) == ("arid", "grate")
    assert {"own_rounds", "challenges_set", "clues", "assists", "solo_totals", "has_web_link"} <= rest.keys()
    assert not any(secret in json.dumps(records) for secret in ("a-secret", "drain"))

    await erasing.erase_own(game.database, eve, None, game.now)
    assert await tables_that_hold(game.database, eve, "Eve", f"player {eve}") == {
        "assists",
        "clues",
        "rounds",
    }
    assert await tables_that_hold(game.database, "Eve", f"player {eve}") == set()
    assert [(find.word, find.user_id) for find in (await game.live()).finds] == [
        ("award", None),
        ("darn", BEA),
    ]
    assert await game.leaders() == await together.leaders() == [(1, BEA, 1)]
    assert verdicts(await game.guess(CY, "award")) == [Verdict.ALREADY_FOUND]
    await together.wait(days=1)
    assert await export.export(game.database, eve) == []
    assert await tables_that_hold(game.database, eve, "Eve", f"player {eve}") == set()


async def test_rivals_move_up_when_an_admin_removes_a_winner_but_not_when_one_erases_their_own(game):
    for winner in (ADA, CY):
        await game.guess(winner, "drawing")
        await game.guess(BEA, "darn")
        await game.wait(days=1)
    await erasing.erase_own(game.database, ADA, game.guild_id, game.now)
    first_day = await game.past(BEA, "2027-02-01")
    assert (await wins(game, BEA), first_day.standing.place, first_day.standings[0].name) == (0, 2, "")
    assert await erasing.remove_player(game.database, game.guild_id, CY, game.now) == 1
    assert await wins(game, BEA) == 1


async def test_a_word_limit_outlasts_erasing(database, known_puzzles):
    game = Game(database)
    await game.set(set_up=True, channel_id=5, word_limit=1)
    await game.guess(ADA, "darn")
    await erasing.erase_own(database, ADA, None, game.now)
    assert verdicts(await game.guess(ADA, "award")) == [Verdict.OVER_LIMIT]
    await game.wait(days=1)
    async with database.read() as connection:
        assert list(await connection.scalars(sa.select(tables.finds.c.user_id))) == [None]


async def test_a_reset_touches_one_server_and_lets_the_others_play_meanwhile(game, monkeypatch):
    monkeypatch.setattr(erasing, "_FINDS_AT_ONCE", 1)
    race = Game(game.database, 1 << 62)
    await race.set(set_up=True, channel_id=5, mode="race")
    for days in (1, 0):
        await game.submit([await race.typed(user_id, "award") for user_id in range(1, 21)])
        await race.wait(days=days)
    resetting = asyncio.create_task(erasing.reset(game.database, race.guild_id, race.now))
    while len((await race.past(0)).standings) == 20:
        assert not resetting.done()
    await game.guess(ADA, "award")
    assert not resetting.done()
    assert await resetting == 20
    assert (await race.leaders(), await race.leaders("week"), await game.leaders()) == ([], [], [(1, ADA, 5)])
    assert (await race.live(1)).finds == []


@pytest.fixture
async def together(database, known_puzzles):
    game = Game(database)
    await game.set(set_up=True, channel_id=5, mode="together")
    return game


async def test_marks_outlast_erasing_and_go_at_the_close(together):
    game, round_id = together, (await together.live()).round.id
    await game.guess(BEA, "darn")
    for user_id in (ADA, CY):
        async with game.database.write() as connection:
            await assists.add(connection, round_id, user_id)
            await clues.save(connection, round_id, user_id, "award", REVEALED)
            await finds.add(connection, [Find(round_id, user_id, "award", 0, user_id, None, revealed=True)])
            await rounds.change(connection, round_id)
        await erasing.erase_own(game.database, user_id, None, game.now)
    assert verdicts(await game.guess(ADA, "drawing award")) == [Verdict.AFTER_SHOW_ALL, Verdict.ALREADY_FOUND]
    await game.wait(days=1)
    assert await game.leaders("week") == [(1, BEA, 1)]
    assert await tables_that_hold(game.database, ADA) == await tables_that_hold(game.database, CY) == set()


@pytest.mark.parametrize("how", ["own", "removed", "reset"])
async def test_erased_finds_leave_an_open_rounds_meter_and_counts(together, how):
    game = together
    await game.guess(ADA, "drawing awarding darn arid")
    await game.guess(CY, "darn")
    await game.guess(BEA, "darn")
    before = (await game.live()).meter.rank
    if how == "own":
        await erasing.erase_own(game.database, ADA, game.guild_id, game.now)
    elif how == "removed":
        await erasing.remove_player(game.database, game.guild_id, ADA, game.now)
    else:
        await erasing.reset(game.database, game.guild_id, game.now)
    view = await game.live()
    assert view.found_words == ({} if how == "reset" else {"darn": (2, CY)})
    async with game.database.read() as connection:
        assert await ranks.of_server(connection, view.round.id) == view.meter.rank < before
    await game.guess(ADA, "drawing")
    assert (await game.live()).found_words["drawing"] == (1, ADA)
