"""What becomes of a server that has removed the bot."""

from datetime import timedelta

from bot.service.servers import upkeep
from bot.storage.servers import Shards


async def test_a_server_that_removed_the_bot_gets_no_round_and_expires_after_thirty_days(game):
    await upkeep.reconcile(game.database, Shards(), [], game.now)
    for later, expired in [(timedelta(days=30, seconds=-1), None), (timedelta(seconds=2), game.guild_id)]:
        await game.wait(seconds=later.total_seconds())
        agenda = await upkeep.agenda(game.database, Shards(), game.now, game.now)
        assert (agenda.due_servers, agenda.expired_server) == ([], expired)
        assert game.days_posted() == [1]


async def test_only_the_first_deletion_of_a_server_reports_that_it_deleted(game):
    assert not await upkeep.delete_expired(game.database, game.guild_id, game.now)  # the bot is still in it
    await upkeep.reconcile(game.database, Shards(), [], game.now)
    later = game.now + timedelta(days=31)
    assert await upkeep.delete_expired(game.database, game.guild_id, later)
    assert not await upkeep.delete_expired(game.database, game.guild_id, later)
