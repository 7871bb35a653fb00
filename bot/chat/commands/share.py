"""Posting a player's result in the channel."""

from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, on, replies
from bot.chat.commands.which_round import view_of
from bot.chat.messages import panel
from bot.chat.messages.buttons import ShareButton
from bot.chat.messages.message import Message
from bot.errors import InputError


class Share(Feature):
    @on(ShareButton)
    @replies(public=True)
    async def share(self, interaction: Interaction, button: ShareButton) -> Message:
        if result := panel.shared_result(await view_of(interaction, button.round_id)):
            return result
        raise InputError("Find a word in today's puzzle first.")
