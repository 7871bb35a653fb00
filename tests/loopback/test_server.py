"""The loopback server, checked with a real discord.py client."""

import asyncio
import io
from datetime import UTC, datetime, timedelta

import aiohttp
import discord
import pytest
from discord import app_commands, ui

from tests.loopback import Permission, interactions, until
from tests.loopback.interactions import Callback
from tests.loopback.launch import clock_following
from tests.loopback.plain_client import Client, refusal, view_of

ALT_TEXT = "Center letter: G. Outer letters: A, E, L, M, P, X."


def picture(alt_text=ALT_TEXT):
    return discord.File(io.BytesIO(b"png"), "board.png", description=alt_text)


async def history(channel, **options):
    return [message.content async for message in channel.history(**options)]


@pytest.mark.parametrize("server", [{"start": datetime(2031, 3, 9, 6, tzinfo=UTC)}], indirect=True)
async def test_ids_and_the_launcher_follow_the_clock(server, channel):
    launcher_clock = clock_following(server.clock.file)
    server.advance(timedelta(days=2))
    sent = await channel.send("hello")
    assert sent.created_at.date() == launcher_clock().date() == datetime(2031, 3, 11, tzinfo=UTC).date()


async def test_a_nonce_holds_across_channels_for_a_few_minutes(server, client, channel):
    other = client.get_channel(server.guilds[1].channel.id)
    first = await channel.send("one", nonce="n")
    assert (await other.send("two", nonce="n")).id == first.id
    server.advance(timedelta(minutes=10))
    await channel.send("three", nonce="n")
    assert [post.content for post in server.channel.posts] == ["one", "three"]
    assert server.guilds[1].channel.posts == []
    assert (await channel.fetch_message(first.id)).nonce is None
    await until(lambda: client.heard == ["one", "three"])


@pytest.mark.parametrize(
    ("limit", "message"),
    [
        (2000, lambda text: {"content": text}),
        (25, lambda text: {"content": "x", "nonce": text}),
        (1024, lambda text: {"file": picture(text)}),
        (4096, lambda text: {"embed": discord.Embed(description=text)}),
        (3000, lambda text: {"embeds": [discord.Embed(description=text)] * 2}),
        (100, lambda text: {"view": view_of(ui.Button(label="x", custom_id=text))}),
        (4000, lambda text: {"view": view_of(ui.TextDisplay(text), kind=ui.LayoutView)}),
    ],
)
async def test_sizes_are_limited(channel, limit, message):
    await channel.send(**message("x" * limit))
    assert await refusal(channel.send(**message("x" * (limit + 1)))) == (400, 50035)


async def test_a_board_keeps_its_picture_through_edits_until_it_is_replaced(server, channel):
    embed = discord.Embed(title="Today").set_image(url="attachment://board.png")
    sent = await channel.send(embed=embed, file=picture())
    board = await server.channel.next_board()
    await sent.edit(content="Nice")
    assert (board.letters, board.text, board.attachments[0].data) == ("gaelmpx", "Nice\nToday", b"png")
    await sent.edit(attachments=[picture("A chart")])
    assert (board.alt_texts, board.edits, server.channel.boards) == (["A chart"], 2, [])
    await sent.delete()
    assert await refusal(sent.edit(content="gone")) == (404, 10008)


async def test_a_board_can_be_made_of_components(server, channel):
    gallery = ui.MediaGallery(discord.MediaGalleryItem("attachment://board.png", description=ALT_TEXT))
    layout = view_of(ui.Container(ui.TextDisplay("Today"), gallery), kind=ui.LayoutView)
    await channel.send(view=layout, file=picture(None))
    board = await server.channel.next_board()
    assert (board.letters, board.text) == ("gaelmpx", "Today")


async def test_history_pages_both_ways_and_shows_reactions(server, connect, ada):
    said = [server.say(ada, str(number)) for number in range(250)]
    channel = (await connect()).get_channel(server.channel.id)
    assert channel.last_message_id == said[-1].id
    assert await history(channel, limit=None, after=said[9]) == [str(n) for n in range(10, 250)]
    assert await history(channel, limit=None) == [str(n) for n in reversed(range(250))]
    await channel.get_partial_message(said[0].id).add_reaction("✅")
    await channel.get_partial_message(said[0].id).reply("yes")
    assert (await said[0].reaction(), (await said[0].reply()).content) == ("✅", "yes")
    assert (await channel.fetch_message(said[0].id)).reactions[0].me


async def test_permissions_bind_whether_or_not_the_bot_is_told(server, channel, ada):
    guess = channel.get_partial_message(server.say(ada, "game").id)
    ada.blocks_bot = True
    assert await refusal(guess.add_reaction("✅")) == (403, 90001)
    server.deny(server.channel, Permission.ATTACH | Permission.READ_HISTORY, tell=False)
    assert await refusal(channel.send(file=picture())) == (403, 50013)
    assert await refusal(guess.reply("no")) == (403, 160002)
    assert await history(channel) == []
    assert channel.permissions_for(channel.guild.me).attach_files
    server.deny(server.channel, Permission.VIEW)
    await until(lambda: not channel.permissions_for(channel.guild.me).view_channel)
    assert await refusal(channel.send("hello")) == (403, 50001)
    server.delete_channel(server.channel)
    await until(lambda: not channel.guild.channels)
    assert await refusal(channel.send("hello")) == (404, 10003)


async def test_servers_come_and_go(server, client):
    guild = server.add_guild()
    assert (await client.wait_for("guild_join", timeout=10)).id == guild.id
    with server.outage(guild):
        await until(lambda: client.get_guild(guild.id).unavailable)
    await until(lambda: not client.get_guild(guild.id).unavailable)
    server.kick_bot(guild)
    await until(lambda: client.get_guild(guild.id) is None)
    assert await refusal(client.fetch_channel(guild.channel.id)) == (403, 50001)


async def test_events_reach_every_session_of_their_shard_and_no_other(server, connect, ada):
    even, odd, twin = [await connect(shard_ids=[shard], shard_count=2) for shard in (0, 1, 1)]
    for word in ("first", "last"):
        for number, guild in enumerate(server.guilds):
            server.say(ada, f"{word} {number}", guild.channel)
    await until(lambda: all(len(client.heard) >= 2 for client in (even, odd, twin)))
    assert even.heard == ["first 0", "last 0"]
    assert odd.heard == twin.heard == ["first 1", "last 1"]


async def test_a_resume_replays_what_a_new_session_misses(server, client, ada):
    server.gateway.drop()
    server.say(ada, "replayed")
    await until(lambda: client.heard)
    server.gateway.invalidate()
    server.say(ada, "missed")
    await server.gateway.until_connected()
    server.say(ada, "live")
    await until(lambda: "live" in client.heard)
    assert client.heard == ["replayed", "live"]
    assert (server.gateway.resumes, server.gateway.identifies) == (1, 2)


async def test_events_can_be_lost_doubled_or_late(server, client, ada):
    with server.gateway.delivering(0):
        late = server.say(ada, "late")
    with server.gateway.delivering(2):
        server.say(ada, "twice")
    server.deliver(late)
    await until(lambda: "late" in client.heard)
    assert client.heard == ["twice", "twice", "late"]


async def test_connections_can_be_refused(server):
    server.gateway.refuse(1)
    async with aiohttp.ClientSession() as session:
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await session.ws_connect(server.gateway_url)
        async with session.ws_connect(server.gateway_url) as socket:
            assert (await socket.receive_json())["op"] == 10


async def test_identifies_use_up_a_budget_and_then_the_token(server, connect):
    server.gateway.set_identify_budget(1, timedelta(hours=1))
    old_token, client = server.token, await connect()
    limits = await client.fetch_session_start_limits()
    assert (limits.remaining, round(limits.reset_after / 3_600_000)) == (0, 1)
    async with Client() as second:
        with pytest.raises(discord.ConnectionClosed, match="4004"):
            await second.start(old_token)
    async with Client() as third:
        with pytest.raises(discord.LoginFailure):
            await third.login(old_token)


@pytest.mark.parametrize("server", [{"message_content": False}], indirect=True)
async def test_without_the_intent_only_what_addresses_the_bot_has_content(server, connect, ada):
    async with Client() as greedy:
        with pytest.raises(discord.PrivilegedIntentsRequired):
            await greedy.start(server.token)
    client = await connect(message_content=False)
    channel = client.get_channel(server.channel.id)
    await channel.send("board")
    server.say(ada, "plain")
    server.say(ada, "reply", reply_to=server.channel.posts[0])
    server.say(ada, "quiet reply", reply_to=server.channel.posts[0], ping=False)
    server.say(ada, server.me.mention)
    await until(lambda: len(client.heard) == 5)
    assert client.heard == ["board", "", "reply", "", server.me.mention]
    assert await history(channel, oldest_first=True) == client.heard


async def test_a_bucket_is_per_channel_and_announced_in_headers(server):
    server.rate_limits.limit_route("create_message", 1, 600)
    answers = []
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {server.token}"}) as session:
        for guild in (server.guilds[0], *server.guilds):
            url = f"{server.api_url}/channels/{guild.channel.id}/messages"
            async with session.post(url, json={"content": "x"}) as response:
                answers.append((response.status, response.headers["X-RateLimit-Remaining"]))
    assert answers == [(200, "0"), (429, "0"), (200, "0")]
    assert server.statuses[429] == 1


async def test_the_global_limit_spares_interactions(server, client, ada):
    @client.tree.command()
    async def ping(interaction):
        await interaction.response.send_message("pong")

    await client.tree.sync()
    server.rate_limits.limit_globally(0)
    assert (await server.slash(ada, "ping").answer()).content == "pong"
    headers = {"Authorization": f"Bot {server.token}"}
    async with aiohttp.request("GET", f"{server.api_url}/users/@me", headers=headers) as response:
        assert (response.status, (await response.json())["global"]) == (429, True)


async def test_edits_of_old_messages_are_capped(server, channel):
    server.rate_limits.limit_old_edits(0, 0.001)
    sent = await channel.send("board")
    await sent.edit(content="young")
    server.advance(timedelta(hours=2))
    assert await refusal(sent.edit(content="old")) == (429, 30046)


async def test_faults_strike_their_channel_so_many_times_or_until_cleared(server, client, channel):
    outage = server.faults.fail("create_message", 503, channel=server.channel, times=None)
    await client.get_channel(server.guilds[1].channel.id).send("elsewhere")
    assert [await refusal(channel.send("x")) for _ in range(2)] == [(503, 0)] * 2
    outage.clear()
    server.faults.fail("create_message", code=50013)
    assert await refusal(channel.send("x")) == (403, 50013)
    server.faults.fail("create_message", 429, retry_after=0.01)
    await channel.send("retried")
    assert [call.status for call in server.calls("create_message", server.channel)] == [
        503,
        503,
        403,
        429,
        200,
    ]


async def test_a_reset_does_no_work_and_a_lost_response_does(server, channel):
    server.faults.reset("create_message")
    server.faults.lose_response("create_message")
    for content in ("reset", "lost"):
        with pytest.raises(aiohttp.ClientConnectionError):
            await channel.send(content)
    assert [post.content for post in server.channel.posts] == ["lost"]


@pytest.mark.parametrize("after_work", [False, True])
async def test_a_request_can_be_held_on_either_side_of_its_work(server, channel, after_work):
    hold = server.faults.hold("create_message", after_work=after_work, when=lambda call: call.files)
    await channel.send("not a board")
    sending = asyncio.create_task(channel.send(file=picture()))
    await hold.reached()
    assert (len(server.channel.boards), sending.done()) == (after_work, False)
    hold.release()
    assert [(await sending).id] == [board.id for board in server.channel.boards]


async def test_commands_take_subcommands_options_and_autocomplete(server, client, ada):
    group = app_commands.Group(name="settings", description="Settings")
    client.tree.add_command(group)

    @group.command()
    async def move(interaction, channel: discord.TextChannel, zone: str):
        await interaction.response.defer(ephemeral=True)
        await interaction.followup.send(f"{channel.name} {zone} {interaction.permissions.manage_guild}")

    @move.autocomplete("zone")
    async def zones(_interaction, typed):
        return [app_commands.Choice(name=typed.title(), value=typed)]

    await client.tree.sync()
    for admin in (True, False):
        command = server.slash(ada, "settings move", admin=admin, channel=server.channel, zone="UTC")
        answer = await command.answer()
        assert (answer.text, answer.ephemeral) == (f"{server.channel.name} UTC {admin}", True)
    assert (command.callback, server.channel.history) == (Callback.DEFER, [])
    assert command.seconds_to_acknowledge is not None
    typing = server.autocomplete(ada, "settings move", "zone", zone="prague")
    assert await typing.choices() == [{"name": "Prague", "value": "prague"}]


async def test_a_button_opens_a_modal_that_updates_its_message(server, channel, ada):
    class Guess(ui.Modal, title="Guess"):
        words = ui.Label(text="Words", component=ui.TextInput())

        async def on_submit(self, interaction):
            await interaction.response.edit_message(content=self.words.component.value)

    button = ui.Button(label="Guess")
    button.callback = lambda interaction: interaction.response.send_modal(Guess())
    await channel.send("board", view=view_of(button))
    board = server.channel.posts[0]
    submission = await server.submit(server.press(ada, board, "Guess"), "game")
    assert await submission.answer() is board
    assert board.content == "game"


async def test_an_interaction_is_acknowledged_once_and_in_time(server, client, ada):
    received = asyncio.Queue()

    @client.tree.command()
    async def ping(interaction):
        received.put_nowait(interaction)

    await client.tree.sync()
    with server.gateway.delivering(2):
        command = server.slash(ada, "ping", server.direct_channel(ada))
    first, second = await received.get(), await received.get()
    await first.response.send_message("one")
    assert await refusal(second.response.defer()) == (400, 40060)
    await first.followup.send("two")
    await first.edit_original_response(content="uno")
    await first.delete_original_response()
    assert [(answer.content, answer.deleted) for answer in command.answers] == [("uno", True), ("two", False)]
    server.advance(timedelta(minutes=16))
    assert await refusal(first.followup.send("three")) == (401, 50027)

    server.slash(ada, "ping").dispatched_at -= interactions.DEADLINE_SECONDS
    assert await refusal((await received.get()).response.defer()) == (404, 10062)
