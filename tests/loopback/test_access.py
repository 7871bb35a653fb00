"""The loopback server's overwrites, hidden channels, owners and two-factor rule."""

from tests.loopback import Permission, until
from tests.loopback.plain_client import refusal

VIEW = Permission.VIEW


def overwrites(channel):
    return {
        target.id: tuple(each.value for each in pair.pair()) for target, pair in channel.overwrites.items()
    }


async def test_a_hidden_channel_shows_one_overwrite_until_the_bot_may_view_it(
    server, guild, connect, channel
):
    players, hidden = server.add_role(guild, "Players"), {guild.id: (0, VIEW)}
    server.set_overwrite(server.channel, players, allow=VIEW)
    server.set_overwrite(server.channel, guild.everyone, deny=VIEW | Permission.ATTACH)
    await until(lambda: overwrites(channel) == hidden)
    late = await connect()
    assert overwrites(late.get_channel(channel.id)) == hidden
    assert [each["flags"] for each in await late.http.get_all_guild_channels(guild.id)] == [1 << 17]
    assert await refusal(late.fetch_channel(channel.id)) == (403, 50001)

    server.give_role(players, server.me)
    await until(lambda: channel.permissions_for(channel.guild.me).view_channel)
    assert overwrites(channel) == {players.id: (VIEW, 0), guild.id: (0, VIEW | Permission.ATTACH)}
    assert (await late.http.get_channel(channel.id))["flags"] == 0
    server.delete_role(players)
    await until(lambda: overwrites(channel) == hidden)
    server.grant(guild, Permission.ADMINISTRATOR)
    await until(lambda: overwrites(channel) == {guild.id: (0, VIEW | Permission.ATTACH)})


async def test_a_members_permissions_are_those_that_discord_py_works_out(server, guild, client, ada):
    async def can_view():
        fetched = await client.fetch_guild(guild.id)
        member, channel = await fetched.fetch_member(ada.id), await fetched.fetch_channel(server.channel.id)
        allowed = channel.permissions_for(member).view_channel
        assert allowed == bool(server.channel.permissions_of(ada) & VIEW)
        return allowed

    muted, players = server.add_role(guild, "Muted"), server.add_role(guild, "Players")
    server.set_overwrite(server.channel, muted, deny=VIEW)
    server.set_overwrite(server.channel, players, allow=VIEW)
    for change, expected in [
        (lambda: server.give_role(muted, ada), False),
        (lambda: server.give_role(players, ada), True),
        (lambda: server.set_overwrite(server.channel, ada, deny=VIEW), False),
        (lambda: server.set_overwrite(server.channel, ada), True),
        (lambda: server.take_role(players, ada), False),
        (lambda: server.set_permissions(muted, Permission.ADMINISTRATOR), True),
        (lambda: server.set_permissions(muted, 0), False),
        (lambda: server.set_guild_owner(guild, ada), True),
    ]:
        change()
        assert await can_view() == expected


async def test_an_interaction_has_the_members_own_permissions(server, guild, client, ada):
    @client.tree.command()
    async def may(interaction):
        await interaction.response.send_message(str(interaction.permissions.manage_guild))

    await client.tree.sync()
    server.give_role(server.add_role(guild, "Staff", permissions=Permission.MANAGE_SERVER), ada)
    assert (await server.slash(ada, "may").answer()).content == "True"


async def test_a_member_who_leaves_loses_their_roles(server, guild, channel, ada):
    server.give_role(server.add_role(guild, "Players"), ada)
    server.remove_member(guild, ada)
    assert await refusal(channel.guild.fetch_member(ada.id)) == (404, 10007)
    server.readmit_member(guild, ada)
    assert (await channel.guild.fetch_member(ada.id)).roles == [channel.guild.default_role]


async def test_reading_is_refused_without_access(server, guild, client, channel, ada):
    said = server.say(ada, "darn")
    assert (await client.fetch_guild(guild.id)).owner_id == guild.owner.id
    for permission in (Permission.READ_HISTORY, VIEW):
        server.deny(server.channel, permission)
        assert await refusal(channel.fetch_message(said.id)) == (403, 50001)
        server.allow(server.channel, permission)
    assert (await channel.fetch_message(said.id)).content == "darn"
    server.kick_bot(guild, tell=False)
    assert await refusal(client.fetch_guild(guild.id)) == (404, 10004)
    assert await refusal(channel.guild.fetch_channels()) == (404, 10004)
    assert await refusal(channel.fetch_message(said.id)) == (403, 50001)


async def test_moderating_takes_the_owners_two_factor_where_a_server_requires_it(server, guild, channel, ada):
    role, member = server.add_role(guild, "Champion"), await channel.guild.fetch_member(ada.id)
    said = [channel.get_partial_message(server.say(ada, "darn").id) for _ in range(3)]
    acts = [
        said[0].delete,
        lambda: channel.delete_messages(said[1:]),
        lambda: member.add_roles(role),
        lambda: member.remove_roles(role),
    ]
    server.grant(guild, Permission.MANAGE_MESSAGES | Permission.MANAGE_ROLES)
    server.require_two_factor(guild)
    await until(lambda: channel.guild.mfa_level.value)
    assert [await refusal(act()) for act in acts] == [(403, 60003)] * 4
    await (await channel.send("the bot's own")).delete()
    server.app_owner.has_two_factor = True
    for act in acts:
        await act()
    assert server.channel.history == []
