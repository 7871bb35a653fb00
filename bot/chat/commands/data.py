"""Exporting and erasing scores: a server's by its admins, a player's by that player."""

import asyncio

import discord
from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, anywhere, for_admins, guild_id, managed_guild_id, on, replies
from bot.chat.messages import data
from bot.chat.messages.data import (
    AskToEraseButton,
    CancelButton,
    EraseButton,
    RemoveScoresButton,
    SeasonDaysButton,
)
from bot.chat.messages.message import Message
from bot.service.scores import spreadsheets
from bot.service.servers import erasing
from bot.service.servers.export import export
from bot.storage import seasons
from bot.translation import mark, tr


class Data(Feature):
    scores = for_admins(
        app_commands.Group(name="scores", description=mark("Export, remove or reset this server's scores"))
    )

    @scores.command(description=mark("Download the all-time leaderboard as CSV"))
    @replies()
    async def export(self, interaction: Interaction) -> Message:
        server = managed_guild_id(interaction)
        rows = await spreadsheets.all_time(self.database, server, self.now())
        return data.export(rows, has_seasons=await self.database.ask(seasons.get, server) is not None)

    @on(SeasonDaysButton)
    @replies(in_place=False)
    async def export_season(self, interaction: Interaction, button: SeasonDaysButton) -> Message:
        server = managed_guild_id(interaction)
        days = await spreadsheets.season_days(self.database, server, button.season)
        return await asyncio.to_thread(data.season_days, *days)

    @scores.command(description=mark("Remove one player's scores"))
    @app_commands.describe(player=mark("The player; paste their user id if they have left"))
    @replies()
    async def remove(self, interaction: Interaction, player: discord.User) -> Message:
        managed_guild_id(interaction)
        return data.ask_to_remove(player.id, player.display_name)

    @scores.command(description=mark("Erase everyone's scores and streaks"))
    @replies()
    async def reset(self, interaction: Interaction) -> Message:
        managed_guild_id(interaction)
        return data.ask_to_reset()

    @on(RemoveScoresButton)
    @replies()
    async def remove_scores(self, interaction: Interaction, button: RemoveScoresButton) -> Message:
        server = managed_guild_id(interaction)
        if button.user_id:
            players = await erasing.remove_player(self.database, server, button.user_id, self.now())
        else:
            players = await erasing.reset(self.database, server, self.now())
        self.bot.dispatch("champions_changed")
        return data.removed(players)

    @app_commands.command(name="my-data", description=mark("Download or erase what the bot keeps about you"))
    @anywhere
    @replies()
    async def my_data(self, interaction: Interaction) -> Message:
        return data.my_data(
            await export(self.database, interaction.user.id), interaction.guild_id, self.bot.host
        )

    @on(AskToEraseButton)
    @replies()
    async def ask_to_erase(self, interaction: Interaction, button: AskToEraseButton) -> Message:
        return data.ask_to_erase(button.where)

    @on(EraseButton)
    @replies()
    async def erase(self, interaction: Interaction, button: EraseButton) -> Message:
        server = guild_id(interaction) if button.where == "here" else None
        await erasing.erase_own(self.database, interaction.user.id, server, self.now())
        self.bot.dispatch("champions_changed")
        return Message(tr("Erased. You can play again any time, from zero."))

    @on(CancelButton)
    @replies()
    async def cancel(self, interaction: Interaction, _button: CancelButton) -> Message:
        return Message(tr("Nothing was changed."))
