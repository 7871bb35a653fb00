"""Leaderboards and statistics."""

from typing import Literal

import discord
from discord import app_commands

from bot.chat.answering import answer
from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, guild_id, in_servers, on, replies
from bot.chat.messages import scores, text
from bot.chat.messages.message import Message
from bot.chat.messages.scores import LeadersButton
from bot.errors import InputError
from bot.game.calendar import Period
from bot.service import leaderboard
from bot.storage.scores import Measure


class Scores(Feature):
    @app_commands.command(description="This server's best players")
    @app_commands.describe(
        period="This week, unless you say otherwise", by="What to rank by; points by default"
    )
    @in_servers
    @replies(public=True)
    async def leaderboard(
        self,
        interaction: Interaction,
        period: Literal["today", "week", "month", "all"] = "week",
        by: Literal["points", "pangrams", "streak"] = "points",
    ) -> Message:
        return await self._page(interaction, period, by, 0)

    @on(LeadersButton)
    async def turn_page(self, interaction: Interaction, button: LeadersButton) -> None:
        """Whoever asked for the leaderboard turns its pages; anyone else gets a copy of their own."""
        page = self._page(interaction, button.period, button.measure, button.page)
        await answer(interaction, page, in_place=button.owner_id == interaction.user.id)

    @app_commands.command(description="Rounds, wins, streaks and more")
    @app_commands.describe(player="Whose; yours by default")
    @in_servers
    @replies()
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> Message:
        viewer, user = interaction.user, player or interaction.user
        if figures := await leaderboard.stats(
            self.database, guild_id(interaction), user.id, viewer.id, self.now()
        ):
            return scores.stats(figures)
        who = "You haven't" if user.id == viewer.id else f"{text.plain(user.display_name)} hasn't"
        raise InputError(f"{who} scored here yet. One word is enough to start!")

    async def _page(self, interaction: Interaction, period: Period, measure: Measure, page: int) -> Message:
        user_id = interaction.user.id
        board = await leaderboard.page(
            self.database, guild_id(interaction), user_id, period, measure, page, self.now()
        )
        return scores.leaderboard(board, period, measure, user_id)
