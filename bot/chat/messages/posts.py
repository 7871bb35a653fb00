"""Picks the message for a round's board or recap, and knows it again in a channel's history."""

import discord

from bot.chat.messages import board, recap
from bot.chat.messages.message import Abilities, Message
from bot.service.honors import Honors
from bot.service.outbox import PendingPost
from bot.service.views import RoundView


def board_of(
    view: RoundView, abilities: Abilities, ping_role_id: int | None = None, crowns: Honors | None = None
) -> Message:
    return board.board(view, abilities, ping_role_id, crowns)


def message_for(pending: PendingPost, abilities: Abilities) -> Message:
    if pending.post.kind == "recap":
        return recap.recap(pending.view, pending.honors)
    return board_of(pending.view, abilities, pending.ping_role_id, pending.honors)


def is_copy_of(message: discord.Message, pending: PendingPost) -> bool:
    """Whether a message of the bot's is that post."""
    if pending.post.kind == "recap":
        return recap.is_recap_of(message, pending.view.round)
    return board.is_board_of(message, pending.view.round.id)
