"""The loopback server's deletions, threads, members and roles."""

from datetime import timedelta

import discord

from tests.loopback import Permission, until
from tests.loopback.plain_client import refusal


async def test_deleting_anothers_message_takes_manage_messages(server, guild, channel, ada):
    said = server.say(ada, "drawing")
    assert await refusal(channel.get_partial_message(said.id).delete()) == (403, 50013)
    server.grant(guild, Permission.MANAGE_MESSAGES)
    await until(lambda: channel.permissions_for(channel.guild.me).manage_messages)
    server.deny(server.channel, Permission.MANAGE_MESSAGES)
    assert await refusal(channel.get_partial_message(said.id).delete()) == (403, 50013)
    server.allow(server.channel, Permission.MANAGE_MESSAGES)
    await channel.get_partial_message(said.id).delete()
    assert said.deleted
    server.revoke(guild, Permission.MANAGE_MESSAGES)
    await until(lambda: not channel.permissions_for(channel.guild.me).manage_messages)


async def test_bulk_delete_and_its_refusals(server, guild, client, channel, ada):
    def delete(*messages):
        return client.http.delete_messages(channel.id, [message.id for message in messages])

    old = server.say(ada, "old")
    server.advance(timedelta(days=15))
    first, second, *others = (server.say(ada, "new") for _ in range(101))
    assert await refusal(delete(first, second)) == (403, 50013)
    server.grant(guild, Permission.MANAGE_MESSAGES)
    assert await refusal(delete(first)) == await refusal(delete(first, second, *others)) == (400, 50016)
    assert await refusal(delete(first, first)) == (400, 50035)
    assert await refusal(delete(first, old)) == (400, 50034)
    assert len(server.channel.history) == 102

    server.delete(second)  # one that has gone already is passed over
    event = client.wait_for("raw_bulk_message_delete", timeout=30)
    await delete(second, *others)
    assert server.channel.history == [old, first]
    assert (await event).message_ids == {message.id for message in others}


async def test_deletions_are_limited_in_each_channel(server, client, ada):
    async def delete_two(guild):
        server.grant(guild, Permission.MANAGE_MESSAGES)
        await client.http.delete_messages(
            guild.channel.id, [server.say(ada, "x", guild.channel).id for _ in "12"]
        )

    server.rate_limits.limit_channels()
    for guild in (*server.guilds, server.guilds[0]):
        await delete_two(guild)
    first, _, again = server.calls("bulk_delete")
    assert again.at - first.at >= 1


async def test_a_thread_has_its_channels_permissions_but_its_own_for_sending(server, connect, client, ada):
    thread = server.add_thread(server.channel)
    heard = client.wait_for("message", timeout=30)
    server.say(ada, "darn", thread)
    seen = (await heard).channel
    assert (type(seen), seen.parent_id) == (discord.Thread, server.channel.id)
    server.deny(server.channel, Permission.SEND)
    await seen.send("hello")
    server.deny(server.channel, Permission.SEND_IN_THREADS)
    assert await refusal(seen.send("hello")) == (403, 50013)
    assert (len(thread.posts), server.channel.history) == (1, [])
    assert (await connect()).get_channel(thread.id).parent_id == server.channel.id


async def test_a_nickname_comes_with_events_and_members_but_not_with_history(
    server, guild, client, channel, ada
):
    server.set_nickname(guild, ada, "Queen")
    heard = client.wait_for("message", timeout=30)
    server.say(ada, "darn")
    assert (await heard).author.display_name == "Queen"
    assert [message.author.display_name async for message in channel.history()] == ["ada"]
    assert (await channel.guild.fetch_member(ada.id)).display_name == "Queen"
    server.remove_member(guild, ada)
    assert await refusal(channel.guild.fetch_member(ada.id)) == (404, 10007)


async def test_giving_a_role_takes_manage_roles_and_a_higher_role(server, guild, channel, ada):
    low, high = server.add_role(guild, "Champion"), server.add_role(guild, "Staff", above_bot=True)
    member = await channel.guild.fetch_member(ada.id)
    assert await refusal(member.add_roles(low)) == (403, 50013)
    server.grant(guild, Permission.MANAGE_ROLES)
    await until(lambda: channel.guild.me.guild_permissions.manage_roles)
    assert [channel.guild.get_role(role.id).is_assignable() for role in (low, high)] == [True, False]
    assert await refusal(member.add_roles(high)) == (403, 50013)
    await member.add_roles(low)
    assert low.members == {ada}
    assert (await channel.guild.fetch_member(ada.id)).get_role(low.id)
    await member.remove_roles(low)
    assert low.members == set()
    server.delete_role(low)
    await until(lambda: channel.guild.get_role(low.id) is None)
    assert await refusal(member.add_roles(low)) == (404, 10011)


async def test_a_new_session_lists_a_server_in_an_outage_but_not_one_that_kicked_the_bot(server, connect):
    kicked, down = server.guilds
    server.kick_bot(kicked, tell=False)
    with server.outage(down):
        client = await connect()
        assert [(guild.id, guild.unavailable) for guild in client.guilds] == [(down.id, True)]
    await until(lambda: not client.get_guild(down.id).unavailable)


async def test_a_client_kicked_between_sessions_is_never_told(server, guild, client):
    ready = client.wait_for("shard_ready", timeout=30)
    server.kick_bot(guild, tell=False)
    server.gateway.invalidate()
    await ready
    assert client.get_guild(guild.id)  # discord.py's cache is stale, so the bot must read READY itself
    assert await refusal(client.fetch_channel(guild.channel.id)) == (403, 50001)
