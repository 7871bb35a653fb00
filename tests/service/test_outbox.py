"""Which posts stay owed, and what they are told."""

from bot.chat.messages.recap import recap
from bot.engine import Honeycomb
from bot.game.formats import CHALLENGE
from bot.service.posting import outbox
from bot.service.rounds import challenges
from tests.service.game import ADA


async def test_a_refused_board_stays_owed_though_a_challenge_got_through(game):
    view, board = await outbox.board_of(game.database, (await game.live()).round.id, game.now)
    await outbox.repost(game.database, view.round, board, game.now, deleted=True)
    await challenges.post(game.database, game.guild_id, ADA, "Ada", Honeycomb("t", "chikne"), game.now)
    (claimed,) = await outbox.claim(game.database, [game.guild_id], game.now)
    attempts = [
        outbox.Attempt(each, 123)
        if each.view.round.format is CHALLENGE
        else outbox.Attempt(each, problem="Forbidden", refused=True)
        for each in claimed
    ]
    await outbox.settle(game.database, game.guild_id, attempts, game.now)
    game.posted.clear()
    await game.wait(minutes=1)
    assert [each.view.round.id for each in game.posted] == [view.round.id]


async def test_the_last_recap_knows_of_a_pause_after_a_change_of_time_zone(game):
    await game.guess(ADA, "drawing")
    await game.set(zone="Pacific/Kiritimati")
    await game.set(paused=True)
    await game.wait(days=2)
    (last,) = [each for each in game.posted if each.post.kind == "recap"]
    assert "Paused" in [field.name for field in recap(last.view, last.honors).embed.fields]
