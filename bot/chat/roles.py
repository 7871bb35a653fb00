"""Tells whether the bot may ping a role or hand it out, and hands it out."""

import math
from datetime import datetime, timedelta
from typing import Literal

import discord
from cachetools import TTLCache

from bot.chat.gateway import internals
from bot.game.servers import Server
from bot.runtime.tasks import Clock
from bot.translation import mark, tr

Use = Literal["ping", "champion"]

NEEDS_TWO_FACTOR = mark(
    "this server requires two-factor authentication for moderation, and whoever hosts me has not turned it on"
)
_TWO_FACTOR_CODE = 60003
_REFUSAL_SHOWS_FOR = timedelta(days=1)
_TO_PLAY = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    add_reactions=True,
    read_message_history=True,
)


class RoleRefused(Exception):
    """Discord forbade a change of role. The message says why, as a clause."""


class RoleGiver:
    """Gives and takes roles, and remembers why Discord lately forbade that in a server."""

    def __init__(self, client: discord.Client, clock: Clock) -> None:
        self._client = client
        self._refusals = TTLCache[int, str, datetime](math.inf, _REFUSAL_SHOWS_FOR, clock)  # by server

    async def change(self, guild_id: int, user_id: int, role_id: int, *, give: bool, reason: str) -> None:
        """Raises RoleRefused, or NotFound if the member or the role is gone."""
        try:
            await internals.change_role(self._client, guild_id, user_id, role_id, give=give, reason=reason)
        except discord.Forbidden as error:
            why = (
                NEEDS_TWO_FACTOR
                if error.code == _TWO_FACTOR_CODE
                else mark("Discord says that I lack permission")
            )
            self._refusals[guild_id] = why
            raise RoleRefused(tr(why)) from None
        self._refusals.pop(guild_id, None)

    def refusal_in(self, guild_id: int) -> str | None:
        why = self._refusals.get(guild_id)
        return why and tr(why)


def role_id_for(server: Server, use: Use) -> int:
    """The server's role for that use, or 0."""
    return (server.ping_role_id if use == "ping" else server.champion_role_id) or 0


def ping_obstacle(guild: discord.Guild, role_id: int, channel_id: int) -> str | None:
    """Why a ping of the role in the channel would reach nobody."""
    role, channel = guild.get_role(role_id), guild.get_channel(channel_id)
    if role is None:
        return tr("The role to ping was deleted. Pick another, or use `/settings no_ping:True`.")
    if channel and not (role.mentionable or channel.permissions_for(guild.me).mention_everyone):
        return tr(
            "I can't ping {role} until you let anyone mention it, in the role's settings.", role=role.mention
        )
    return None


def giving_obstacle(
    guild: discord.Guild, server: Server, use: Use, *, is_leaving: bool = False
) -> str | None:
    """Why the bot cannot give members the role. It gives none that could open anything but the puzzle."""
    if (role := guild.get_role(role_id_for(server, use))) is None:
        return tr("that role was deleted")
    if not _is_plain(role, server.channel_id):
        return tr("{role} has permissions of its own, and I hand out only plain roles", role=role.mention)
    if obstacle := managing_obstacle(role):
        return obstacle
    if not is_leaving and awaits_confirmation(guild, server, use):
        return tr(
            "{role} might open a channel that I can't see, so someone with **Manage Roles** must "
            "confirm it, under `/status`",
            role=role.mention,
        )
    return None


def managing_obstacle(role: discord.Role) -> str | None:
    """Why Discord would not let the bot give or take the role."""
    if not role.guild.me.guild_permissions.manage_roles:
        return tr("I need the **Manage Roles** permission")
    if role >= role.guild.me.top_role:
        return tr("{role} must be below my own role, in the server's list of roles", role=role.mention)
    return None


def awaits_confirmation(guild: discord.Guild, server: Server, use: Use) -> bool:
    """Whether a person must vouch for the role. Discord hides who may enter a channel that the bot cannot."""
    role = guild.get_role(role_id_for(server, use))
    is_confirmed = server.ping_role_confirmed if use == "ping" else server.champion_role_confirmed
    if role is None or is_confirmed or not _is_plain(role, server.channel_id):
        return False
    return any(not channel.permissions_for(guild.me).view_channel for channel in guild.channels)


def _is_plain(role: discord.Role, channel_id: int) -> bool:
    """Whether it only adds play in the puzzle channel. A role that denies opens something when it is left."""
    for channel in role.guild.channels:
        allowed, denied = channel.overwrites_for(role).pair()
        if denied.value or not allowed <= (
            _TO_PLAY if channel.id == channel_id else discord.Permissions.none()
        ):
            return False
    return not role.managed and role.permissions <= role.guild.default_role.permissions
