"""Looking back at closed dailies."""

import asyncio

from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, guild_id, in_servers, on, replies
from bot.chat.messages import recap, text
from bot.chat.messages.buttons import MissedButton
from bot.chat.messages.message import Message
from bot.engine import fold
from bot.errors import StorageError
from bot.game.typed import words_in
from bot.service import views


async def suggest_dates(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """The days of the server's closed dailies that match what is typed so far."""
    bot = interaction.client
    try:
        async with asyncio.timeout(2):
            days = await views.past_days(bot.database, interaction.guild_id or 0, bot.now())
    except (StorageError, TimeoutError):
        return []
    matching = [day for day in days if all(part in fold(f"{day:%A %B} {day}") for part in words_in(typed))]
    return [
        app_commands.Choice(name=f"{text.day_name(day)}, {day.year}", value=str(day)) for day in matching[:25]
    ]


class Yesterday(Feature):
    @app_commands.command(description="The answers to the last puzzle, and the ones you missed")
    @app_commands.describe(date="An earlier date, such as Monday or 3 April")
    @app_commands.autocomplete(date=suggest_dates)
    @in_servers
    @replies()
    async def yesterday(
        self, interaction: Interaction, date: app_commands.Range[str, 1, 40] | None = None
    ) -> Message:
        return await self._look_back(interaction, date, 0)

    @on(MissedButton)
    @replies()
    async def show_missed(self, interaction: Interaction, button: MissedButton) -> Message:
        return await self._look_back(interaction, str(button.day), button.page or 0)

    async def _look_back(self, interaction: Interaction, date: str | None, page: int) -> Message:
        view = await views.past(self.database, guild_id(interaction), interaction.user.id, date, self.now())
        return recap.look_back(view, page)
