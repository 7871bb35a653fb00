"""The loopback server's archived and hidden threads."""

from datetime import timedelta

from tests.loopback import Permission, until
from tests.loopback.plain_client import refusal


async def archived(channel, **options):
    return [thread.name async for thread in channel.archived_threads(**options)]


async def test_an_archived_thread_can_be_read_and_cleared_until_a_message_opens_it(
    server, guild, connect, client, ada
):
    thread = server.add_thread(server.channel)
    seen = await until(lambda: client.get_channel(thread.id))
    own, said = await seen.send("board"), seen.get_partial_message(server.say(ada, "darn", thread).id)
    server.grant(guild, Permission.MANAGE_MESSAGES)
    server.archive_thread(thread)
    await until(lambda: client.get_channel(thread.id) is None)
    assert (await connect()).get_channel(thread.id) is None
    assert await seen.guild.active_threads() == []
    assert await refusal(said.add_reaction("✅")) == await refusal(own.edit(content="x")) == (400, 50083)
    assert [message.content async for message in seen.history()] == ["darn", "board"]
    await said.delete()
    assert (await client.fetch_channel(thread.id)).archived

    server.say(ada, "again", thread)
    await until(lambda: client.get_channel(thread.id))
    server.archive_thread(thread)
    await seen.send("and again")
    assert [each.id for each in await seen.guild.active_threads()] == [thread.id]


async def test_archived_threads_are_listed_by_archive_time_in_pages(server, client, channel):
    server.add_thread(server.channel, "active")
    threads = [server.add_thread(server.channel, str(number)) for number in range(105)]
    for thread in reversed(threads):
        server.archive_thread(thread)
        server.advance(timedelta(seconds=1))
    assert await archived(channel, limit=None) == [thread.name for thread in threads]
    assert await archived(channel, limit=2, before=threads[4].archive_changed_at) == ["5", "6"]
    assert [call.params["limit"] for call in server.calls("list_archived_threads")] == ["100", "100", "2"]
    assert await refusal(client.http.get_public_archived_threads(channel.id, before="123")) == (400, 50035)
    server.deny(server.channel, Permission.READ_HISTORY)
    assert await refusal(archived(channel)) == (403, 50001)


async def test_the_threads_of_a_hidden_channel_arrive_once_it_can_be_viewed(server, connect):
    server.deny(server.channel, Permission.VIEW)
    thread = server.add_thread(server.channel)
    client = await connect()
    assert client.get_channel(thread.id) is None
    server.allow(server.channel, Permission.VIEW)
    await until(lambda: client.get_channel(thread.id))
    server.delete_channel(server.channel)
    assert await refusal(client.fetch_channel(thread.id)) == (404, 10003)
