"""Setting a server up, and seeing how it stands."""

import math
from typing import Any

import discord
from discord import app_commands

from bot.chat import permissions
from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, for_admins, managed_guild_id, replies
from bot.chat.messages import admin
from bot.chat.messages.message import Message
from bot.errors import InputError
from bot.game.modes import MODES
from bot.game.when import parse_time, parse_zone, suggest_zones
from bot.service import settings as service

Short = app_commands.Range[str, 1, 60]

_DESCRIPTIONS = {
    "channel": "Where the puzzle is posted and played",
    "time": "When each day's puzzle is posted, such as 9am or 21:30; midnight at first",
    "timezone": "Type a city and pick from the list; UTC at first",
    "mode": "Play together or against each other",
    "puzzle": "Honeycombs, word wheels, or each in turn",
    "size": "How many words a puzzle has",
    "spelling": "Which spelling is required; the other scores as a bonus",
}
_CHOICES = {
    option: [app_commands.Choice(name=label, value=value) for value, label in labels.items()]
    for option, labels in admin.LABELS.items()
}


async def _suggest_zones(_interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=zone.replace("_", " "), value=zone) for zone in suggest_zones(typed)[:25]
    ]


class Settings(Feature):
    @app_commands.command(description="Start the daily puzzle in a channel")
    @app_commands.describe(**_DESCRIPTIONS)
    @app_commands.choices(**_CHOICES)
    @app_commands.autocomplete(timezone=_suggest_zones)
    @for_admins
    @replies()
    async def setup(
        self,
        interaction: Interaction,
        channel: discord.TextChannel,
        time: Short | None = None,
        timezone: Short | None = None,
        mode: str | None = None,
        puzzle: str | None = None,
        size: str | None = None,
        spelling: str | None = None,
    ) -> Message:
        changes = {"mode": mode, "puzzle": puzzle, "size": size, "spelling": spelling, "paused": False}
        status, was_open = await _change(interaction, channel, time, timezone, changes, set_up=True)
        if status.board and status.board.message_id:
            lead = f"Today's puzzle is up in {channel.mention}."
            if was_open and (mode or puzzle or size or spelling):
                lead += " It was already open, so your changes apply from the next one."
        else:
            lead = "Saved, but the puzzle isn't posted yet." if status.live else "Saved."
        return admin.settings(
            status, "🐝 All set", lead, _problems(interaction, status) + _notes(interaction, status)
        )

    @app_commands.command(description="Show or change this server's settings")
    @app_commands.describe(
        **_DESCRIPTIONS,
        ping="A role to ping with each new puzzle",
        no_ping="True stops pinging the role",
        word_limit="The most words that one player may claim in a hive's first 12 hours; 0 for no limit",
        paused="True posts no new puzzles until you set it to False",
    )
    @app_commands.choices(**_CHOICES)
    @app_commands.autocomplete(timezone=_suggest_zones)
    @for_admins
    @replies()
    async def settings(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | None = None,
        time: Short | None = None,
        timezone: Short | None = None,
        mode: str | None = None,
        puzzle: str | None = None,
        size: str | None = None,
        spelling: str | None = None,
        ping: discord.Role | None = None,
        no_ping: bool = False,
        word_limit: app_commands.Range[int, 0, 150] | None = None,
        paused: bool | None = None,
    ) -> Message:
        bot, guild_id = interaction.client, managed_guild_id(interaction)
        if ping and (ping.is_default() or no_ping):
            raise InputError(
                "Choose `ping` or `no_ping`, not both."
                if no_ping
                else "Pick a role that people can opt in to, not everyone."
            )
        changes: dict[str, Any] = {"mode": mode, "puzzle": puzzle, "size": size, "spelling": spelling}
        changes |= {
            "word_limit": word_limit,
            "paused": paused,
            "ping_role_id": ping.id if ping else 0 if no_ping else None,
        }
        if channel or time or timezone or any(value is not None for value in changes.values()):
            status, _ = await _change(interaction, channel, time, timezone, changes)
            lead = "Saved." + (" Changes apply from the next puzzle." if status.live else "")
        else:
            status, lead = await service.status(bot.database, guild_id, bot.now()), None
        return admin.settings(status, "⚙️ Settings", lead, _problems(interaction, status))

    @app_commands.command(description="Check that the daily puzzle works here")
    @for_admins
    @replies()
    async def status(self, interaction: Interaction) -> Message:
        bot, guild_id = interaction.client, managed_guild_id(interaction)
        current = await service.status(bot.database, guild_id, bot.now())
        notes = _notes(interaction, current)
        if bot.catch_up.is_behind(guild_id):
            notes.append("I'm catching up on guesses from the channel's history.")
        if math.isfinite(bot.latency):
            notes.append(f"Discord answers me in {bot.latency * 1000:.0f} ms.")
        return admin.health(current, _problems(interaction, current), notes)


async def _change(
    interaction: Interaction,
    channel: discord.TextChannel | None,
    time: str | None,
    timezone: str | None,
    others: dict[str, Any],
    *,
    set_up: bool = False,
) -> tuple[service.Status, bool]:
    """Check everything, then save everything, then post what that makes due. None means no change.

    Also tells whether a round was open already.
    """
    bot, guild_id = interaction.client, managed_guild_id(interaction)
    if channel and (obstacle := permissions.obstacle(interaction.guild, channel.id)):
        raise InputError(f"{obstacle} Allow that in the channel's permissions, then try again.")
    given = others | {
        "channel_id": channel and channel.id,
        "post_time": parse_time(time) if time else None,
        "zone": parse_zone(timezone) if timezone else None,
    }
    changes = {name: value for name, value in given.items() if value is not None}
    was_open = await service.change(
        bot.database, guild_id, changes, bot.now(), source_id=interaction.id, set_up=set_up
    )
    await bot.poster.serve_now(guild_id)
    return await service.status(bot.database, guild_id, bot.now()), was_open


def _problems(interaction: Interaction, status: service.Status) -> list[str]:
    server, guild = status.server, interaction.guild
    channel_ids = [server.channel_id, *([status.board.channel_id] if status.board else [])]
    problems = [permissions.obstacle(guild, channel_id) for channel_id in channel_ids]
    if not any(problems):
        problems.append(server.problem)
    if guild and server.ping_role_id and (role := guild.get_role(server.ping_role_id)) is None:
        problems.append("The role to ping was deleted. Pick another, or use `/settings no_ping:True`.")
    elif (
        guild
        and server.ping_role_id
        and role
        and not (role.mentionable or guild.me.guild_permissions.mention_everyone)
    ):
        problems.append(
            f"I can't ping {role.mention} until you let anyone mention it, in the role's settings."
        )
    return list(dict.fromkeys(filter(None, problems)))


def _notes(interaction: Interaction, status: service.Status) -> list[str]:
    return (
        [admin.NO_INTENT]
        if MODES[status.server.mode].takes_typed and not interaction.client.intents.message_content
        else []
    )
