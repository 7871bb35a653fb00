"""Opening and closing rounds."""

import random
from datetime import time, timedelta
from itertools import pairwise

import pytest

from bot.engine import Lexicon, wordlists
from bot.engine.selection import SIZE_BANDS
from bot.game.verdicts import Verdict
from bot.service.posting import outbox
from bot.service.rounds import timer
from bot.service.servers import settings
from bot.storage import boards
from bot.storage.database import RoundChange
from bot.storage.servers import Shards
from tests.service.game import ADA, MONDAY, Game


async def test_late_once_and_after_an_outage_only_for_today(game):
    await game.set(post_time=time(9))
    await game.wait(days=1, hours=9, minutes=20)
    await game.wait(minutes=5)
    assert (game.days_posted(), game.days_posted("recap")) == ([1, 2], [1])
    await game.wait(days=3)
    assert (game.days_posted(), game.days_posted("recap")) == ([1, 2, 5], [1, 2])


async def test_a_new_time_or_zone_opens_no_second_round_and_cuts_none_short(game):
    await game.guess(ADA, "darn")
    for changes in ({"post_time": time(6)}, {"zone": "Pacific/Kiritimati"}, {"zone": "Pacific/Pago_Pago"}):
        await game.wait(hours=7)
        await game.set(**changes)
        assert (await game.live()).round.closes_at == MONDAY + timedelta(days=1)
    await game.wait(hours=19, minutes=59)  # 05:59 on the 2nd in Pago Pago
    assert game.days_posted() == [1]
    await game.wait(minutes=1)
    assert game.days_posted() == [1, 2]


@pytest.mark.parametrize(
    ("old", "new", "next_post"),
    [
        ({"post_time": time(23)}, {"post_time": time(0)}, "2027-02-02 23:00"),
        ({"post_time": time(9)}, {"post_time": time(8)}, "2027-02-02 09:00"),
        (
            {"post_time": time(21), "zone": "America/New_York"},
            {"post_time": time(9), "zone": "Australia/Sydney"},
            "2027-02-02 02:00",
        ),
    ],
)
async def test_after_a_change_of_time_the_next_puzzle_comes_when_promised(
    database, known_puzzles, old, new, next_post
):
    game = Game(database)
    await game.set(set_up=True, channel_id=5, **old)
    await game.set(**new)
    promised = (await settings.status(database, game.guild_id, game.now)).next_post_at
    assert f"{promised:%F %R}" == next_post
    await game.wait(seconds=(promised - game.now).total_seconds() - 1)
    assert len(game.days_posted()) == 1
    await game.wait(seconds=1)
    first, second = (each.view.round.day for each in game.posted if each.post.kind == "board")
    assert second - first == timedelta(days=1)
    assert (await game.live()).round.closes_at - game.now >= timedelta(hours=12)


async def test_no_round_is_under_twelve_hours_whatever_is_changed(game):
    chance, zones = random.Random(12), ["UTC", "Pacific/Kiritimati", "America/New_York", "Australia/Sydney"]
    await game.set(paused=True)
    await game.wait(days=2, minutes=-10)
    await game.set(paused=False)
    for _ in range(25):
        await game.wait(minutes=chance.randrange(30 * 60))
        await game.set(
            post_time=time(chance.randrange(24)), zone=chance.choice(zones), paused=chance.random() < 0.2
        )
    opened = [pending.view.round for pending in game.posted if pending.post.kind == "board"]
    assert len(opened) > 5
    assert all(round_.closes_at - round_.opens_at >= timedelta(hours=12) for round_ in opened)
    assert all(old.day < new.day and old.closes_at <= new.opens_at for old, new in pairwise(opened))


async def test_new_word_lists_change_no_live_round(game, monkeypatch):
    before = (await game.live()).round.puzzle
    monkeypatch.setattr(wordlists, "required", lambda *_: Lexicon(["drawing", "dinga"]))
    monkeypatch.setattr(wordlists, "accepted", wordlists.required)
    await game.wait(hours=14)
    assert (await game.live()).round.puzzle == before
    outcome = await game.guess(ADA, "award dinga")
    assert [judgment.verdict for judgment in outcome.judgments] == [Verdict.SCORED, Verdict.NOT_A_WORD]


async def test_picks_follow_the_settings_and_differ_between_servers(database):
    games = [Game(database, guild_id, MONDAY.replace(year=2047)) for guild_id in (1 << 61, 1 << 62)]
    for game in games:
        await game.set(set_up=True, channel_id=5, puzzle="alternate", size="small", spelling="uk")
        for _ in range(5):
            await game.wait(days=1)
    first, second = ([p.view.round.puzzle for p in game.posted if p.post.kind == "board"] for game in games)
    assert [puzzle.kind.name for puzzle in first] == ["honeycomb", "wheel"] * 3
    assert first != second
    assert len({puzzle.letters for puzzle in first}) == 6
    fewest, most = SIZE_BANDS["small"]
    for puzzle in first:
        assert puzzle.pangrams
        assert fewest <= len(puzzle.required) <= most


async def test_a_claimed_post_is_offered_again_as_perhaps_sent(game):
    game.now += timedelta(days=1)
    (first,) = await outbox.claim(game.database, [game.guild_id], game.now)
    (again,) = await outbox.claim(game.database, [game.guild_id], game.now + timedelta(hours=1))
    assert [(pending.post.kind, pending.post.tried_at) for pending in first] == [
        ("recap", None),
        ("board", None),
    ]
    assert [(p.post.nonce, p.post.tried_at) for p in again] == [(p.post.nonce, game.now) for p in first]


async def test_servers_that_share_a_claim_each_get_their_own(database, known_puzzles):
    playing, paused, early, forbidden, new = games = [Game(database, number) for number in range(1, 6)]
    forbidden.channel_works = False
    for game in games[:-1]:
        await game.set(set_up=True, channel_id=5, post_time=time(9 if game is early else 0))
    await playing.guess(ADA, "darn")
    await paused.set(paused=True)
    now = MONDAY + timedelta(days=1)
    await settings.change(database, new.guild_id, {"channel_id": 5}, now, source_id=0, set_up=True)

    claimed = await outbox.claim(database, [5, 4, 3, 2, 1, 99], now)
    assert [
        [(p.post.guild_id, p.post.kind, p.view.round.number, len(p.view.finds)) for p in claimed_there]
        for claimed_there in claimed
    ] == [
        [(5, "board", 1, 0)],
        [(4, "board", 1, 0)],
        [],
        [(2, "recap", 1, 0)],
        [(1, "recap", 1, 1), (1, "board", 2, 0)],
        [],
    ]


async def test_a_board_that_moves_during_a_find_is_brought_up_to_date(game):
    view, old_copy = await outbox.board_of(game.database, (await game.live()).round.id, game.now)
    await outbox.repost(game.database, view.round, old_copy, game.now)
    ((pending,),) = await outbox.claim(game.database, [game.guild_id], game.now)
    await game.database.commit(boards.mark_shown, old_copy, (await game.guess(ADA, "darn")).round)
    await outbox.settle(game.database, game.guild_id, [outbox.Attempt(pending, 7)], game.now)
    assert await game.database.ask(boards.stale, Shards()) == [
        RoundChange(pending.post.round_id, game.guild_id, False)
    ]


async def test_a_problem_is_forgotten_once_nothing_is_owed(database, known_puzzles):
    game = Game(database)
    game.channel_works = False
    await game.set(set_up=True, channel_id=5)
    await game.set(paused=True)
    assert (await settings.status(database, game.guild_id, game.now)).server.problem == "Forbidden"
    await game.wait(days=1)
    assert (await settings.status(database, game.guild_id, game.now)).server.problem is None


async def test_each_shard_sees_its_own_servers(database, known_puzzles):
    guild_ids = [(number << 22) + (1 << 62) + 12345 for number in range(6)]
    for guild_id in guild_ids:
        await Game(database, guild_id).set(set_up=True, channel_id=5)
    due = await timer.tick(database, Shards((0, 2), 3), MONDAY + timedelta(days=1))
    assert sorted(due) == [each for each in guild_ids if (each >> 22) % 3 != 1]
