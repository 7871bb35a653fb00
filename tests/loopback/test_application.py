"""The loopback server's direct messages, installs, menus, forms, dates and portal settings."""

from datetime import timedelta
from email.utils import parsedate_to_datetime

import aiohttp
import discord
import pytest
from discord import app_commands, ui

from tests.loopback import until
from tests.loopback.launch import clock_following
from tests.loopback.plain_client import Client, refusal, view_of


@pytest.fixture
async def run(server, client):
    """Runs /anywhere or /servers, and gives the interaction as the server and as the client see it."""

    async def ignore(interaction: discord.Interaction):
        pass

    for name, everywhere in [("anywhere", True), ("servers", False)]:
        command = app_commands.Command(name=name, description=name, callback=ignore)
        command.allowed_installs = app_commands.AppInstallationType(guild=True, user=everywhere)
        command.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=everywhere, private_channel=everywhere
        )
        client.tree.add_command(command)
    await client.tree.sync()

    async def run(user, name, where=None):
        return server.slash(user, name, where), await client.wait_for("interaction", timeout=30)

    return run


async def test_direct_messages_reach_shard_0_alone_and_need_no_intent(server, connect, ada):
    zero, one = [await connect(shard_ids=[n], shard_count=2, message_content=False) for n in (0, 1)]
    direct = server.direct_channel(ada)
    server.say(ada, "between us", server.direct_channel(ada, server.user("bea")))
    said = server.say(ada, "darn", direct)
    server.say(ada, "hidden", server.guilds[1].channel)
    await until(lambda: zero.heard and one.heard)
    assert (zero.heard, one.heard) == (["darn"], [""])
    channel = await zero.create_dm(ada)
    await channel.send("hello")
    assert [post.content for post in direct.posts] == ["hello"]
    assert await refusal(channel.get_partial_message(said.id).delete()) == (403, 50003)


async def test_an_interaction_tells_where_it_is_and_who_added_the_app(server, run, ada):
    bea = server.user("bea", has_app=True)
    foreign, commands_only = (server.add_guild(has_bot=False, has_app=each).channel for each in (False, True))
    for user, where, expected in [
        (ada, server.channel, ("guild", True, False)),
        (bea, server.channel, ("guild", True, True)),
        (ada, commands_only, ("guild", True, False)),
        (bea, foreign, ("guild", False, True)),
        (bea, server.direct_channel(bea), ("dm_channel", False, True)),
        (bea, server.direct_channel(bea, ada), ("private_channel", False, True)),
    ]:
        _, seen = await run(user, "anywhere", where)
        assert getattr(seen.context, expected[0])
        assert (seen.is_guild_integration(), seen.is_user_integration()) == expected[1:]
        assert (seen.client.get_guild(seen.guild_id) is not None) == (where is server.channel)
    for refused in [
        (ada, "anywhere", foreign),
        (bea, "servers", foreign),
        (ada, "servers", server.direct_channel(ada)),
    ]:
        with pytest.raises(ValueError, match="would not offer"):
            server.slash(*refused)


async def test_a_user_install_has_five_followups_which_a_server_may_make_private(server, run):
    guild = server.add_guild(has_bot=False)
    guild.hides_user_apps = True
    sent, seen = await run(server.user("bea", has_app=True), "anywhere", guild.channel)
    await seen.response.send_message("first")
    for _ in range(5):
        await seen.followup.send("more")
    assert await refusal(seen.followup.send("more")) == (400, 40094)
    assert [answer.ephemeral for answer in sent.answers] == [True] * 6
    assert await refusal(seen.client.get_partial_messageable(guild.channel.id).send("hi")) == (403, 50001)


async def test_menus_give_what_was_chosen(server, channel, ada):
    role = server.add_role(server.guilds[0], "Players")
    modes = ui.Select(placeholder="Mode", options=[discord.SelectOption(label="A race", value="race")])
    channels, roles = ui.ChannelSelect(custom_id="where"), ui.RoleSelect(custom_id="ping")
    await channel.send(view=view_of(modes, channels, roles))
    (card,) = server.channel.posts
    for menu, choice in [("Mode", "A race"), ("where", server.channel), ("ping", role)]:
        server.choose(ada, card, menu, choice)
    await until(lambda: roles.values)
    assert (modes.values, channels.values[0].id, roles.values[0].id) == (["race"], channel.id, role.id)
    with pytest.raises(ValueError, match="2 choices"):
        server.choose(ada, card, "ping", role, role)
    crowded = ui.Select(options=[discord.SelectOption(label=str(number)) for number in range(26)])
    assert await refusal(channel.send(view=view_of(crowded))) == (400, 50035)


async def test_a_modal_is_filled_in_order_by_name_or_left_as_it_was(server, run, ada):
    letters, hints, words = (
        ui.TextInput(max_length=7),
        ui.TextInput(required=False),
        ui.TextInput(default="darn"),
    )
    size = ui.Select(options=[discord.SelectOption(label="small"), discord.SelectOption(label="large")])
    modal = ui.Modal(title="Companion")
    for text, field in [("Letters", letters), ("Hints", hints), ("Words", words), ("Size", size)]:
        modal.add_item(ui.Label(text=text, component=field))
    sent, seen = await run(ada, "anywhere")
    await seen.response.send_modal(modal)
    with pytest.raises(ValueError, match="without"):
        await server.submit(sent, Size="large")
    with pytest.raises(ValueError, match="so long"):
        await server.submit(sent, "daginrws", Size="large")
    await server.submit(sent, "daginrw", Size="large")
    await until(modal.is_finished)
    assert (letters.value, hints.value, words.value, size.values) == ("daginrw", "", "darn", ["large"])


async def test_the_date_header_follows_discords_clock_and_not_the_bots(server):
    server.advance(timedelta(days=3))
    server.clock.skew(timedelta(days=400))
    before = server.now()
    async with aiohttp.request("GET", f"{server.api_url}/users/@me") as response:
        assert (
            before.replace(microsecond=0) <= parsedate_to_datetime(response.headers["Date"]) <= server.now()
        )
    for bot_clock in (server.clock.bot_now, clock_following(server.clock.file)):
        assert (bot_clock() - before).days == 400


async def test_a_sync_that_leaves_out_the_entry_point_is_refused(server, client):
    server.enable_activities()
    assert await refusal(client.tree.sync()) == (400, 50240)
    kept = await client.http.get_global_commands(client.application_id)
    await client.http.bulk_upsert_global_commands(client.application_id, [*kept, {"name": "help", "type": 1}])
    assert set(server.commands) == {"launch", "help"}


async def test_the_intent_can_be_refused_while_its_flag_is_set(server, connect):
    server.withdraw_message_content(keep_flag=True)
    async with Client() as asking:
        await asking.login(server.token)
        assert asking.application_flags.gateway_message_content_limited
        with pytest.raises(discord.PrivilegedIntentsRequired):
            await asking.connect()
    assert (await connect(message_content=False)).is_ready()


async def test_the_app_has_an_owner_or_a_team_and_may_have_a_privacy_policy(server, client, ada):
    info = await client.application_info()
    assert (info.owner.id, info.team, info.privacy_policy_url) == (server.app_owner.id, None, None)
    server.set_app_owner(ada, team=[server.user("bea")])
    server.set_privacy_policy("https://example.org/privacy")
    info = await client.application_info()
    assert (info.team.owner.id, [member.name for member in info.team.members]) == (ada.id, ["ada", "bea"])
    assert info.owner.id != ada.id
    assert info.privacy_policy_url == "https://example.org/privacy"
