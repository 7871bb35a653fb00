"""The ping role and the champion's role, and what /status says of permissions."""

from bot.chat.messages.buttons import PingButton
from tests.loopback import Permission, until
from tests.process.stage import counts


async def change(stage, **options):
    return (await stage.discord.slash(stage.ada, "settings", admin=True, **options).answer()).text


async def test_members_join_and_leave_the_ping_role(stage):
    discord, guild = stage.discord, stage.channel.guild
    role = discord.add_role(guild, "Puzzlers")
    assert "Manage Roles" in await change(stage, ping=role)
    stage.next_day()
    await stage.boards_up(2)

    async def press():
        return (
            await discord.press(stage.bea, stage.channel.boards[-1], PingButton().custom_id).answer()
        ).text

    assert "ask an admin" in await press()
    discord.grant(guild, Permission.MANAGE_ROLES)
    assert "I'll ping you" in await press()
    assert len(role.members) == 1
    assert "won't ping you" in await press()
    assert not role.members


async def test_a_deleted_ping_role_is_reported_and_not_pinged(stage):
    role = stage.discord.add_role(stage.channel.guild, "Puzzlers")
    await change(stage, ping=role)
    stage.discord.delete_role(role)
    assert "was deleted" in await stage.status()
    stage.next_day()
    await stage.boards_up(2)
    assert "<@&" not in stage.channel.boards[-1].text


async def test_a_ping_that_the_channel_forbids_is_reported(stage):
    discord, mention_everyone = stage.discord, 1 << 17
    discord.grant(stage.channel.guild, mention_everyone)
    await change(stage, ping=discord.add_role(stage.channel.guild, "Puzzlers", mentionable=False))
    assert "All is well" in await stage.status()
    discord.deny(stage.channel, mention_everyone)
    assert "can't ping" in await stage.status()


async def test_a_permission_granted_since_is_not_asked_for_again(stage):
    stage.discord.deny(stage.channel, Permission.SEND)
    assert "Send Messages" in await stage.status()
    stage.next_day()
    await stage.bot.logged("the board of 2030-03-28 was not posted")
    await stage.pass_time(seconds=1)  # for the failure to be stored
    stage.discord.allow(stage.channel, Permission.SEND)
    assert "All is well" in await stage.status()
    await until(lambda: counts(stage.channel) == (2, 1))


async def test_together_without_manage_messages_is_reported(stage):
    assert "Manage Messages" in await change(stage, mode="together")
    assert "Manage Messages" in await stage.status()
    stage.discord.grant(stage.channel.guild, Permission.MANAGE_MESSAGES)
    assert "All is well" in await stage.status()


async def test_the_champions_role_passes_from_week_to_week(stage):
    discord, guild = stage.discord, stage.channel.guild
    discord.grant(guild, Permission.MANAGE_ROLES)
    role = discord.add_role(guild, "Champion")
    await change(stage, champion_role=role)
    for champion in (stage.ada, stage.bea):
        await stage.guess(user=champion).reaction()
        await stage.pass_time(days=7)
        await until(lambda champion=champion: role.members == {champion})
