"""Whenever guesses are not being stored, everything that reports on the bot says so."""

import aiohttp


async def test_a_deleted_database_is_reported_though_nobody_plays(stage):
    stage.bot.database_path.unlink()
    await stage.bot.logged("Guesses are not being stored")
    url = f"http://127.0.0.1:{stage.bot.settings['PANGRAM_HEALTH_PORT']}/healthz"
    async with aiohttp.request("GET", url) as response:
        assert (response.status, await response.json()) == (503, {"discord": True, "database": False})
    assert "deleted" in await stage.status()
    guess = stage.guess()
    await stage.bot.logged("Taking the guesses")
    await stage.status()  # a later reply, so a reaction would have arrived
    assert guess.reactions == []
