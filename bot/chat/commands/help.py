"""How to play."""

from contextlib import suppress

from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, anywhere, is_admin, on, replies
from bot.chat.commands.which_round import is_in_server
from bot.chat.messages.buttons import HelpButton
from bot.chat.messages.help import MoreHelpButton, how_to_play, more
from bot.chat.messages.message import Message
from bot.chat.messages.policy import PrivacyButton, own_policy
from bot.service.lookup import NotSetUp
from bot.service.servers import settings
from bot.translation import mark


class Help(Feature):
    @app_commands.command(description=mark("How to play"))
    @anywhere
    @replies()
    async def help(self, interaction: Interaction) -> Message:
        return await self._help(interaction)

    @on(HelpButton)
    @replies(in_place=False)
    async def show_help(self, interaction: Interaction, _button: HelpButton) -> Message:
        return await self._help(interaction)

    @on(MoreHelpButton)
    @replies(in_place=False)
    async def show_more(self, interaction: Interaction, _button: MoreHelpButton) -> Message:
        manages_server = is_in_server(interaction) and is_admin(interaction)
        return more(await self._status(interaction), self.bot.abilities, is_admin=manages_server)

    @on(PrivacyButton)
    @replies(in_place=False)
    async def show_policy(self, _interaction: Interaction, _button: PrivacyButton) -> Message:
        return own_policy(self.bot.host)

    async def _help(self, interaction: Interaction) -> Message:
        status, in_server = await self._status(interaction), is_in_server(interaction)
        return how_to_play(status, self.bot.abilities, self.bot.host, in_server=in_server)

    async def _status(self, interaction: Interaction) -> settings.Status | None:
        with suppress(NotSetUp):
            if is_in_server(interaction):
                return await settings.status(self.database, interaction.guild_id or 0, self.now())
        return None
