"""Keeps each player to one private panel for a round, by deleting the previous one."""

import contextlib
from datetime import timedelta
from typing import Any

import discord

from bot.chat.errors import DISCORD_ERRORS

_REMEMBERED = 2000
_TOKEN_LASTS = timedelta(minutes=14)  # after that Discord lets the bot touch the answer no more


class Panels:
    def __init__(self) -> None:
        self._latest: dict[
            tuple[int, int], discord.Interaction[Any]
        ] = {}  # by round and player, oldest first

    async def shown(self, interaction: discord.Interaction[Any], round_id: int) -> None:
        """Note that the interaction was answered with the round's panel."""
        key = round_id, interaction.user.id
        previous = self._latest.pop(key, None)
        self._latest[key] = interaction
        if len(self._latest) > _REMEMBERED:
            del self._latest[next(iter(self._latest))]
        is_new = interaction.message is None or not interaction.message.flags.ephemeral
        if is_new and previous and interaction.created_at - previous.created_at < _TOKEN_LASTS:
            with contextlib.suppress(*DISCORD_ERRORS):  # the player may have dismissed it
                await previous.delete_original_response()
