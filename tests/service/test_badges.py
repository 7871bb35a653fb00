"""Badges, as they are earned from dailies and told."""

from bot.service.scores import badges
from bot.service.servers import erasing
from bot.storage import tables
from tests.service.game import ADA, BEA
from tests.service.side_game import SideGame
from tests.side_rounds import CHOCOLATE


async def news(game, user_id):
    return [each.name for each in await badges.news(game.database, game.guild_id, user_id)]


async def test_past_days_earn_badges_and_each_is_told_once(game):
    await game.set(mode="together")
    await game.guess(ADA, "drawing")
    for _ in range(6):
        await game.wait(days=1)
        await game.guess(ADA, "darn")
    assert len((await game.stats(ADA)).badges) == 3  # being shown to someone is not being told
    assert await news(game, ADA) == ["pangram", "opening", "streak-7"]
    assert await news(game, ADA) == await news(game, BEA) == []
    await game.guess(ADA, " ".join((await game.live()).answers))
    await game.wait(days=1)
    await game.guess(ADA, "darn")
    assert {"queen-bee", "unaided"} <= set(await news(game, ADA))
    await erasing.erase_own(game.database, ADA, None, game.now)
    assert await badges.award(game.database, game.guild_id, ADA) == {}


async def test_a_hives_rank_and_a_challenge_earn_nothing(database, known_puzzles):
    game = SideGame(database)
    await game.set(set_up=True, channel_id=5)
    await game.guess(BEA, " ".join((await game.live()).answers - {"darn"}))
    await game.guess(ADA, "darn")
    await game.play(await game.challenge(CHOCOLATE, BEA), "chocolate", ADA)
    assert await news(game, ADA) == []
    assert await game.count(tables.badges) == 0
    await game.services.runtime.finish(5)
