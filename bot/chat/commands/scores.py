"""Leaderboards and statistics."""

from typing import Literal

import discord
from discord import app_commands

from bot.chat.answering import answer, guild_id
from bot.chat.client import Action, Interaction
from bot.chat.views import scores, text
from bot.chat.views.message import Message
from bot.errors import InputError
from bot.game.calendar import Period
from bot.service import leaderboard as service
from bot.storage.scores import Measure


@app_commands.command(description="This server's best players")
@app_commands.describe(period="This week, unless you say otherwise", by="What to rank by; points by default")
@app_commands.guild_only()
async def leaderboard(
    interaction: Interaction,
    period: Literal["today", "week", "month", "all"] = "week",
    by: Literal["points", "pangrams", "streak"] = "points",
) -> None:
    await answer(interaction, _page(interaction, period, by, 0), public=True)


async def _page(interaction: Interaction, period: Period, measure: Measure, page: int) -> Message:
    bot, user_id = interaction.client, interaction.user.id
    board = await service.page(bot.database, guild_id(interaction), user_id, period, measure, page, bot.now())
    return scores.leaderboard(board, period, measure, user_id)


async def _turn_page(
    interaction: Interaction,
    owner_id: str = "",
    period: Period = "week",
    measure: Measure = "points",
    page: str = "0",
) -> None:
    """Whoever asked for the leaderboard turns its pages; anyone else gets a copy of their own."""
    is_owner = owner_id == str(interaction.user.id)
    await answer(interaction, _page(interaction, period, measure, int(page)), in_place=is_owner)


@app_commands.command(description="Rounds, wins, streaks and more")
@app_commands.describe(player="Whose; yours by default")
@app_commands.guild_only()
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    async def work() -> Message:
        bot, user = interaction.client, player or interaction.user
        if figures := await service.stats(
            bot.database, guild_id(interaction), user.id, interaction.user.id, bot.now()
        ):
            return scores.stats(figures)
        who = "You haven't" if user.id == interaction.user.id else f"{text.plain(user.display_name)} hasn't"
        raise InputError(f"{who} scored here yet. One word is enough to start!")

    await answer(interaction, work())


COMMANDS = [leaderboard, stats]
ACTIONS: dict[str, Action] = {"leaders": _turn_page}
