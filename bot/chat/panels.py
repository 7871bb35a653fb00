"""Keeps each player to one private panel for a round, by deleting the previous one."""

import contextlib
from datetime import datetime, timedelta
from typing import Any, NamedTuple

import discord
from cachetools import LRUCache

from bot.chat.errors import DISCORD_ERRORS
from bot.chat.gateway import internals

_REMEMBERED = 2000
_TOKEN_LASTS = timedelta(minutes=14)  # after that Discord lets the bot touch the answer no more


class _Panel(NamedTuple):
    """What it takes to delete an answer. A whole interaction is many times larger."""

    followup: discord.Webhook
    shown_at: datetime


class Panels:
    def __init__(self) -> None:
        self._latest = LRUCache[tuple[int, int], _Panel](_REMEMBERED)  # by round and player

    async def shown(self, interaction: discord.Interaction[Any], round_id: int) -> None:
        """Note that the interaction was answered with the round's panel."""
        key = round_id, interaction.user.id
        previous = self._latest.pop(key, None)
        self._latest[key] = _Panel(interaction.followup, interaction.created_at)
        is_new = interaction.message is None or not interaction.message.flags.ephemeral
        if is_new and previous and interaction.created_at - previous.shown_at < _TOKEN_LASTS:
            with contextlib.suppress(*DISCORD_ERRORS):  # the player may have dismissed it
                await internals.delete_first_answer(previous.followup)
