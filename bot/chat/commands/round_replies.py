"""Answers the commands and buttons with which a round is played, wherever that is and if it has ended."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import wraps

from bot.chat.answering import answer
from bot.chat.client import Interaction
from bot.chat.commands.feature import Handler, P, Replying, T
from bot.chat.commands.which_round import guarded_view_of, is_in_server
from bot.chat.messages import side_rounds
from bot.chat.messages.message import Message
from bot.service.rounds import RoundClosed
from bot.service.views import RoundView


async def page_of(
    interaction: Interaction, round_id: int | None, draw: Callable[[RoundView], Message]
) -> Message:
    """What `draw` makes of an open round. A side round that has ended shows its answers instead."""
    try:
        guarded = await guarded_view_of(interaction, round_id)
    except RoundClosed:
        if round_id and not is_in_server(interaction):
            return side_rounds.pruned(round_id)
        raise
    if not guarded.is_over:
        return draw(guarded.view)
    if guarded.view.round.purpose == "daily":
        raise RoundClosed
    return side_rounds.answers(guarded)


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


def replies_in_play(*, starts: bool = False) -> Callable[[Replying[T, P]], Handler[T, P]]:
    """Like `replies`, through `answer_in_play`."""

    def decorate(method: Replying[T, P]) -> Handler[T, P]:
        @wraps(method)
        async def handle(cog: T, interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
            await answer_in_play(interaction, method(cog, interaction, *args, **kwargs), starts=starts)

        return handle

    return decorate
