"""The loopback server's limits on a channel, on refused requests and on a shard."""

from datetime import timedelta

import aiohttp
import discord
import pytest

from tests.loopback import Permission
from tests.loopback.plain_client import Client, refusal


async def test_reactions_are_a_quarter_second_apart_with_no_burst(server, channel, ada):
    server.rate_limits.limit_channels()
    for word in ("one", "two", "three"):
        await channel.get_partial_message(server.say(ada, word).id).add_reaction("✅")
    first, second, third = (call.at for call in server.calls("react") if call.status == 204)
    assert min(second - first, third - second) > 0.24


async def test_a_channels_limits_cap_old_edits_sooner_than_others(server, channel):
    sent = await channel.send("board")
    server.rate_limits.limit_channels()
    server.advance(timedelta(minutes=61))
    for _ in range(3):
        await sent.edit(content="old")
    # discord.py would wait and try again.
    url, headers = (
        f"{server.api_url}/channels/{channel.id}/messages/{sent.id}",
        {"Authorization": f"Bot {server.token}"},
    )
    async with aiohttp.request("PATCH", url, headers=headers, json={"content": "x"}) as response:
        assert (response.status, (await response.json())["code"]) == (429, 30046)


async def test_too_many_refusals_ban_the_address(server, client, channel):
    server.rate_limits.limit_refusals(2)
    server.deny(server.channel, Permission.SEND)
    assert [await refusal(channel.send("x")) for _ in range(2)] == [(403, 50013)] * 2
    assert await refusal(client.application_info()) == (429, 0)


@pytest.mark.parametrize("server", [{"guilds": 2501}], indirect=True)
async def test_a_shard_takes_2500_servers(server, connect):
    async with Client() as crowded:
        with pytest.raises(discord.ConnectionClosed, match="4011"):
            await crowded.start(server.token)
    server.kick_bot(server.guilds[0])
    assert len((await connect()).guilds) == 2500
