"""The two roles: the one that members join to be pinged, and the one for the week's champion."""

from contextlib import suppress
from datetime import date

import discord
from discord.ext import commands

from bot.chat import roles
from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, guild_id, on, replies
from bot.chat.gateway.rate_limit import Urgency, urgency
from bot.chat.messages.buttons import PingButton
from bot.chat.messages.message import Message
from bot.errors import InputError
from bot.game.servers import Server
from bot.service import champion_role, settings


class Roles(Feature):
    @on(PingButton)
    @replies(in_place=False)
    async def toggle_ping(self, interaction: Interaction, _button: PingButton) -> Message:
        server, member = (
            (await settings.status(self.database, guild_id(interaction), self.now())).server,
            interaction.user,
        )
        if not (server.ping_role_id and isinstance(member, discord.Member)):
            raise InputError("Nobody is pinged for new puzzles here any more.")
        if obstacle := roles.giving_obstacle(member.guild, server.ping_role_id, server.channel_id):
            raise InputError(f"I can't change your pings, so please ask an admin: {obstacle}.")
        role = discord.Object(server.ping_role_id)
        if member.get_role(role.id):
            await member.remove_roles(role, reason="Asked not to be pinged for new puzzles")
            return Message("🔕 I won't ping you for new puzzles. Press it again to turn pings back on.")
        await member.add_roles(role, reason="Asked to be pinged for new puzzles")
        return Message("🔔 I'll ping you with each new puzzle. Press it again to stop.")

    @commands.Cog.listener()
    async def on_new_daily(self, server: Server, day: date) -> None:
        """Check the champion role every day, so that a change that failed on Monday is made on Tuesday."""
        guild, role_id = self.bot.get_guild(server.guild_id), server.champion_role_id
        if guild and role_id and not roles.giving_obstacle(guild, role_id, server.channel_id):
            self.bot.runtime.spawn(
                self._pass_on(guild, role_id, day), f"The champion role of server {guild.id}"
            )

    async def _pass_on(self, guild: discord.Guild, role_id: int, day: date) -> None:
        urgency.set(Urgency.UPKEEP)
        for user_id, has_role in (await champion_role.changes_due(self.database, guild.id, day)).items():
            with suppress(discord.NotFound):  # they have left the server
                member = await guild.fetch_member(user_id)
                change = member.add_roles if has_role else member.remove_roles
                await change(discord.Object(role_id), reason="The week's champion has changed")
            await champion_role.note_change(self.database, guild.id, user_id, has_role=has_role)
