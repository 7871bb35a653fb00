"""Finds what stands in the way of the game in a server, as things are at this moment."""

from typing import get_args

import discord

from bot.chat import permissions, roles
from bot.chat.client import PangramBot
from bot.chat.messages import admin
from bot.game.modes import MODES
from bot.game.servers import Server
from bot.service.servers.settings import Status
from bot.translation import tr


def problems(bot: PangramBot, guild: discord.Guild | None, status: Status) -> list[str]:
    """What an admin or the host has to mend."""
    server = status.server
    found = channel_obstacles(guild, status) or [server.problem]
    if trouble := bot.database.trouble:
        found.insert(
            0, tr("Guesses are not being stored, so tell whoever hosts me. {trouble}", trouble=trouble)
        )
    if guild is None or guild.get_channel(server.channel_id) is None:
        return list(filter(None, found))
    if server.ping_role_id:
        found.append(roles.ping_obstacle(guild, server.ping_role_id, server.channel_id))
    if roles.awaits_confirmation(guild, server, "ping"):
        found.append(_no_ping_me(guild, server))
    if server.champion_role_id and (why := roles.giving_obstacle(guild, server, "champion")):
        found.append(tr("I can't give the champion's role: {why}.", why=why))
    if (server.ping_role_id or server.champion_role_id) and (why := bot.role_giver.refusal_in(guild.id)):
        found.append(tr("Discord refused my last change of a member's role: {why}.", why=why))
    modes = [MODES[server.mode], *([status.live.traits] if status.live else [])]
    if any(mode.removes_answers for mode in modes):
        if not permissions.can_remove_messages(guild, server.channel_id):
            found.append(admin.no_removal(server.channel_id))
        elif bot.remover.is_refused_in(server.channel_id):
            found.append(
                tr(
                    "Discord won't let me remove answers in {channel}. If this server requires "
                    "two-factor authentication for moderation, whoever hosts me must turn it on.",
                    channel=f"<#{server.channel_id}>",
                )
            )
    return list(filter(None, found))


def role_confirmations(guild: discord.Guild | None, status: Status) -> list[admin.ConfirmRoleButton]:
    """A button for each role that the bot hands out only once someone has vouched for it."""
    return [
        admin.ConfirmRoleButton(roles.role_id_for(status.server, use), use).labeled(
            tr("The ping role opens no channel")
            if use == "ping"
            else tr("The champion role opens no channel")
        )
        for use in get_args(roles.Use)
        if guild and roles.awaits_confirmation(guild, status.server, use)
    ]


def channel_obstacles(guild: discord.Guild | None, status: Status) -> list[str | None]:
    """What the bot lacks in the puzzle channel and, if that is another, in the live board's."""
    channel_ids = [status.server.channel_id, *([status.board.channel_id] if status.board else [])]
    return list(dict.fromkeys(filter(None, (permissions.obstacle(guild, each) for each in channel_ids))))


def notes(bot: PangramBot, guild: discord.Guild | None, status: Status) -> list[str]:
    """What is worth knowing, though the game works."""
    server, found = status.server, []
    if MODES[server.mode].takes_typed and not bot.abilities.reads_messages:
        found.append(tr(admin.NO_INTENT))
    channel = guild and guild.get_channel(server.channel_id)
    if (
        channel
        and MODES[server.mode].takes_typed
        and not channel.permissions_for(channel.guild.me).send_messages_in_threads
    ):
        found.append(admin.no_thread_replies(server.channel_id))
    if channel and not channel.permissions_for(channel.guild.me).create_public_threads:
        found.append(admin.no_match_threads(server.channel_id))
    if (
        guild
        and guild.get_role(server.ping_role_id or 0)
        and not roles.awaits_confirmation(guild, server, "ping")
    ):
        found += filter(None, [_no_ping_me(guild, server)])
    return found


def _no_ping_me(guild: discord.Guild, server: Server) -> str | None:
    why = roles.giving_obstacle(guild, server, "ping")
    return why and tr("Members can't join the ping role with the **Ping me** button: {why}.", why=why)
