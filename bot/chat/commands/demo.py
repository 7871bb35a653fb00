"""The one command that only the demo has."""

from collections.abc import Callable
from datetime import timedelta

from discord import app_commands

from bot.chat.client import Interaction, PangramBot
from bot.service.servers import settings


def add_next_day(bot: PangramBot, advance_seconds: Callable[[float], None]) -> None:
    @app_commands.command(name="next-day", description="Demo only: skip ahead to the next puzzle")
    async def next_day(interaction: Interaction) -> None:
        now = bot.now()
        status = await settings.status(bot.database, interaction.guild_id or 0, now)
        await interaction.response.send_message("⏩ A new day.")
        advance_seconds(((status.next_post_at or now + timedelta(days=1)) - now).total_seconds() + 1)
        await bot.tick()

    bot.tree.add_command(next_day)
