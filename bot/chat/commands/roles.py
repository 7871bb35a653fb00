"""The two roles: the one that members join to be pinged, and the one for the week's champion."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands

from bot.chat import changing, roles
from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, guild_id, managed_guild_id, on, replies
from bot.chat.errors import DISCORD_ERRORS
from bot.chat.gateway.rate_limit import Urgency, urgency
from bot.chat.messages.admin import ConfirmRoleButton
from bot.chat.messages.buttons import PingButton
from bot.chat.messages.message import Message
from bot.chat.roles import RoleRefused
from bot.errors import InputError
from bot.runtime.job import Job
from bot.service.scores import champion_role
from bot.service.servers import settings
from bot.storage import champions
from bot.storage.champions import Holder
from bot.translation import speak, tr

log = logging.getLogger(__name__)


class Roles(Feature):
    async def cog_load(self) -> None:
        self._checking = Job(self.bot.runtime, "Checking champion roles")

    @on(PingButton)
    @replies(in_place=False)
    async def toggle_ping(self, interaction: Interaction, _button: PingButton) -> Message:
        server = (await settings.status(self.database, guild_id(interaction), self.now())).server
        member, role_id = interaction.user, server.ping_role_id
        if not (role_id and isinstance(member, discord.Member)):
            raise InputError(tr("Nobody is pinged for new puzzles here any more."))
        joins = member.get_role(role_id) is None
        try:
            if obstacle := roles.giving_obstacle(member.guild, server, "ping", is_leaving=not joins):
                raise RoleRefused(obstacle)
            reason = (
                tr("Asked to be pinged for new puzzles")
                if joins
                else tr("Asked not to be pinged for new puzzles")
            )
            await self.bot.role_giver.change(server.guild_id, member.id, role_id, give=joins, reason=reason)
        except RoleRefused as why:
            raise InputError(
                tr("I can't change your pings, so please ask an admin: {why}.", why=why)
            ) from None
        if joins:
            return Message(tr("🔔 I'll ping you with each new puzzle. Press it again to stop."))
        return Message(tr("🔕 I won't ping you for new puzzles. Press it again to turn pings back on."))

    @on(ConfirmRoleButton)
    @replies()
    async def confirm(self, interaction: Interaction, button: ConfirmRoleButton) -> Message:
        server = (await settings.status(self.database, managed_guild_id(interaction), self.now())).server
        member = interaction.user
        role = member.guild.get_role(button.role_id) if isinstance(member, discord.Member) else None
        if not (
            isinstance(member, discord.Member) and role and role.id == roles.role_id_for(server, button.use)
        ):
            raise InputError(tr("That role is no longer the one in the settings."))
        is_above = member.id == member.guild.owner_id or member.top_role > role
        if not (member.guild_permissions.manage_roles and is_above):
            raise InputError(
                tr("That takes the **Manage Roles** permission, and a role above {role}.", role=role.mention)
            )
        return await changing.save(interaction, server.guild_id, {f"{button.use}_role_confirmed": True})

    @commands.Cog.listener("on_tick")
    @commands.Cog.listener()
    async def on_champions_changed(self) -> None:
        if self.bot.runtime.takes_work:
            self._checking.start_if_idle(self._check_all)

    async def _check_all(self) -> None:
        urgency.set(Urgency.UPKEEP)
        shards = self.bot.shard_status
        for server_id in filter(
            shards.reaches, await self.database.ask(champions.due, self.now(), shards.own)
        ):
            try:
                await self._pass_on(server_id)
            except (RoleRefused, *DISCORD_ERRORS) as error:
                log.warning("Server %d: the champion role could not be passed on: %s", server_id, error)

    async def _pass_on(self, server_id: int) -> None:
        """Take the role from those who should not have it, and give it to those who should."""
        speak(self.bot.speech.of_server(server_id))
        guild, now = self.bot.get_guild(server_id), self.now()
        changes = await champion_role.claim(self.database, server_id, now)
        if not (guild and changes):
            await champion_role.finish(self.database, server_id, now)
            return
        is_done = True
        for holder in changes.take:
            if (role := guild.get_role(holder.role_id)) and roles.managing_obstacle(role):
                is_done = False
            else:
                await self._change(server_id, holder, give=False)
        if changes.give and roles.giving_obstacle(guild, changes.server, "champion"):
            return
        for holder in changes.give:
            await self._change(server_id, holder, give=True)
        if is_done:
            await champion_role.finish(self.database, server_id, now)

    async def _change(self, server_id: int, holder: Holder, *, give: bool) -> None:
        with suppress(discord.NotFound):  # the member has left, or the role is deleted
            await self.bot.role_giver.change(
                server_id, *holder, give=give, reason=tr("The champion has changed")
            )
        await self.database.commit(champions.add if give else champions.delete, server_id, holder)
