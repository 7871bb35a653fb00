"""Tells whether the bot may ping a role, or hand it out."""

import discord

_TO_PLAY = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    add_reactions=True,
    read_message_history=True,
)


def ping_obstacle(guild: discord.Guild, role_id: int, channel_id: int) -> str | None:
    """Why a ping of the role in the channel would reach nobody."""
    role, channel = guild.get_role(role_id), guild.get_channel(channel_id)
    if role is None:
        return "The role to ping was deleted. Pick another, or use `/settings no_ping:True`."
    if channel and not (role.mentionable or channel.permissions_for(guild.me).mention_everyone):
        return f"I can't ping {role.mention} until you let anyone mention it, in the role's settings."
    return None


def giving_obstacle(guild: discord.Guild, role_id: int, channel_id: int) -> str | None:
    """Why the bot cannot give members the role. It gives none that would open anything but the puzzle."""
    if (role := guild.get_role(role_id)) is None:
        return "that role was deleted"
    grants_more = any(
        not each.overwrites_for(role).pair()[0]
        <= (_TO_PLAY if each.id == channel_id else discord.Permissions.none())
        for each in guild.channels
    )
    if role.managed or grants_more or not role.permissions <= guild.default_role.permissions:
        return f"{role.mention} has permissions of its own, and I hand out only plain roles"
    if not guild.me.guild_permissions.manage_roles:
        return "I need the **Manage Roles** permission"
    if role >= guild.me.top_role:
        return f"{role.mention} must be below my own role, in the server's list of roles"
    return None
