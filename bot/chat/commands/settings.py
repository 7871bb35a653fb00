"""Setting a server up, and changing its settings."""

from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.chat import changing, server_checks
from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, for_admins, managed_guild_id, on, replies
from bot.chat.messages import admin, setup_card
from bot.chat.messages.admin import TogetherButton
from bot.chat.messages.message import Message
from bot.chat.messages.setup_card import Draft
from bot.errors import InputError
from bot.game.servers import Server
from bot.service.lookup import NotSetUp
from bot.service.servers import settings as service
from bot.when.dates import parse_time
from bot.when.zones import parse_zone, zone_choices

Short = app_commands.Range[str, 1, 60]

_DESCRIPTIONS = {
    "channel": "Where the puzzle is posted and played",
    "time": "When each day's puzzle is posted, such as 9am or 21:30; midnight at first",
    "timezone": "Type a city and pick from the list; UTC at first",
    "mode": "How players share the puzzle",
    "puzzle": "Honeycombs, word wheels, or each in turn",
    "size": "How many words a puzzle has",
    "spelling": "Which spelling is required; the other counts as a bonus word",
    "bonus": "What rare words are worth",
    "announce": "How much the bot says in the channel, besides the board and the recap",
    "clues": "False turns clues off for the daily puzzle",
    "family": "True keeps crude words from scoring or showing",
}
_CHOICES = {
    option: [app_commands.Choice(name=label, value=value) for value, label in labels.items()]
    for option, labels in admin.LABELS.items()
}


async def _suggest_zones(_interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=label, value=zone) for label, zone in zone_choices(typed)]


class Settings(Feature):
    @app_commands.command(description="Start the daily puzzle. With no options, it guides you")
    @app_commands.describe(**_DESCRIPTIONS)
    @app_commands.choices(**_CHOICES)
    @app_commands.autocomplete(timezone=_suggest_zones)
    @for_admins
    @replies()
    async def setup(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | None = None,
        time: Short | None = None,
        timezone: Short | None = None,
        mode: str | None = None,
        puzzle: str | None = None,
        size: str | None = None,
        spelling: str | None = None,
        bonus: str | None = None,
        announce: str | None = None,
        clues: bool | None = None,
        family: bool | None = None,
    ) -> Message:
        guild_id = managed_guild_id(interaction)
        changes = _given(
            channel, time, timezone, mode=mode, puzzle=puzzle, size=size, spelling=spelling,
            bonus=bonus, announce=announce, clues=clues, family=family,
        )  # fmt: skip
        if channel is None:
            draft = await self._first_draft(interaction, guild_id)
            if not changes:
                return setup_card.card(draft)
            if not draft.channel_id:
                raise InputError("Add the `channel` option, since the puzzle can't be posted here.")
            changes["channel_id"] = draft.channel_id
        return await changing.save(interaction, guild_id, changes | {"paused": False}, set_up=True)

    @app_commands.command(description="Show or change this server's settings")
    @app_commands.describe(
        **_DESCRIPTIONS,
        ping="A role to ping with each new puzzle",
        no_ping="True stops pinging the role",
        word_limit="The most words that one player may claim in a hive's first 12 hours; 0 for no limit",
        paused="True posts no new puzzles until you set it to False",
        champion_role="A role for last week's champion",
        no_champion_role="True stops giving that role",
        challenges="False keeps members from posting challenges",
        next_letters="The next puzzle's letters, center first, or its pangram; none lets me choose again",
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
        bonus: str | None = None,
        announce: str | None = None,
        clues: bool | None = None,
        family: bool | None = None,
        champion_role: discord.Role | None = None,
        no_champion_role: bool = False,
        challenges: bool | None = None,
        next_letters: Short | None = None,
    ) -> Message:
        guild_id = managed_guild_id(interaction)
        changes = _given(
            channel, time, timezone, mode=mode, puzzle=puzzle, size=size, spelling=spelling,
            bonus=bonus, announce=announce, clues=clues, family=family,
            word_limit=word_limit, paused=paused, challenges=challenges,
            ping_role_id=_role_id("ping", ping, no_ping),
            champion_role_id=_role_id("champion_role", champion_role, no_champion_role),
        )  # fmt: skip
        if next_letters and next_letters.strip().lower() == "none":
            changes["next_letters"] = None
        elif next_letters:
            changes["next_letters"] = await service.next_letters(
                self.database, guild_id, next_letters, self.now()
            )
        if changes:
            return await changing.save(interaction, guild_id, changes)
        status = await service.status(self.database, guild_id, self.now())
        return admin.settings(status, server_checks.problems(self.bot, interaction.guild, status))

    @on(TogetherButton)
    @replies()
    async def switch_to_together(self, interaction: Interaction, _button: TogetherButton) -> Message:
        return await changing.save(interaction, managed_guild_id(interaction), {"mode": "together"})

    async def _first_draft(self, interaction: Interaction, guild_id: int) -> Draft:
        """The server's own channel and time if it has them, else this channel."""
        here = interaction.channel.id if isinstance(interaction.channel, discord.TextChannel) else 0
        with suppress(NotSetUp):
            server = (await service.status(self.database, guild_id, self.now())).server
            is_there = interaction.guild and interaction.guild.get_channel(server.channel_id)
            minute = server.post_time.hour * 60 + server.post_time.minute
            zone = "" if server.zone == Server.zone else server.zone  # the default may never have been chosen
            return Draft(server.channel_id if is_there else here, minute, zone=zone)
        return Draft(here)


def _given(
    channel: discord.TextChannel | None, time: str | None, timezone: str | None, **others: Any
) -> dict[str, Any]:
    """The options that were given, read into `Server` fields."""
    fields = others | {
        "channel_id": channel and channel.id,
        "post_time": parse_time(time) if time else None,
        "zone": parse_zone(timezone) if timezone else None,
    }
    return {name: value for name, value in fields.items() if value is not None}


def _role_id(option: str, role: discord.Role | None, is_cleared: bool) -> int | None:
    """The role's id, 0 to have none, or None for no change."""
    if role and is_cleared:
        raise InputError(f"Choose `{option}` or `no_{option}`, not both.")
    if role and role.is_default():
        raise InputError("Pick a role of its own, not everyone.")
    return role.id if role else 0 if is_cleared else None
