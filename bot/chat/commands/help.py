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
        return self._help(interaction)

    @on(HelpButton)
    @replies(in_place=False)
    async def show_help(self, interaction: Interaction, _button: HelpButton) -> Message:
        return self._help(interaction)

    def _help(self, interaction: Interaction) -> Message:
        is_own_install = interaction.is_user_integration() and not interaction.is_guild_integration()
        in_server = interaction.guild_id is not None and not is_own_install
        return how_to_play(
            self.bot.abilities, in_server=in_server, is_admin=interaction.permissions.manage_guild
        )
