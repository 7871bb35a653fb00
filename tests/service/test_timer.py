"""One timer closes rounds of every format, and a change to any round publishes itself."""

from datetime import date, time
from typing import get_args

import pytest

from bot.chat.messages.posts import POSTS
from bot.game.formats import FORMATS, MATCH
from bot.game.kinds import KINDS, KindName, read_tiles
from bot.service.board import links
from bot.service.play import clues
from bot.service.rounds import archive, practice
from bot.service.servers import erasing, house_words
from bot.storage import rounds
from tests.service.game import ADA
from tests.service.side_game import SideGame
from tests.side_rounds import CHOCOLATE, dailies  # noqa: F401


@pytest.fixture
async def game(database, dailies):  # noqa: F811
    game = SideGame(database)
    await game.set(set_up=True, channel_id=5)
    return game


async def test_a_round_of_each_format_is_closed_at_its_time(game, dailies):  # noqa: F811
    dailies[:] = [CHOCOLATE]
    await game.pass_time(days=1)
    opened = [
        (await game.live()).round,
        await practice.replay(game.database, ADA, game.guild_id, game.now, "yesterday"),
        await archive.open_day(game.database, game.guild_id, ADA, "Ada", date(2027, 2, 1), game.now),
        await game.challenge(read_tiles("jumping", "i")[0]),
        await game.practice("pquitzy"),
    ]
    assert {each.format for each in opened} == set(FORMATS.values()) - {MATCH}  # which closes its own
    await game.set(paused=True)
    for moment in sorted({each.closes_at for each in opened}):
        ending = [each for each in opened if each.closes_at == moment]
        for seconds, is_closed in ((moment - game.now).total_seconds() - 1, False), (1, True):
            await game.pass_time(seconds=seconds)
            assert [(await game.stored(each)).closed for each in ending] == [is_closed] * len(ending)


async def test_every_change_to_a_round_is_published_once_it_is_committed(game):
    daily, own, changed = await game.live(ADA), await game.practice("caehlot"), []
    game.database.round_changes.subscribe(lambda change: changed.append(change.round_id))
    for round_id, change in (
        (daily.round.id, game.guess(ADA, "award")),
        (daily.round.id, clues.take(game.services, daily, game.guild_id, "new")),
        (daily.round.id, house_words.change(game.database, game.guild_id, game.now, block=["darn"])),
        (daily.round.id, game.set(family=True)),
        (daily.round.id, erasing.remove_player(game.database, game.guild_id, ADA, game.now)),
        (own.id, practice.give_up(game.database, own.id, ADA, game.now)),
        (daily.round.id, game.wait(days=1)),
    ):
        changed.clear()
        await change
        assert changed == [round_id]
    changed.clear()
    with pytest.raises(ZeroDivisionError):
        async with game.database.write() as connection:
            await rounds.change(connection, own.id)
            raise ZeroDivisionError
    assert changed == []


async def test_an_earlier_posting_time_skips_no_date(game):
    await game.set(post_time=time(8))
    for hours in range(5 * 24):
        if hours == 40:
            await game.set(post_time=time(4))
        await game.wait(hours=1)
        assert hours < 32 or not (await game.live()).is_over
    assert game.days_posted() == [1, 2, 3, 4, 5]
    assert game.posted[-1].view.round.opens_at.hour == 4


async def test_an_evenings_first_daily_keeps_the_next_date_through_a_change_of_time(database, dailies):  # noqa: F811
    game = SideGame(database)
    game.now = game.now.replace(day=7, hour=23)  # a Sunday
    await game.set(set_up=True, channel_id=5, post_time=time(6))
    await game.guess(ADA, "award")
    await game.set(post_time=time(7))
    for _ in range(60):
        await game.wait(hours=1)
    boards = [each.view.round for each in game.posted if each.post.kind == "board"]
    assert [(each.day.day, each.opens_at.day, each.opens_at.hour) for each in boards] == [
        (7, 7, 23),
        (9, 9, 7),
        (10, 10, 7),
    ]


def test_every_format_and_kind_is_in_the_tables_that_it_needs():
    assert set(POSTS) == {each for each in FORMATS.values() if not each.is_solo} - {MATCH}
    assert {each for formats in links._FORMATS_IN.values() for each in formats} == set(FORMATS.values())
    assert get_args(KindName) == tuple(KINDS)
