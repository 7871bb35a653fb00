from unittest.mock import MagicMock

import discord
import pytest

from bot.chat.roles import giving_obstacle


@pytest.mark.parametrize(
    ("allowed", "channel_id", "plain"),
    [
        ("view_channel", 1, True),
        ("view_channel", 2, False),
        ("manage_messages", 1, False),
        ("mention_everyone", 1, False),
    ],
)
def test_a_role_may_grant_only_play_in_the_puzzle_channel(allowed, channel_id, plain):
    channel, role = MagicMock(id=channel_id), MagicMock(managed=False, permissions=discord.Permissions.none())
    channel.overwrites_for.return_value = discord.PermissionOverwrite(**{allowed: True})
    role.__ge__.return_value = False
    guild = MagicMock(channels=[channel])
    guild.get_role.return_value, guild.default_role.permissions = role, discord.Permissions.none()
    assert (giving_obstacle(guild, 7, 1) is None) == plain
