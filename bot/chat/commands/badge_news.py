"""Tells a player of new badges, in a private reply that they were getting anyway."""

from contextlib import suppress

from bot.chat.client import Interaction
from bot.chat.messages import stats
from bot.chat.messages.message import Message
from bot.errors import StorageError
from bot.service.scores import badges


async def with_badge_news(interaction: Interaction, message: Message) -> Message:
    if interaction.guild_id and message.embed:
        with suppress(StorageError):  # they can wait for the next reply
            new = await badges.news(interaction.client.database, interaction.guild_id, interaction.user.id)
            return stats.with_new_badges(message, new)
    return message
