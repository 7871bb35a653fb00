"""Picks the message for a round's board or recap, and knows it again in a channel's history."""

import discord

from bot.chat.messages import board, challenge, recap
from bot.chat.messages.message import Abilities, Message
from bot.service.play.views import RoundView
from bot.service.posting.outbox import PendingPost
from bot.service.scores.honors import Honors


def board_of(
    view: RoundView, abilities: Abilities, ping_role_id: int | None = None, crowns: Honors | None = None
) -> Message:
    if view.round.purpose == "challenge":
        return challenge.board_of(view, abilities)
    return board.board(view, abilities, ping_role_id, crowns)


def message_for(pending: PendingPost, abilities: Abilities) -> Message:
    if pending.post.kind == "board":
        return board_of(pending.view, abilities, pending.ping_role_id, pending.honors)
    if pending.view.round.purpose == "challenge":
        return challenge.recap(pending.view)
    return recap.recap(pending.view, pending.honors)


def is_copy_of(message: discord.Message, pending: PendingPost) -> bool:
    """Whether a message of the bot's is that post."""
    round_, is_recap = pending.view.round, pending.post.kind == "recap"
    if round_.purpose == "challenge":
        return (challenge.is_recap_of if is_recap else challenge.is_board_of)(message, round_.id)
    return recap.is_recap_of(message, round_) if is_recap else board.is_board_of(message, round_.id)
