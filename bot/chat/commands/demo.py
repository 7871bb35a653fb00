"""The commands that only the demo has."""

from collections.abc import Callable
from datetime import timedelta

from discord import app_commands

from bot.chat.client import Interaction, PangramBot
from bot.service.servers import settings

_NEAR_THE_END = timedelta(seconds=1)


def add_commands(
    bot: PangramBot, advance_seconds: Callable[[float], None], go_back: Callable[[], None]
) -> None:
    @app_commands.command(name="next-day", description="Demo only: skip ahead to the next puzzle")
    async def next_day(interaction: Interaction) -> None:
        now = bot.now()
        status = await settings.status(bot.database, interaction.guild_id or 0, now)
        await interaction.response.send_message("⏩ A new day.")
        advance_seconds(((status.next_post_at or now + timedelta(days=1)) - now).total_seconds() + 1)
        await bot.tick()

    @app_commands.command(description="Demo only: skip to the end of a match's round, or of its break")
    async def skip(interaction: Interaction) -> None:
        match = bot.match_runner.playing_in(interaction.channel_id or 0)
        await interaction.response.send_message(
            "⏩ Skipping." if match else "No match is on here.", ephemeral=True
        )
        if match and match.due_at:
            advance_seconds(max(0, (match.due_at - _NEAR_THE_END - bot.now()).total_seconds()))

    @app_commands.command(description="Demo only: leave a match's thread for the puzzle channel")
    async def back(interaction: Interaction) -> None:
        await interaction.response.send_message("Back to the puzzle channel.", ephemeral=True)
        go_back()

    bot.tree.add_command(next_day)
    bot.tree.add_command(skip)
    bot.tree.add_command(back)
