"""How to play."""

from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, anywhere, on, replies
from bot.chat.messages.buttons import HelpButton
from bot.chat.messages.help import how_to_play
from bot.chat.messages.message import Message


class Help(Feature):
    @app_commands.command(description="How to play")
    @anywhere
    @replies()
    async def help(self, interaction: Interaction) -> Message:
        return how_to_play(self.bot.abilities, is_admin=interaction.permissions.manage_guild)

    @on(HelpButton)
    @replies(in_place=False)
    async def show_help(self, interaction: Interaction, _button: HelpButton) -> Message:
        return how_to_play(self.bot.abilities, is_admin=interaction.permissions.manage_guild)
