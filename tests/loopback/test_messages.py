"""What the loopback server's messages carry, and which links and recipients it refuses."""

import discord
import pytest
from discord import ui

from tests.loopback import until
from tests.loopback.plain_client import refusal, view_of


def link(url):
    return view_of(ui.Button(label="Open", url=url))


async def test_direct_history_has_what_was_said_while_the_bot_was_away(server, connect, ada):
    first = server.say(ada, "darn", server.direct_channel(ada))
    server.say(ada, "drawing", reply_to=first)
    server.react(ada, first, "👀")
    server.react(ada, first, "✅")
    client = await connect(message_content=False)
    direct = await client.create_dm(ada)
    await direct.get_partial_message(first.id).add_reaction("✅")
    reply, read = [message async for message in direct.history()]
    assert (reply.content, reply.reference.message_id) == ("drawing", first.id)
    assert [(each.emoji, each.count, each.me) for each in read.reactions] == [
        ("👀", 1, False),
        ("✅", 2, True),
    ]


async def test_a_user_who_blocked_the_bot_gets_no_direct_message(server, client):
    direct = await client.create_dm(server.user("bea", blocks_bot=True))
    assert await refusal(direct.send("hello")) == (403, 50007)


async def test_a_members_message_can_have_a_file_or_a_sticker(server, client, channel, ada):
    with_file, with_sticker = (
        server.say(ada, "look", attachment="cat.png"),
        server.say(ada, "", sticker="wave"),
    )
    assert (await channel.fetch_message(with_file.id)).attachments[0].filename == "cat.png"
    assert (await channel.fetch_message(with_sticker.id)).stickers[0].name == "wave"
    assert "member" not in await client.http.get_message(channel.id, with_file.id)


async def test_suppressed_embeds_are_accepted_and_not_shown(server, channel):
    sent = await channel.send("link", embed=discord.Embed(title="Card"), suppress_embeds=True)
    assert (sent.flags.suppress_embeds, sent.embeds, server.channel.posts[0].text) == (True, [], "link")
    assert (await sent.edit(suppress=False)).embeds[0].title == "Card"


@pytest.mark.parametrize(
    "url", ["http://raspberrypi:8081/a.b", "http://localhost", "ftp://example.org", "http://["]
)
async def test_a_link_button_needs_a_web_address_with_a_dot(channel, url):
    await channel.send(view=link("http://127.0.0.1:8081"))
    assert await refusal(channel.send(view=link(url))) == (400, 50035)


async def test_an_interaction_can_be_answered_after_its_link_was_refused(server, client, ada):
    @client.tree.command()
    async def web(interaction):
        refused = await refusal(interaction.response.send_message(view=link("http://raspberrypi:8081")))
        await interaction.response.send_message(str(refused))

    await client.tree.sync()
    assert (await server.slash(ada, "web").answer()).content == "(400, 50035)"


@pytest.mark.parametrize("server", [{"message_content": False}], indirect=True)
async def test_without_the_intent_a_reply_to_an_answer_has_no_content(server, connect, ada):
    client = await connect(message_content=False)

    @client.tree.command()
    async def board(interaction):
        await interaction.response.send_message("board")

    await client.tree.sync()
    server.say(ada, "darn", reply_to=await server.slash(ada, "board").answer())
    await until(lambda: len(client.heard) == 2)
    assert client.heard == ["board", ""]
