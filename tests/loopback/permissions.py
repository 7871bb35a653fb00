"""Permissions, and how Discord works out a member's from roles and a channel's overwrites."""

from enum import IntFlag
from typing import NamedTuple


class Permission(IntFlag):
    ADMINISTRATOR = 1 << 3
    MANAGE_SERVER = 1 << 5
    REACT = 1 << 6
    VIEW = 1 << 10
    SEND = 1 << 11
    MANAGE_MESSAGES = 1 << 13
    EMBED = 1 << 14
    ATTACH = 1 << 15
    READ_HISTORY = 1 << 16
    MANAGE_ROLES = 1 << 28
    USE_COMMANDS = 1 << 31
    CREATE_THREADS = 1 << 35
    SEND_IN_THREADS = 1 << 38
    EVERYONE = (
        REACT | VIEW | SEND | EMBED | ATTACH | READ_HISTORY | USE_COMMANDS | CREATE_THREADS | SEND_IN_THREADS
    )
    ADMIN = EVERYONE | ADMINISTRATOR | MANAGE_SERVER
    ALL = ADMIN | MANAGE_MESSAGES | MANAGE_ROLES


class Overwrite(NamedTuple):
    allow: int = 0
    deny: int = 0


def in_guild(guild, user):
    granted = guild.everyone.permissions
    for role in guild.roles_of(user):
        granted |= role.permissions
    is_admin = user is guild.owner or granted & Permission.ADMINISTRATOR.value
    return Permission.ALL.value if is_admin else granted


def in_channel(channel, user):
    """Each step outranks the last: @everyone's overwrite, those of the member's roles together, their own."""
    guild, granted = channel.guild, in_guild(channel.guild, user)
    if not channel.overwrites or granted & Permission.ADMINISTRATOR.value:
        return granted
    for targets in ([guild.everyone], guild.roles_of(user), [user]):
        overwrites = [channel.overwrites[target] for target in targets if target in channel.overwrites]
        for overwrite in overwrites:
            granted &= ~overwrite.deny
        for overwrite in overwrites:
            granted |= overwrite.allow
    return granted
