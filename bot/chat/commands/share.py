"""Posting a player's result in a channel, once."""

import contextlib

import discord
from cachetools import LRUCache

from bot.chat.answering import answer
from bot.chat.client import Interaction, PangramBot
from bot.chat.commands.feature import Feature, on
from bot.chat.commands.which_round import view_of
from bot.chat.errors import DISCORD_ERRORS
from bot.chat.messages import panel
from bot.chat.messages.buttons import ShareButton
from bot.chat.messages.message import Message
from bot.errors import InputError
from bot.translation import tr

_REMEMBERED = 10_000
_MESSAGE_GONE = 10008

_Key = tuple[int, int, int]  # the ids of the round, the player and the channel


class Share(Feature):
    def __init__(self, bot: PangramBot) -> None:
        super().__init__(bot)
        self._posts = LRUCache[_Key, int | None](_REMEMBERED)  # message ids once they are known

    @on(ShareButton)
    async def share(self, interaction: Interaction, button: ShareButton) -> None:
        """Post the result. A further press brings that post up to date."""
        key = button.round_id, interaction.user.id, interaction.channel_id or 0
        if key in self._posts:
            await answer(interaction, self._update(interaction, button, key), in_place=False)
            return
        self._posts[key] = None
        if await answer(interaction, _result(interaction, button), public=True):
            with contextlib.suppress(*DISCORD_ERRORS):
                self._posts[key] = (await interaction.original_response()).id
        else:
            self._posts.pop(key, None)

    async def _update(self, interaction: Interaction, button: ShareButton, key: _Key) -> Message:
        result = await _result(interaction, button)
        if message_id := self._posts.get(key):
            post = self.bot.get_partial_messageable(key[2]).get_partial_message(message_id)
            try:
                await post.edit(content=result.content)
                return Message(tr("You have shared this one already, so I brought that post up to date."))
            except discord.HTTPException as error:  # in a user install, the bot cannot reach the channel
                if error.code == _MESSAGE_GONE:
                    self._posts.pop(key, None)
                    return Message(tr("Your earlier post is gone. Press **Share** again for a new one."))
        return Message(tr("You have shared this one here already."))


async def _result(interaction: Interaction, button: ShareButton) -> Message:
    if result := panel.shared_result(await view_of(interaction, button.round_id)):
        return result
    raise InputError(tr("Find a word in this puzzle first."))
