"""Answers the commands and buttons with which a round is played, wherever that is and if it has ended."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from bot.chat.answering import answer
from bot.chat.client import Interaction
from bot.chat.commands.feature import replies
from bot.chat.commands.which_round import is_in_server, view_of
from bot.chat.messages import side_rounds
from bot.chat.messages.message import Message
from bot.service.lookup import RoundClosed
from bot.service.play.views import RoundView
from bot.service.rounds import practice


async def page_of(interaction: Interaction, round_id: int, draw: Callable[[RoundView], Message]) -> Message:
    """What `draw` makes of an open round, which a player's own thereby becomes the one that they mean.

    A practice or a challenge that has ended shows its answers instead.
    """
    try:
        view = await view_of(interaction, round_id)
    except RoundClosed:
        if not is_in_server(interaction):
            return side_rounds.pruned(round_id)
        raise
    if view.is_over and view.round.format.is_scheduled:
        raise RoundClosed
    if view.is_over and not view.round.match_id:
        return side_rounds.answers(view)
    if view.round.format.is_solo:
        await practice.take_up(interaction.client.database, view.round)
    return draw(view)


async def answer_in_play(
    interaction: Interaction, reply: Awaitable[Message], *, starts: bool = False
) -> None:
    """Like `answer`. In the bot's DM a reply that `starts` a round is an ordinary message, which lasts.

    Its buttons then change it in place, and no later panel deletes it.
    """
    is_on_lasting = interaction.message is not None and not interaction.message.flags.ephemeral
    if interaction.context.dm_channel and (starts or is_on_lasting):
        await answer(interaction, _lasting(reply), public=starts, in_place=not starts)
    else:
        await answer(interaction, reply)


async def _lasting(reply: Awaitable[Message]) -> Message:
    return replace(await reply, panel_of=None)


replies_in_play = partial(replies, answer_in_play)
