"""The ping role and the champion's role, and what /status says of permissions."""

import pytest

from bot.chat.messages.buttons import PingButton
from tests.loopback import Permission, until
from tests.process.stage import counts, open_stage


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
    for boards, champion in enumerate((stage.ada, stage.bea), 1):
        await stage.boards_up(boards)
        await stage.guess(user=champion).reaction()
        await stage.pass_time(days=7)
        await until(lambda champion=champion: role.members == {champion})


async def with_ping_role(stage):
    stage.discord.grant(stage.channel.guild, Permission.MANAGE_ROLES)
    role = stage.discord.add_role(stage.channel.guild, "Puzzlers")
    await change(stage, ping=role)
    await until(lambda: any(each["label"] == "Ping me" for each in stage.channel.boards[-1].buttons))
    return role


async def press_ping(stage):
    return (await stage.discord.press(stage.bea, stage.channel.boards[-1], "Ping me").answer()).text


async def test_ping_me_gives_only_a_role_that_adds_play_in_the_puzzle_channel(tmp_path):
    async with open_stage(tmp_path, guilds=1, channels=2) as stage:
        discord, role = stage.discord, await with_ping_role(stage)
        puzzle, other = stage.channel.guild.channels
        for channel, overwrite in [
            (other, {"allow": Permission.VIEW}),
            (other, {"deny": Permission.VIEW}),  # so leaving the role would open it
            (puzzle, {"allow": Permission.MANAGE_MESSAGES}),
        ]:
            discord.set_overwrite(channel, role, **overwrite)
            assert "only plain roles" in await press_ping(stage)
            discord.set_overwrite(channel, role)
        discord.set_overwrite(puzzle, role, allow=Permission.VIEW)
        assert "I'll ping you" in await press_ping(stage)


async def test_while_a_channel_is_hidden_a_role_needs_the_word_of_one_who_manages_roles(tmp_path):
    async with open_stage(tmp_path, guilds=1, channels=2) as stage:
        discord, guild, role = stage.discord, stage.channel.guild, await with_ping_role(stage)
        await press_ping(stage)
        discord.set_overwrite(guild.channels[1], guild.everyone, deny=Permission.VIEW)
        assert "won't ping you" in await press_ping(stage)  # leaving needs nobody's word
        assert "must confirm it" in await press_ping(stage)
        assert "needs fixing" in await stage.status()

        async def confirm():
            status = await discord.slash(stage.ada, "status", admin=True).answer()
            (button,) = status.buttons
            return (await discord.press(stage.ada, status, button["label"], admin=True).answer()).text

        assert "takes the **Manage Roles** permission" in await confirm()
        assert "must confirm it" in await press_ping(stage)
        assert not role.members
        discord.set_guild_owner(guild, stage.ada)
        assert "Saved" in await confirm()
        assert "I'll ping you" in await press_ping(stage)
        assert "must confirm it" in await change(stage, ping=discord.add_role(guild, "Staff"))


async def test_a_refusal_for_want_of_two_factor_authentication_is_named(stage):
    await with_ping_role(stage)
    stage.discord.require_two_factor(stage.channel.guild)
    assert "two-factor" in await press_ping(stage)
    assert "two-factor" in await stage.status()
    stage.discord.app_owner.has_two_factor = True
    assert "I'll ping you" in await press_ping(stage)
    assert "All is well" in await stage.status()


@pytest.mark.parametrize("how", ["remove", "reset", "erase", "another role", "no role"])
async def test_the_champions_role_is_taken_back(stage, how):
    discord, guild, cy = stage.discord, stage.channel.guild, stage.discord.user("cy")
    discord.grant(guild, Permission.MANAGE_ROLES)
    role, other = discord.add_role(guild, "Champion"), discord.add_role(guild, "Victor")
    await change(stage, champion_role=role)
    await discord.say(cy, " ".join(stage.word() for _ in range(20))).reply()
    await stage.guess(user=stage.bea).reaction()
    await stage.pass_time(days=7)
    await until(lambda: role.members == {cy})

    if how == "erase":
        asked = await discord.press(
            cy, await discord.slash(cy, "my-data").answer(), "Erase everywhere"
        ).answer()
        await discord.press(cy, asked, "Erase").answer()
    elif how in ("remove", "reset"):
        options = {"player": cy} if how == "remove" else {}
        asked = await discord.slash(stage.ada, f"scores {how}", admin=True, **options).answer()
        await discord.press(stage.ada, asked, asked.buttons[0]["label"], admin=True).answer()
    else:
        await change(
            stage, **{"champion_role": other} if how == "another role" else {"no_champion_role": True}
        )
    expected = {"remove": ({stage.bea}, set()), "another role": (set(), {cy})}.get(how, (set(), set()))
    await until(lambda: (role.members, other.members) == expected)
