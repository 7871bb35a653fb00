"""A running bot whose file is harmed."""

import os

import pytest

from tests.loopback import ForkedBot
from tests.process.stage import open_stage
from tests.storage.played import damage_table, query


@pytest.mark.parametrize(
    ("harm", "named"),
    [
        (lambda file: os.truncate(file, 0), "its file is empty"),
        (lambda file: os.truncate(file, file.stat().st_size // 2), "cut short"),
        (lambda file: damage_table(file, "finds"), "it is damaged"),
    ],
)
async def test_a_harmed_file_is_named_and_nothing_is_praised(tmp_path, harm, named):
    async with open_stage(tmp_path, runner=ForkedBot, guilds=1) as stage:
        await stage.plays()
        query(stage.bot.database_path, "PRAGMA wal_checkpoint(TRUNCATE)")
        harm(stage.bot.database_path)
        guess = stage.guess()
        await stage.bot.logged("Guesses are not being stored")
        await stage.bot.logged(named)
        assert "not being stored" in await stage.status()
        assert (await stage.bot.terminate()).code == 0
        assert guess.reactions == []
        assert "Traceback" not in stage.bot.log
