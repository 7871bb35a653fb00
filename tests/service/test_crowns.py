"""Each week and month has its champion named once, whatever becomes of the posts."""

from datetime import date, timedelta

import pytest

from bot.chat.messages.scores import leaderboard as leaderboard_message
from bot.service.posting import outbox
from bot.service.scores import champion_role
from bot.service.servers import erasing
from bot.storage import personal
from tests.service.game import ADA, BEA


def crowned(game):
    """The kind and day of each post with a champion, and whom it crowned for what."""
    return [
        (pending.post.kind, pending.view.round.day.day, period, entry.user_id)
        for pending in game.posted
        if pending.honors
        for period, entries in pending.honors.champions.items()
        for entry in entries
    ]


async def test_a_pause_over_the_end_of_a_week_and_month_crowns_in_the_next_post(game):
    await game.guess(ADA, "drawing")
    await game.set(paused=True)
    await game.wait(days=1)
    await game.wait(days=40)
    await game.set(paused=False)
    await game.guess(BEA, "award")
    await game.wait(days=1)
    assert crowned(game)[:2] == [("board", 14, "week", ADA), ("board", 14, "month", ADA)]
    assert crowned(game)[2:] == [("recap", 14, "week", BEA)]
    old = await game.table("last_week", ended=date(2027, 2, 7))
    assert ([entry.user_id for entry in old.entries], old.is_older) == ([ADA], True)


@pytest.mark.parametrize("trouble", ["none", "retried", "refused", "outdated"])
async def test_a_crown_outlasts_its_post(game, trouble):
    await game.wait(days=6)
    await game.guess(ADA, "drawing")
    if trouble == "refused":  # as by AutoMod, while the board gets through
        game.now += timedelta(days=1)
        ((recap, board),) = await outbox.claim(game.database, [game.guild_id], game.now)
        attempts = [outbox.Attempt(recap, problem="AutoMod", refused=True), outbox.Attempt(board, 1)]
        await outbox.settle(game.database, game.guild_id, attempts, game.now)
    else:
        game.channel_works = trouble == "none"
        await game.wait(days=1)
    await game.guess(BEA, "drawing awarding")
    game.channel_works = True
    if trouble != "outdated":
        await game.wait(hours=1)
    await game.wait(days=1)
    await game.wait(days=1)
    assert crowned(game) == [("recap", 7 if trouble in ("none", "retried") else 8, "week", ADA)]


async def test_a_champion_who_erases_their_data_passes_the_crown_to_nobody(game, monkeypatch):
    monkeypatch.setattr(personal, "_ROUNDS_AT_ONCE", 1)
    await game.guess(BEA, "drawing")
    for _ in range(3):
        await game.guess(ADA, "award")
        await game.wait(days=1)
    await game.wait(days=4)
    await erasing.erase_own(game.database, ADA, None, game.now)
    board = await game.table("last_week", "points", user_id=BEA)
    assert [(each.place, each.name, each.value) for each in board.entries] == [
        (1, "", 15),
        (2, f"player {BEA}", 14),
    ]
    await game.set(champion_role_id=7)
    assert not (await champion_role.claim(game.database, game.guild_id, game.now)).give
    card = leaderboard_message(board, BEA).embed.description
    assert "🥇 A former player" in card
