"""Answers interactions: in time, in the right place, and with errors turned into words."""

import asyncio
import logging
from collections.abc import Awaitable
from functools import partial
from http import HTTPStatus

import discord

from bot.chat.client import Interaction
from bot.chat.errors import BLOCKED_BY_AUTOMOD, DISCORD_ERRORS
from bot.chat.messages.message import Message
from bot.chat.messages.text import when
from bot.errors import InputError, StorageError
from bot.service.lookup import NoLiveRound
from bot.service.members import MembersUnknown
from bot.service.play.guesses import NotStored
from bot.service.servers.erasing import Unfinished
from bot.translation import mark, tr

log = logging.getLogger(__name__)

_REFUSALS = (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
_TOO_LARGE, _ALREADY_ANSWERED = 40005, 40060
_EXCUSES = {  # for the errors that plain text would not get around
    BLOCKED_BY_AUTOMOD: mark("This server's AutoMod blocked my answer."),
    _TOO_LARGE: mark("That file is larger than Discord lets me send here. Please tell whoever hosts me."),
}
_DEFER_AFTER_SECONDS = 1  # of the 3 that Discord allows


async def answer(
    interaction: Interaction, reply: Awaitable[Message], *, public: bool = False, in_place: bool | None = None
) -> bool:
    """Send the reply once it is ready, or the error that it raises, and tell whether all went well.

    Unless told otherwise, a button on a private message changes that message rather than adding another.
    """
    bot = interaction.client
    if in_place is None:
        in_place = not public and interaction.message is not None and interaction.message.flags.ephemeral
    task = asyncio.ensure_future(_prepare(interaction, reply, in_place))
    bot.runtime.hold(asyncio.current_task())
    bot.runtime.hold(task)
    try:
        done, _ = await asyncio.wait([task], timeout=_DEFER_AFTER_SECONDS)
        if not done:
            await interaction.response.defer(ephemeral=not public, thinking=not in_place)
        message, worked = await task
        send = partial(_send, interaction, private=not (public and worked), in_place=in_place)
        try:
            await send(message, worked=worked)
        except discord.HTTPException as error:
            if error.status not in _REFUSALS or error.code == _ALREADY_ANSWERED:
                raise
            log.warning("Discord refused an answer with error %d, so a plain one follows", error.code)
            excuse = _EXCUSES.get(error.code)
            await send(Message(tr(excuse)) if excuse else message.as_text(), worked=False)
            return worked and not excuse
    except DISCORD_ERRORS as error:
        bot.runtime.log_failure("Answering an interaction", error)
        return False
    if message.panel_of:
        await bot.panels.shown(interaction, message.panel_of)
    return worked


async def refuse(interaction: Interaction, error: Exception) -> None:
    """Answer with what went wrong, in private."""
    failed: asyncio.Future[Message] = asyncio.Future()
    failed.set_exception(error)
    await answer(interaction, failed)


async def _prepare(
    interaction: Interaction, reply: Awaitable[Message], in_place: bool
) -> tuple[Message, bool]:
    """The message to send, and whether it is the reply rather than an error."""
    interaction.client.database.read_in_line(interaction.guild_id or interaction.user.id)
    try:
        return await (await reply).drawn(unless_on=interaction.message if in_place else None), True
    except Exception as error:
        return Message(_explain(error, interaction)), False


async def _send(
    interaction: Interaction, message: Message, *, private: bool, in_place: bool, worked: bool
) -> None:
    response = interaction.response
    if not response.is_done():
        if in_place and worked:
            await response.edit_message(**message.to_edit(interaction.message))
        else:
            await response.send_message(**message.to_send(), ephemeral=private)
    elif in_place and not worked:  # an error must not wipe out a panel
        await interaction.followup.send(**message.to_send(), ephemeral=True)
    else:
        await interaction.edit_original_response(**message.to_edit(interaction.message if in_place else None))


def _explain(error: Exception, interaction: Interaction) -> str:
    """What to tell a player about an error. One that is not theirs is logged too."""
    if isinstance(error, NoLiveRound) and error.opens_at:
        return str(error) + " " + tr("The next one comes {when}.", when=when(error.opens_at))
    if isinstance(error, InputError | NotStored | MembersUnknown | Unfinished):
        return str(error)
    interaction.client.runtime.log_failure("An interaction", error)
    if isinstance(error, StorageError):
        trouble = interaction.permissions.manage_guild and interaction.client.database.trouble
        cause = (
            (
                "\n"
                + tr("⚠️ Guesses are not being stored, so tell whoever hosts me. {trouble}", trouble=trouble)
            )
            if trouble
            else ""
        )
        return tr("I can't reach my database just now. Please try again in a moment.") + cause
    return tr("Something went wrong on my side. Please try again.")
