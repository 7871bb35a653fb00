"""What becomes of a server that has removed the bot."""

from datetime import timedelta

from bot.service.rounds import timer
from bot.service.servers import leaving
from bot.storage import servers
from bot.storage.servers import Shards


async def test_a_server_that_removed_the_bot_gets_no_round_and_expires_after_thirty_days(game):
    await leaving.reconcile(game.database, Shards(), [], game.now)
    for later, expired in [(timedelta(days=30, seconds=-1), None), (timedelta(seconds=2), game.guild_id)]:
        await game.wait(seconds=later.total_seconds())
        assert await timer.tick(game.database, Shards(), game.now) == []
        cutoff = game.now - leaving.KEEP_AFTER_REMOVAL
        assert await game.database.ask(servers.left_before, cutoff, Shards()) == expired
        assert game.days_posted() == [1]


async def test_only_the_first_deletion_of_a_server_reports_that_it_deleted(game):
    assert not await leaving.delete_expired(game.database, game.guild_id, game.now)  # the bot is still in it
    await leaving.reconcile(game.database, Shards(), [], game.now)
    later = game.now + timedelta(days=31)
    assert await leaving.delete_expired(game.database, game.guild_id, later)
    assert not await leaving.delete_expired(game.database, game.guild_id, later)
