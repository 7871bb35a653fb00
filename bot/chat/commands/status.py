"""Tells an admin whether the game works in their server."""

import math
from dataclasses import replace

import discord
from discord import app_commands

from bot.chat import server_checks
from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, for_admins, managed_guild_id, replies
from bot.chat.messages import admin
from bot.chat.messages.message import Message
from bot.game.modes import MODES
from bot.service.servers import settings
from bot.translation import mark, tr


class Status(Feature):
    @app_commands.command(description=mark("Check that the daily puzzle works here"))
    @for_admins
    @replies()
    async def status(self, interaction: Interaction) -> Message:
        bot, guild, guild_id = self.bot, interaction.guild, managed_guild_id(interaction)
        status = await settings.status(self.database, guild_id, self.now())
        if _was_about_permissions(status) and not server_checks.channel_obstacles(guild, status):
            status = await self._try_again(interaction, guild_id)
        notes = server_checks.notes(bot, guild, status)
        if bot.catch_up.is_behind(guild_id):
            notes.append(tr("I'm catching up on guesses from the channel's history."))
        if math.isfinite(bot.latency):
            notes.append(tr("Discord answers me in {count} ms.", count=round(bot.latency * 1000)))
        runs_dry = MODES[status.server.mode].shares_words and await settings.hive_runs_dry(
            self.database, guild_id, self.now(), discord.utils.time_snowflake
        )
        health = admin.health(status, server_checks.problems(bot, guild, status), notes, runs_dry=runs_dry)
        return replace(health, buttons=[*health.buttons, *server_checks.role_confirmations(guild, status)])

    async def _try_again(self, interaction: Interaction, guild_id: int) -> settings.Status:
        """Post at once what a permission, granted since, had held up."""
        await settings.change(self.database, guild_id, {}, self.now(), source_id=interaction.id)
        await self.bot.poster.serve_now(guild_id)
        return await settings.status(self.database, guild_id, self.now())


def _was_about_permissions(status: settings.Status) -> bool:
    """Whether the last post failed for a permission, which in any language is named in bold."""
    return "**" in (status.server.problem or "")
