"""The recurring jobs of a running bot, which are due by its own clock."""

import asyncio
from datetime import timedelta

from bot.cli.databases import opened
from bot.service.rounds import pruning
from bot.storage import erasures, tables
from tests.loopback.waiting import TIMEOUT
from tests.process import stored

PRACTICES = tables.rounds.select().where(tables.rounds.c.owner_id.is_not(None))


async def until_none(stage, query):
    async with asyncio.timeout(TIMEOUT):
        while await stored.read(stage.database_url, query):
            await stage.pass_time()


async def test_pruning_waits_an_hour_and_then_goes_on_until_it_is_done(stage, monkeypatch):
    monkeypatch.setattr(pruning, "_SOLO_AT_ONCE", 1)
    for user in (stage.ada, stage.bea):
        await stage.discord.slash(user, "practice").answer()
    async with opened(stage.database_url) as database, database.write() as connection:
        await connection.execute(
            tables.rounds.update().where(PRACTICES.whereclause),
            {"closes_at": stage.discord.now() - timedelta(days=8)},
        )
    await stage.pass_time(minutes=50)
    assert len(await stored.read(stage.database_url, PRACTICES)) == 2
    await stage.pass_time(minutes=11)
    await until_none(stage, PRACTICES)


async def test_a_companion_is_forgotten_after_a_day(stage):
    form = stage.discord.slash(stage.ada, "companion")
    await (await stage.discord.submit(form, letters="caehlot")).answer()
    await stage.pass_time(hours=23)
    assert await stored.count_rows(stage.database_url, "companions") == 1
    await stage.pass_time(hours=1, minutes=1)
    await until_none(stage, tables.companions.select())


async def test_an_erasure_that_was_cut_short_is_finished(stage):
    await stage.plays()
    assert await stored.count_rows(stage.database_url, "players") == 1
    async with opened(stage.database_url) as database, database.write() as connection:
        await erasures.add(connection, erasures.Erasure(erasures.EVERYWHERE, stage.ada.id, keeps_places=True))
    await until_none(stage, tables.erasures.select())
    assert await stored.count_rows(stage.database_url, "players") == 0
