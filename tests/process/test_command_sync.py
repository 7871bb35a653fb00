"""Play goes on while Discord cannot take the slash commands."""

import pytest

from tests.loopback import until
from tests.process.stage import empty_stage


@pytest.mark.parametrize(("status", "minutes"), [(429, 60), (503, 1)])
async def test_it_plays_and_sends_the_commands_later(tmp_path, status, minutes):
    async with empty_stage(tmp_path) as stage:
        fault = stage.discord.faults.fail("sync_commands", status, retry_after=3600, times=None)
        await stage.start_bot()
        await stage.boards_up()
        await stage.plays()
        assert "Sending the slash commands failed" in stage.bot.log
        await stage.pass_time(minutes=minutes / 2)
        assert len(fault.calls) == 1

        fault.clear()
        await stage.pass_time(minutes=minutes / 2)
        await until(lambda: "solve" in stage.discord.commands)
        await stage.pass_time(minutes=minutes)
        assert stage.discord.done["sync_commands"] == 1


async def test_it_plays_while_the_sync_hangs(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.chat.gateway.command_sync._START_WAIT_SECONDS", 0.1)
    async with empty_stage(tmp_path) as stage:
        hold = stage.discord.faults.hold("sync_commands")
        await stage.start_bot()
        await stage.boards_up()
        await stage.plays()
        hold.release()
        await until(lambda: "solve" in stage.discord.commands)
