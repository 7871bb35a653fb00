"""Picks the message for a round's board or recap, and knows it again in a channel's history."""

from collections.abc import Callable
from typing import NamedTuple

import discord

from bot.chat.messages import board, challenge, recap
from bot.chat.messages.message import Abilities, Message
from bot.game.formats import CHALLENGE, DAILY
from bot.game.rounds import Round
from bot.service.play.views import RoundView
from bot.service.posting.outbox import PendingPost
from bot.service.scores.honors import Honors
from bot.translation import speaking, spoken


class Posts(NamedTuple):
    board: Callable[[RoundView, Abilities], Message]
    recap: Callable[[RoundView, Honors], Message]
    is_board: Callable[[discord.Message, int], bool]
    is_recap: Callable[[discord.Message, Round], bool]


POSTS = {  # of each format that a server plays
    DAILY: Posts(board.board, recap.recap, board.is_board_of, recap.is_recap_of),
    CHALLENGE: Posts(challenge.board_of, challenge.recap, challenge.is_board_of, challenge.is_recap_of),
}


def message_for(pending: PendingPost, abilities: Abilities) -> Message:
    posts, honors = POSTS[pending.view.round.format], pending.honors or Honors()
    if pending.post.kind == "recap":
        return posts.recap(pending.view, honors)
    return board.with_news(board_of(pending.view, abilities), pending.ping_role_id, honors)


def board_of(view: RoundView, abilities: Abilities) -> Message:
    """A daily's board stays in its puzzle's language, as a change of language applies from the next."""
    round_ = view.round
    with speaking(round_.puzzle.language.code if round_.format.is_scheduled else spoken()):
        return POSTS[round_.format].board(view, abilities)


def is_copy_of(message: discord.Message, pending: PendingPost) -> bool:
    """Whether a message of the bot's is that post."""
    posts = POSTS[(round_ := pending.view.round).format]
    return (
        posts.is_recap(message, round_)
        if pending.post.kind == "recap"
        else posts.is_board(message, round_.id)
    )
