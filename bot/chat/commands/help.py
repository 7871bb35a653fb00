"""How to play."""

from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, anywhere, on, replies
from bot.chat.commands.which_round import is_in_server
from bot.chat.messages.buttons import HelpButton
from bot.chat.messages.help import how_to_play
from bot.chat.messages.message import Message
from bot.chat.messages.policy import PrivacyButton, own_policy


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

    @on(PrivacyButton)
    @replies(in_place=False)
    async def show_policy(self, _interaction: Interaction, _button: PrivacyButton) -> Message:
        return own_policy(self.bot.host)

    def _help(self, interaction: Interaction) -> Message:
        in_server, is_admin = is_in_server(interaction), interaction.permissions.manage_guild
        return how_to_play(self.bot.abilities, self.bot.host, in_server=in_server, is_admin=is_admin)
